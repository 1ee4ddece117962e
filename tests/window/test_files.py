"""Files outside the library: opening, saving, and what is asked before work is lost."""

import pytest

from herofolio_desktop import storage
from support.bad_files import BAD_FILES
from support.characters import make
from support.games import GAMES


def test_files_open_by_dialog_and_by_drop_and_are_not_rewritten(player, tmp_path):
    paths = [tmp_path / name for name in ("a.herofolio", "b.json", "c.herofolio")]
    for path in paths:
        path.write_text(f'{{"game": " Arium", "name": "{path.stem}"}}', "utf-16")
    before = [path.read_bytes() for path in paths]
    player.expect(paths[0])
    player.shortcut("Ctrl+O")
    player.drop(*paths)
    assert [tab.title for tab in player.window.open_tabs] == ["a", "b", "c"]
    player.restart()
    assert [path.read_bytes() for path in paths] == before


def test_the_unsaved_mark_follows_edits_undo_and_save(player):
    def marks():
        return player.window.isWindowModified(), player.window.tabs.tabText(1)

    path = player.open(make("arium", name="Ann"))
    assert marks() == (False, "Ann")
    player.type("player", "Sam")
    player.editor.autosave.flush()
    assert (marks(), storage.load(path, GAMES).player) == ((True, "• Ann"), "")
    player.shortcut("Ctrl+Z")
    assert marks() == (False, "Ann")
    player.shortcut("Ctrl+Y")
    player.shortcut("Ctrl+S")
    assert (marks(), storage.load(path, GAMES).player) == ((False, "Ann"), "Sam")


def test_save_as_goes_on_in_the_new_file_and_adds_the_ending(player, tmp_path):
    old = player.open(make("arium", name="Ann"))
    player.type("player", "Sam")
    player.expect(tmp_path / "New")
    player.shortcut("Ctrl+Shift+S")
    player.type("player", "Sammy")
    player.shortcut("Ctrl+S")
    assert [storage.load(p, GAMES).player for p in (old, tmp_path / "New.herofolio")] == [
        "",
        "Sammy",
    ]


@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+Q"])
@pytest.mark.parametrize(("answer", "stored"), [("Save", "Sam"), ("Don't save", "")])
def test_closing_asks_before_changes_are_lost(player, keys, answer, stored):
    path = player.open(make("arium", name="<b>R&D</b>"))
    player.type("player", "Sam")
    player.expect("Cancel")
    player.shortcut(keys)
    assert "“<b>R&D</b>”" in player.dialogs[0]
    assert player.window.isVisible()
    assert player.character.player == "Sam"
    player.expect(answer)
    player.shortcut(keys)
    assert storage.load(path, GAMES).player == stored
    player.restart(killed=True)
    assert not player.all("Restore")


def test_each_bad_file_gets_one_message_and_is_left_alone(player, tmp_path):
    path = tmp_path / "bad.herofolio"
    # A pack is no bad file to the window, which imports it.
    cases = {case: rest for case, rest in BAD_FILES.items() if case != "a pack"}
    for case, (data, *words) in cases.items():
        path.write_bytes(data)
        player.expect("OK")
        player.drop(path)
        for word in (str(path), *words):
            assert word in player.dialogs[-1], case
        assert (player.window.open_tabs, path.read_bytes()) == ([], data)
    assert len(player.dialogs) == len(cases)


def test_a_missing_file_and_a_folder_do_not_stop_the_others(player, tmp_path):
    storage.save(make("arium", name="Ann"), good := tmp_path / "good.herofolio")
    player.expect("OK")
    player.drop(tmp_path / "missing.herofolio", tmp_path, good)
    assert player.dialogs[0].count("can't be read") == 2
    assert player.character.name == "Ann"
