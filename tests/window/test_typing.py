"""Whatever is typed counts as it was meant, or a message says why not."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QSpinBox

from herofolio_desktop import storage
from herofolio_forms.kit.picker import Offer, Picker
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_rules.documents import files
from support.characters import example, make, veteran
from support.games import GAMES
from support.pdf import text_of
from support.player import wait_until
from support.screens import each_section
from support.table import each_page, pool, sit_down

ENTRY = "What was earned or bought"


def slow(*values):
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


def paste(player, box, text):
    QApplication.clipboard().setText(text)
    box.setFocus()
    box.selectAll()
    QTest.keySequence(box, "Ctrl+V")
    player.settle()


def press(player, key):
    QTest.keyClick(QApplication.focusWidget(), key)
    player.settle()


def body_box(player):
    """Arium's Body, at 3."""
    player.open(make("arium", attributes={"body": 3}))
    player.editor.builder.go_to("attributes.body")
    player.settle()
    return player.field("attributes.body")


def test_a_number_is_what_it_plainly_means_or_what_it_was(player):
    box = body_box(player)
    for typed, why in {
        "2.5": "“2.5” isn't a whole number. It stays at 3.",
        "1,5": "“1,5” isn't a whole number.",
        "1/2": "“1/2” isn't a whole number.",
        "250000": "“250000” is over the limit of 100,000.",
    }.items():
        player.type(box, typed)
        assert player.character.attributes.body == 3  # Already, so autosave keeps no other.
        player.keys("\n")
        assert player.sees(why) and box.text() == typed
        press(player, Qt.Key.Key_Tab)
        assert box.text() == "3"
    assert player.editor.document.history.count() == 0
    player.type(box, "6-2")
    assert player.character.attributes.body == 4
    press(player, Qt.Key.Key_Up)
    assert (player.character.attributes.body, box.text()) == (5, "5")


@pytest.mark.slow
def test_a_number_that_typing_passes_through_leaves_no_trace(player):
    player.open(before := veteran("arkanthia"))
    box = player.editor.builder.go_to("level")
    player.type(box, "2.5")
    assert player.character == before
    player.type(box, "30")
    assert player.character == before


def test_undo_takes_back_what_is_in_the_box_first(player):
    box = body_box(player)
    player.type(box, "2\n")
    player.type(box, "1/2")
    player.shortcut("Ctrl+Z")
    assert (player.character.attributes.body, box.text()) == (2, "2")
    player.shortcut("Ctrl+Z")
    assert (player.character.attributes.body, box.text()) == (3, "3")


def at_the_table(player):
    """Returns the file, and the box of Health, which is at 6."""
    path = sit_down(player, example("arium"), "Fight")
    assert pool(player, "Health") == 6
    return path, player.field("pool:Health")


def health_in(player, path):
    sit_down(player, path, "Fight")
    return pool(player, "Health")


@pytest.mark.parametrize("way", ["Ctrl+W", *slow("Save", "Ctrl+S", "Ctrl+Q")])
def test_a_pool_typed_without_enter_is_saved(player, way):
    path, box = at_the_table(player)
    player.type(box, 3)
    if way == "Save":
        player.click("Save")
    else:
        player.expect(*([] if way == "Ctrl+S" else ["Save"]))
        player.shortcut(way)
    player.restart(killed=True)
    assert health_in(player, path) == 3


@pytest.mark.parametrize("keys", slow("F8", "Ctrl+PgUp", "Alt+PgDown"))
def test_a_pool_counts_as_a_step_of_play_when_the_view_changes(player, keys):
    _, box = at_the_table(player)
    document = player.editor.document
    player.type(box, 3)
    player.shortcut(keys)
    assert document.character.play.damage == 3
    assert (document.play_history.count(), document.build_history.count()) == (1, 0)


@pytest.mark.slow
def test_a_pool_counts_after_a_pause_and_slow_typing_leaves_no_trace(player):
    _, box = at_the_table(player)
    player.type(box, "4\n")
    as_if_typed_quickly = player.character
    player.shortcut("Ctrl+Z")
    player.type(box, 0)
    wait_until(lambda: player.character.play.damage == 6)
    player.keys("4\n")
    assert player.character == as_if_typed_quickly


@pytest.mark.slow
def test_a_number_that_is_moved_into_its_range_is_said(player):
    player.click("New Fodder")
    player.type(box := player.find("Copies", kind=QSpinBox), "0\n")
    assert box.text() == "1"
    assert player.sees("It can't be 0, so it is 1.")


@pytest.mark.slow
def test_a_journal_entry_counts_without_its_button_and_loses_no_letter(player, tmp_path):
    path = sit_down(player, make("arium", name="Ada"), "Journal")
    paste(player, player.find(ENTRY, kind=QLineEdit), "Ж" * 1500)
    player.shortcut("F8")
    assert not player.character.play.journal  # It may be half written, and is still in its box.
    player.shortcut("Ctrl+S")
    assert sum(entry.text.count("Ж") for entry in storage.load(path, GAMES).play.journal) == 1500
    player.shortcut("F8")
    player.type(player.find(ENTRY, kind=QLineEdit), "A heron")
    player.expect("Export PDF", pdf := tmp_path / "journal.pdf")
    player.click("Print the journal")
    assert "A heron" in text_of(pdf.read_bytes())


@pytest.mark.slow
def test_a_line_too_many_stays_in_its_box_and_closing_asks(player):
    full = make("arium", play={"journal": [{"date": "2001", "text": str(n)} for n in range(2000)]})
    sit_down(player, full, "Journal")
    player.type(box := player.find(ENTRY, kind=QLineEdit), "A heron\n")
    assert player.sees("The journal is full")
    player.expect("Go back")
    player.shortcut("Ctrl+W")
    assert "“A heron”" in player.dialogs[-1]
    assert (player.character, box.text()) == (full, "A heron")
    player.expect("Close without it")
    player.shortcut("Ctrl+W")
    assert player.editor is None


def test_a_text_that_is_too_long_stays_until_it_is_shortened(player):
    player.open(make("arium", name="Ada"))
    paste(player, box := player.field("name"), "n" * 1001)
    player.type("player", "Bo")
    assert (player.character.name, box.text()) == ("Ada", "n" * 1001)
    box.setFocus()
    press(player, Qt.Key.Key_End)
    press(player, Qt.Key.Key_Backspace)
    assert player.character.name == "n" * 1000
    player.keys("x")
    player.shortcut("Ctrl+Z")
    assert player.character.name == box.text() == "n" * 1000


@pytest.mark.slow
def test_a_condition_and_an_opponent_that_are_typed_are_saved(player):
    player.click("New encounter")
    player.menu(GAMES["arium"].title)
    player.click("Quick opponent")
    player.type(player.find("The opponent's name", kind=QLineEdit), "Wolf")
    player.shortcut("Ctrl+S")
    player.click("Conditions")
    player.type(player.find("Another condition", kind=QLineEdit), "Soaked")
    player.shortcut("Ctrl+S")
    (wolf,) = storage.load_any(player.window.tab.path, GAMES)[0].combatants
    assert (wolf.name, [each.name for each in wolf.conditions]) == ("Wolf", ["Soaked"])


def test_a_picker_finds_a_name_without_its_accent(player):
    offers = [Offer(title, "", "", lambda: None) for title in ("Big éclair", "Ale", "Éclair")]
    picker = Picker(player.window, offers, "")
    picker.show()
    player.keys("eclair", picker.search)
    found = [picker.list.item(row).text() for row in range(picker.list.count())]
    picker.close()
    assert found == ["Éclair", "Big éclair"]


@pytest.mark.slow
def test_suggestions_are_found_by_the_same_search(player):
    player.open(make("adventurers", weapons=[{"name": "Sabre"}]))
    box = player.editor.builder.go_to("weapons.0.group")
    player.type(box, "LÂDE")
    popup = box.completer().popup()
    assert popup.model().rowCount() == 1
    QTest.keyClick(popup, Qt.Key.Key_Down)
    QTest.keyClick(popup, Qt.Key.Key_Return)
    player.settle()
    assert player.character.weapons[0].group == box.text() == "Blades"


def boxes_of(player, game, *kinds):
    """One of each sort of box, on every page of Build and of Play."""
    player.open(veteran(game))
    seen = set()

    def new_boxes(pages):
        for page in pages:
            for kind in kinds:
                # Looked for afresh each time, since an edit may rebuild a part of the page.
                while box := next(filter(is_new, page.findChildren(kind)), None):
                    yield box

    def is_new(box):
        if not (box.isVisible() and box.isEnabled()):
            return False
        # A row's number, or a skill's name, is in the middle of its path.
        path = box.objectName().split(".")
        place = f"{path[0]}.{path[-1]}" if len(path) > 2 else box.objectName()
        sort = (player.editor.document.playing, place or box.accessibleName())
        if sort in seen or isinstance(box.parentWidget(), QSpinBox):
            return False
        seen.add(sort)
        return True

    yield from new_boxes(each_section(player, unfold=True))
    player.click("Play")
    yield from new_boxes(each_page(player))
    assert {playing for playing, _ in seen} == {False, True}


def undo_all(player):
    player.editor.document.history.setIndex(0)
    player.settle()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_number_box_reads_what_was_typed(player, game):
    for box in boxes_of(player, game, QSpinBox):
        name, was, character = box.accessibleName(), box.value(), player.character
        player.type(box, "2.5\n")
        assert (box.value(), player.character) == (was, character), name
        assert player.sees("isn't a whole number"), name
        wanted = 2 if was == 1 else 1
        player.type(box, f"{wanted + 2}-2")
        assert not finish_typing(player.editor), name
        # A box with no name of its own is a choice for the next roll, and is never stored.
        assert player.character != character or not box.objectName(), name
        assert box.value() == wanted, name
        undo_all(player)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_text_box_keeps_what_was_pasted_or_says_why_not(player, game):
    for box in boxes_of(player, game, QLineEdit, QPlainTextEdit):
        name = box.accessibleName()
        if "Narrows the list" in box.accessibleDescription() or name == "Date":
            continue
        for count in (5, 1500):
            paste(player, box, "Ж" * count)
            left = finish_typing(player.editor)
            kept = files.to_bytes(player.character).decode().count("Ж")
            # Only a button says whether Coins were earned or spent, or pays for a relic.
            if name.endswith("are for") or name.startswith("The relic's"):
                assert left == [(name, "Ж" * count)]
            elif kept < count:
                assert left == [(name, "Ж" * 1500)], name
                assert "over the limit" in player.window.toast.words.text(), name
        if left:
            paste(player, box, " ")
        undo_all(player)
