"""A newcomer's way from the first start to Print, and to help."""

from PySide6.QtCore import QUrl

from herofolio_desktop import manual


def test_arium_from_a_template_takes_at_most_25_clicks(player, record_property):
    player.new("arium")
    player.keys("Tamsin Reed")
    for step in ("Next: Mode", "Next: Attributes", "Sage / Scholar", "Next: Purchases"):
        player.click(step)
    player.click("Raise Extra Boons")
    player.click("Next: Qualities")
    for noun, name, effect in (
        ("Boon", "Knows Every Sandbar", "Advantage"),
        ("Boon", "Well Read", "Advantage"),
        ("Bane", "Seasick on Land", "Disadvantage"),
    ):
        player.click(f"Add a {noun}")
        player.keys(name)
        player.click(effect, nth=-1)
    player.click("Next: Goodies")
    player.click("Add a Goody")
    player.keys("The Heron")
    player.type("goodies.0.features.0.name", "Shallow Draught")
    player.click("Advantage")
    player.click("Next: Finish")
    assert [problem.message for problem in player.evaluation.problems] == []
    assert player.sees("Ready for the table")
    player.expect(lambda dialog: dialog.reject())
    player.click("Print the sheet")
    clicks = player.clicks + 1  # The print dialog's own button.
    record_property("clicks", clicks)
    assert clicks <= 25


def test_the_manual_shows_each_page_and_follows_a_link(player):
    def read(dialog):
        titles = [dialog.pages.item(row).text() for row in range(dialog.pages.count())]
        assert {"Your library", "Parties", "Content packs", "ARRGS"} <= set(titles)
        for row, title in enumerate(titles):
            dialog.pages.setCurrentRow(row)
            assert dialog.text.toPlainText().startswith(title)
        dialog.pages.setCurrentRow(titles.index("Parties"))
        for link in ("packs.md#top", "missing.md"):
            dialog.text.anchorClicked.emit(QUrl(link))
            assert dialog.pages.currentItem().text() == "Content packs"
            assert dialog.text.toPlainText().startswith("Content packs")
        dialog.accept()

    player.expect(read)
    player.shortcut("F1")


def test_the_manual_lists_whichever_pages_for_players_there_are(tmp_path):
    for name in ("zebras", "library", "architecture"):
        (tmp_path / f"{name}.md").write_text(f"# On {name}\n\nWords.")
    assert list(manual.pages(tmp_path).values()) == ["On library", "On zebras"]
