"""A newcomer's way from the first start to Print, and to help."""

import pytest
from PySide6.QtCore import QUrl

from herofolio_assets import manual_folder
from herofolio_desktop.shell.help import manual
from herofolio_rules.evaluation.results import Level
from support.games import GAMES


def go_on(player, step):
    """Press Next until it has led to `step`."""
    name = ""
    while name != f"Next: {step}":
        (name,) = (b.accessibleName() for b in player.all() if b.text() == "Next")
        player.click(name)


def arium(player):
    go_on(player, "Attributes")
    player.click("Sage / Scholar")
    go_on(player, "Purchases")
    player.click("Raise Extra Boons")
    go_on(player, "Qualities")
    for noun, name, effect in (
        ("Boon", "Knows Every Sandbar", "Advantage"),
        ("Boon", "Well Read", "Advantage"),
        ("Bane", "Seasick on Land", "Disadvantage"),
    ):
        player.click(f"Add a {noun}")
        player.keys(name)
        player.click(effect, nth=-1)
    go_on(player, "Goodies")
    player.click("Add a Goody")
    player.keys("The Heron")
    player.type("goodies.0.features.0.name", "Shallow Draught")
    player.click("Advantage")


def adventurers(player):
    player.type("concept.archetype", "Scout")
    player.click("Curious")
    go_on(player, "Stats")
    for stat in ("Strength", "Agility", "Mind"):
        player.click(f"Raise {stat}", times=2)
    go_on(player, "Skills")
    player.click("Take Perception")
    player.click("Take Stealth")


def arkanthia(player):
    go_on(player, "Abilities")
    for name in ("shoot", "hunt", "tracks"):
        player.pick("Search the book's abilities", name)
        player.keys("20")


def ars_memoria(player):
    player.pick("Choose a constellation", "")
    go_on(player, "Paths")
    player.pick("Choose a class", "")
    go_on(player, "Skills")
    player.click("Fill in from the packs")
    go_on(player, "Defenses")
    player.fix("Use Herofolio's suggestion")


def arrgs(player):
    player.click("Roll the d20")
    player.type("abilities.strength", player.character.roll)
    go_on(player, "Race")
    player.pick("Choose a race", "")


@pytest.mark.parametrize("way", [arium, adventurers, arkanthia, ars_memoria, arrgs])
def test_a_legal_character_takes_at_most_25_clicks_to_print(player, way, record_property):
    player.new(way.__name__.replace("_", "-"))
    player.keys("Tamsin Reed")
    way(player)
    go_on(player, "Finish")
    assert [p.message for p in player.evaluation.problems if p.level is not Level.NOTE] == []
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
    assert list(manual.pages(tmp_path, GAMES).values()) == ["On library", "On zebras"]


def test_the_manual_reaches_every_page_for_players_and_names_none_that_is_missing():
    folder = manual_folder()
    for name in (*manual.FIRST_PAGES, *manual.DEVELOPERS_PAGES):
        assert (folder / f"{name}.md").is_file()
    for_developers = {folder / f"{name}.md" for name in manual.DEVELOPERS_PAGES}
    assert set(manual.pages(folder, GAMES)) == set(folder.rglob("*.md")) - for_developers
