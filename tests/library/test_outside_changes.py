"""A file that changes while it is open: by a synced folder, or by a second copy of the app."""

import subprocess
import sys

import pytest
import shiboken6

from herofolio_desktop import storage
from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.shell.startup.single_instance import Instance
from herofolio_desktop.shell.window import Window
from herofolio_rules.documents import edits
from herofolio_rules.documents.merging import Pick
from support.characters import make
from support.games import GAMES
from support.merges import merging
from support.player import settle, wait_until


def history(tab):
    return {
        storage.load(version.path, GAMES).player for version in tab.autosave.file.versions.all()
    }


def change(path, player):
    storage.save(edits.put(storage.load(path, GAMES), "player", player), path)


def test_with_nothing_pending_it_reloads_and_there_is_a_way_back(player, shelve):
    path = player.open(shelve("Ann"))
    player.type("player", "Mine")
    player.editor.autosave.flush()
    change(path, "Stale")
    wait_until(lambda: player.sees("has been reloaded"))
    assert player.field("player").text() == "Stale"
    assert "Mine" in history(player.editor)
    player.click("Go back to mine")
    wait_until(lambda: storage.load(path, GAMES).player == "Mine")
    assert "Stale" in history(player.editor)


@pytest.mark.parametrize("game", GAMES)
def test_with_other_edits_pending_both_are_kept_unasked(player, shelve, game):
    path = player.open(shelve("Ann", game))
    player.editor.autosave.wait()
    change(path, "Theirs")
    player.editor.document.edit(lambda c: edits.put(c, "notes", "Mine"))
    player.editor.autosave.flush()
    settle()
    assert player.sees("merged with yours")
    assert (storage.load(path, GAMES).player, storage.load(path, GAMES).notes) == ("Theirs", "Mine")
    player.shortcut("Ctrl+Z")
    assert (player.character.player, player.character.notes) == ("", "Mine")
    assert not player.sees("merged with yours")


@pytest.mark.parametrize(("side", "notes"), [("Mine", "New"), ("Theirs", "New"), ("Theirs", "")])
def test_where_both_changed_one_thing_the_player_chooses(player, shelve, library, side, notes):
    path = player.open(shelve("Ann"))
    player.editor.autosave.wait()
    change(path, "Theirs")
    player.editor.document.edit(lambda c: edits.revised(c, player="Mine", notes=notes))
    wait_until(lambda: player.sees("Neither version is lost"))
    assert storage.load(path, GAMES).player == "Theirs"
    player.expect(merging(player, f"{side}: Player"))
    player.click("Merge…")
    assert storage.load(path, GAMES) == player.character
    assert (player.character.player, player.character.notes) == (side, notes)
    assert list(library.glob("*.herofolio")) == [path]
    assert {"Mine", "Theirs"} <= history(player.editor)
    assert not player.sees("Neither version is lost")


def test_save_never_writes_over_a_change_unasked_and_shows_it(player):
    path = player.open(make("arium", name="Ann"))
    player.type("player", "Sam")
    change(path, "Kim")
    player.expect("Cancel")
    player.shortcut("Ctrl+S")
    assert "Sam" in player.dialogs[0]
    assert "Kim" in player.dialogs[0]
    assert storage.load(path, GAMES).player == "Kim"
    player.expect(merging(player, "Mine: Player"))
    player.shortcut("Ctrl+S")
    assert storage.load(path, GAMES).player == "Sam"
    assert "Kim" in history(player.editor)


def test_an_older_copy_put_in_its_place_changes_nothing(player, shelve):
    path = player.open(shelve("Ann"))
    old = path.read_bytes()
    player.type("player", "Sam")
    player.editor.autosave.flush()
    path.write_bytes(old)
    player.editor.autosave.flush()
    settle()
    assert player.sees("An older copy was put in place of this file")
    assert player.character.player == storage.load(path, GAMES).player == "Sam"


@pytest.mark.parametrize("data", ["{oops", '{"game": "arrgs"}'])
def test_a_file_that_turns_unreadable_is_left_alone_and_ours_is_kept(player, shelve, data):
    path = player.open(shelve("Ann"))
    player.editor.autosave.wait()
    path.write_text(data)
    player.type("player", "Mine")
    wait_until(lambda: player.sees("This isn't being saved") and player.editor.autosave.safe)
    player.restart(killed=True)
    player.click("Restore")
    player.shortcut("Ctrl+S")
    assert (storage.load(player.editor.path, GAMES).player, path.read_text()) == ("Mine", data)


def test_two_copies_of_the_app_lose_nothing_of_each_other(player, shelve, theme):
    path = player.open(shelve("Ann"))
    second = Window(theme, built_in_games())
    second.open_files([path])
    ours, theirs = player.editor, second.editor
    player.type("player", "First")
    wait_until(lambda: theirs.document.character.player == "First")

    for tab, words in ((ours, "One"), (theirs, "Two")):
        tab.autosave.wait()
        tab.document.edit(lambda c, words=words: edits.put(c, "player", words))
    ours.autosave.flush()
    theirs.autosave.flush()
    assert (storage.load(path, GAMES).player, theirs.modified) == ("One", True)
    assert second.services.abandoned_drafts() == player.window.services.abandoned_drafts() == []
    theirs.autosave.resolve(lambda question: {question.conflicts[0].key: Pick.HERE})
    wait_until(lambda: player.character.player == "Two")
    assert {"One", "Two"} <= history(ours)
    assert second.close()
    shiboken6.delete(second)


def test_a_second_start_hands_its_file_to_the_first_and_ends(player, shelve):
    ann, bo = shelve("Ann"), shelve("Bo")
    player.window.open_files([ann, bo])
    instance = Instance()
    instance.listen(player.window.receive)
    command = [sys.executable, "-m", "herofolio_desktop", ann.name]
    with subprocess.Popen(command, cwd=ann.parent) as second:
        try:
            wait_until(lambda: second.poll() is not None)
        finally:
            second.kill()
    instance.release()
    settle()
    assert second.returncode == 0
    assert (len(player.window.open_tabs), player.character.name) == (2, "Ann")
