"""The start screen, and what can be done to a card."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLineEdit

from herofolio_desktop import storage
from herofolio_rules.documents import edits
from herofolio_rules.evaluation.results import Level
from support.characters import example, make
from support.games import GAMES, evaluate
from support.player import settle, wait_until
from support.screens import clipped


def names_in(folder):
    return sorted(path.name for path in folder.glob("*.herofolio"))


def renaming_to(name):
    def answer(dialog):
        dialog.findChild(QLineEdit).setText(name)
        dialog.accept()

    return answer


def test_a_new_character_saves_itself_and_has_a_card(player, library):
    player.new("arium")
    player.keys("Tam")
    player.type("concept.who", "A ferry pilot")
    wait_until(lambda: not player.editor.autosave.pending)
    assert storage.load(player.editor.path, GAMES) == player.character
    assert not player.window.isWindowModified()
    player.restart()
    assert player.cards() == ["Tam"]
    card = player.window.start.library.cards.cards[0]
    assert (card.game, card.line, card.level) == ("arium", "A ferry pilot", "todo")
    assert names_in(library) == ["Tam.herofolio"]


def test_a_new_character_that_was_never_touched_leaves_nothing(player, library):
    player.new("arium")
    player.shortcut("Ctrl+W")
    assert player.cards() == names_in(library) == []


@pytest.mark.parametrize("game", GAMES)
def test_surprise_me_puts_a_finished_character_in_the_library(player, library, game):
    player.click(f"Surprise me: {GAMES[game].title}")
    (file,) = library.glob("*.herofolio")
    assert storage.load(file, GAMES) == player.character
    assert player.character.game == game
    assert all(problem.level is Level.NOTE for problem in evaluate(player.character).problems)


def test_search_filter_and_order(player, shelve):
    shelved = [shelve("Łucja Ánh"), shelve("bram", "arrgs", player="Sam"), shelve("Cora")]
    for age, path in zip((2, 3, 1), shelved, strict=True):
        os.utime(path, (0, 1_700_000_000 - age))
    assert player.cards() == ["Cora", "Łucja Ánh", "bram"]
    player.select(player.find("Order", kind=QComboBox), "By name")
    assert player.cards() == ["bram", "Cora", "Łucja Ánh"]
    search = player.find("Search", kind=QLineEdit)
    for words, found in (("anh LUC", ["Łucja Ánh"]), ("sam", ["bram"]), ("zzz", [])):
        player.type(search, words)
        assert player.cards() == found
    assert player.sees("Nothing matches")
    search.clear()
    player.select(player.find("Game", kind=QComboBox), "ARRGS")
    assert player.cards() == ["bram"]
    player.restart()
    assert player.cards() == ["bram", "Cora", "Łucja Ánh"]


def test_names_are_in_the_order_that_people_expect(player, shelve):
    ordered = ["Archery", "Éclair", "Épée", "Guard 2", "Guard 10", "Zither"]
    for name in reversed(ordered):
        shelve(name)
    player.cards()
    player.select(player.find("Order", kind=QComboBox), "By name")
    assert player.cards() == ordered
    player.type(player.find("Search", kind=QLineEdit), "eclair")
    assert player.cards() == ["Éclair"]


def test_each_kind_is_counted_apart_and_can_be_chosen_as_can_a_party(player, shelve, library):
    shelve("Ann"), shelve("Bo"), shelve("Cy")
    player.cards()
    assert player.sees("Your characters\n3")
    others = {"Tuesday": "party", "Ford": "encounter", "Wolf": "fodder", "Rat": "fodder"}
    for name, kind in others.items():
        members = {"members": ["Ann", "Cy"]} if kind == "party" else {}
        tree = {"game": "arium", "kind": kind, "id": name, "name": name, **members}
        (library / f"{name}.herofolio").write_text(json.dumps(tree))
    assert len(player.cards()) == 7
    assert not player.sees("Your characters")
    for chip, found in (
        ("3 characters", ["Ann", "Bo", "Cy"]),
        ("1 party", ["Tuesday"]),
        ("1 encounter", ["Ford"]),
        ("2 Fodder", ["Rat", "Wolf"]),
    ):
        player.click(chip)
        assert sorted(player.cards()) == found
    player.click("Everything")
    for party, found in (("In no party", ["Bo"]), ("Tuesday", ["Ann", "Cy", "Tuesday"])):
        player.select(player.find("Party", kind=QComboBox), party)
        assert sorted(player.cards()) == found
    assert player.sees("3 of 7")
    player.card("Tuesday", "Move to the bin")
    assert len(player.cards()) == 6
    player.window.resize(683, 384)
    settle()
    assert clipped(player.window) == []


def test_the_card_of_a_file_that_became_empty_offers_its_earlier_versions(player, shelve):
    path = shelve("Ann", notes="Owes money")
    player.card("Ann")
    player.shortcut("Ctrl+W")
    player.cards()
    path.write_bytes(b"")
    player.expect("Restore")
    player.card("Ann.herofolio", "Earlier versions…")
    assert storage.load(path, GAMES).notes == "Owes money"
    assert player.cards() == ["Ann"]


def test_opening_what_is_open_brings_it_forward(player, shelve, tmp_path):
    ann, _ = shelve("Ann"), shelve("Bo")
    for name in ("Ann", "Bo", "Ann"):
        player.card(name)
    assert (len(player.window.open_tabs), player.character.name) == (2, "Ann")
    player.card("Bo")
    player.open(ann.parent / ".." / ann.parent.name / ann.name)
    assert (len(player.window.open_tabs), player.character.name) == (2, "Ann")


def test_a_card_opens_by_keyboard(player, shelve):
    shelve("Ann")
    player.cards()
    view = player.window.start.library.cards
    view.setFocus(Qt.FocusReason.TabFocusReason)
    QTest.keyClick(view, Qt.Key.Key_Space)
    player.menu("Duplicate")
    QTest.keyClick(view, Qt.Key.Key_Return)
    assert player.character.name == "Ann"


def test_a_duplicate_has_an_id_of_its_own(player, shelve, library):
    original = storage.load(shelve("Ann", notes="Owes money"), GAMES)
    player.card("Ann", "Duplicate")
    copy = storage.load(library / "Ann (copy).herofolio", GAMES)
    assert copy.id not in (None, original.id)
    assert edits.revised(copy, id=original.id, name="Ann") == original


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("name", ["Anna", "ANN"])
def test_renaming_renames_the_file_and_keeps_the_id(player, shelve, library, is_open, name):
    shelve("Ann")
    if is_open:
        player.card("Ann")
    player.expect(renaming_to(name))
    player.card("Ann", "Rename…")
    assert (player.cards(), names_in(library)) == ([name], [f"{name}.herofolio"])
    assert storage.load(library / f"{name}.herofolio", GAMES).id == "Ann"


def test_awkward_names_are_each_saved_in_the_library_and_overwrite_nothing(player, library):
    names = ["../x", "CON", "a:b?", "Tam", "Tam", "tam", "..", "é" * 300]
    for name in names:
        player.window.show_start()
        player.new("arium")
        player.editor.document.edit(lambda c, name=name: edits.put(c, "name", name))
        player.shortcut("Ctrl+W")
    files = list(library.parent.parent.rglob("*.herofolio"))
    kept = [file for file in files if "Earlier versions" not in file.parts]
    assert {file.parent for file in kept} == {library}
    assert sorted(storage.load(file, GAMES).name for file in kept) == sorted(names)
    stems = {file.stem.casefold() for file in kept}
    assert len(stems) == len(names)
    assert {"tam", "tam 2", "tam 3"} <= stems
    assert "con" not in stems
    assert not set("".join(stems)) & set('<>:"/\\|?*')


def test_the_bin_gives_back_what_was_deleted_beside_its_namesake(player, shelve, library):
    shelve("Ann")
    player.card("Ann")
    player.type("player", "Typed just now")
    player.card("Ann", "Move to the bin")
    assert player.cards() == player.window.open_tabs == []
    shelve("Ann", id="another")
    player.click("Bin")
    player.card("Ann", "Restore")
    assert player.cards() == []
    assert storage.load(library / "Ann.herofolio", GAMES).id == "another"
    assert storage.load(library / "Ann 2.herofolio", GAMES).player == "Typed just now"


def test_deleting_for_good_asks_first(player, shelve, library):
    shelve("Ann")
    player.card("Ann", "Move to the bin")
    player.click("Bin")
    for answer, left in (("Keep it", ["Ann.herofolio"]), ("Delete", [])):
        player.expect(answer)
        player.card("Ann", "Delete for good…")
        assert names_in(library / "Bin") == left


def test_send_a_copy_and_show_in_folder(player, shelve, library, tmp_path, monkeypatch):
    path, shown = shelve("Ann"), []
    player.expect("Save the copy…", tmp_path / "For Sam.herofolio")
    player.card("Ann", "Send a copy…")
    assert storage.load(tmp_path / "For Sam.herofolio", GAMES) == storage.load(path, GAMES)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not shown.append(url))
    player.card("Ann", "Show in folder")
    assert [os.path.normpath(url.toLocalFile()) for url in shown] == [str(library)]


def test_a_file_from_elsewhere_is_recent_and_joins_the_library_once(player, library):
    path = player.open(make("arium", name="Ann", id="ann"))
    player.restart()
    assert player.cards() == ["Ann"]
    player.card("Ann", "Add to the library")
    assert names_in(library) == ["Ann.herofolio"]
    assert player.cards() == ["Ann"]
    player.open(path)
    player.window.do("add")
    assert [tab.path for tab in player.window.open_tabs] == [library / "Ann.herofolio"]
    assert names_in(library) == ["Ann.herofolio"]
    assert path.exists()


def test_an_open_example_joins_the_library_and_then_saves_itself(player):
    player.click("See an example for Arium: Discover")
    player.window.do("add")
    player.type("player", "Sam")
    wait_until(lambda: storage.load(player.editor.path, GAMES).player == "Sam")
    assert player.cards() == [example("arium").name]


def test_the_library_moves_and_joins_what_is_there(player, shelve, library, tmp_path):
    shelve("Ann"), shelve("Bo")
    player.card("Bo", "Move to the bin")
    player.card("Ann")
    (synced := tmp_path / "Synced").mkdir()
    storage.save(make("arium", name="Other Ann"), synced / "Ann.herofolio")

    def choose(dialog):
        dialog.setDirectory(str(synced))
        QFileDialog.done(dialog, 1)

    player.expect(choose)
    player.window.do("move_library")
    player.type("player", "Sam")
    player.restart()
    assert sorted(player.cards()) == ["Ann", "Other Ann"]
    assert storage.load(synced / "Ann 2.herofolio", GAMES).player == "Sam"
    assert (names_in(synced / "Bin"), names_in(library)) == (["Bo.herofolio"], [])

    shutil.rmtree(synced)
    player.restart()
    assert player.sees("Is a drive unplugged?")
    player.new("arium")
    player.keys("Cy")
    wait_until(lambda: player.sees("This isn't being saved"))
    assert not synced.exists()


@pytest.mark.parametrize("cache", [b"", b"[]", b"\0\0", None, "rows"])
def test_the_index_is_only_a_cache(player, shelve, home, cache):
    shelve("Ann")
    player.cards()
    index = home / "cache" / "index.json"
    if cache is None:
        shutil.rmtree(home / "cache")
    elif cache == "rows":
        index.write_text(json.dumps(json.loads(index.read_text()) | {"cards": [[1, 2, 3, 4, 5]]}))
    else:
        index.write_bytes(cache)
    player.restart()
    wait_until(lambda: player.sees("Your characters"))
    assert player.cards() == ["Ann"]


def test_a_scan_that_is_dropped_for_another_is_still_stored(player, shelve, home):
    shelve("Ann")
    index = player.window.services.catalogue.index
    assert any(index.scan([]))
    list(index.scan([]))
    assert "Ann" in (home / "cache" / "index.json").read_text()


def test_the_first_screen_is_painted_without_reading_a_character(player, shelve):
    shelve("Ann")
    player.cards()
    script = (
        "import sys; from herofolio_desktop.app import start; app, window = start(); "
        "window.grab(); window.services.catalogue.refresh_now(); "
        "print(len(window.start.library.cards.cards), "
        "{'pydantic', 'PIL', 'natsort'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout == "1 set()\n", run.stderr


def test_the_second_half_of_a_double_click_does_nothing(player, shelve, monkeypatch):
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 60_000)
    shelve("Ann")
    player.card("Ann")
    step = player.find("Attributes")
    spot = step.mapTo(player.window, step.rect().center())
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    kinds = QMouseEvent.Type
    for kind, held in ((kinds.MouseButtonDblClick, left), (kinds.MouseButtonRelease, none)):
        event = QMouseEvent(kind, spot, spot, left, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(player.window.windowHandle(), event)
    assert player.editor.builder.current == 0


@pytest.mark.parametrize("size", [(1366, 728), (683, 384)])
def test_nothing_on_the_start_screen_is_clipped(player, shelve, size):
    player.window.resize(*size)
    for _ in range(2):
        player.cards()
        settle()
        assert player.window.size().toTuple() == size
        assert clipped(player.window) == []
        shelve("Ann")
