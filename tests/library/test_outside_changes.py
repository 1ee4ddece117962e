"""A file that changes while it is open: by a synced folder, or by a second copy of the app."""

import subprocess
import sys
from itertools import cycle

import pytest
import shiboken6

from herofolio_desktop import storage
from herofolio_desktop.games import GAMES
from herofolio_desktop.shell.single import Instance
from herofolio_desktop.shell.window import Window
from herofolio_rules import edits
from support.characters import make
from support.player import settle, wait_until


def history(tab):
    return {storage.load(version.path).player for version in tab.autosave.file.versions.all()}


def change(path, player):
    storage.save(edits.put(storage.load(path), "player", player), path)


def test_with_nothing_pending_it_reloads_and_there_is_a_way_back(player, shelve):
    path = player.open(shelve("Ann"))
    player.type("player", "Mine")
    player.editor.autosave.flush()
    change(path, "Stale")
    wait_until(lambda: player.sees("has been reloaded"))
    assert player.field("player").text() == "Stale"
    assert "Mine" in history(player.editor)
    player.click("Go back to mine")
    wait_until(lambda: storage.load(path).player == "Mine")
    assert "Stale" in history(player.editor)


STORED = {"Keep mine": ["Mine"], "Take theirs": ["Theirs"], "Keep both": ["Mine", "Theirs"]}


@pytest.mark.parametrize(("game", "answer"), list(zip(GAMES, cycle(STORED))))
def test_with_edits_pending_the_player_chooses(player, shelve, library, game, answer):
    path = player.open(shelve("Ann", game))
    player.editor.autosave.wait()
    change(path, "Theirs")
    player.editor.document.edit(lambda c: edits.put(c, "player", "Mine"))
    wait_until(lambda: player.sees("Neither version is lost"))
    assert storage.load(path).player == "Theirs"
    player.click(answer)
    assert storage.load(path) == player.character
    assert sorted(storage.load(file).player for file in library.iterdir()) == STORED[answer]
    assert {"Mine", "Theirs"} <= history(player.editor)
    assert not player.sees("Neither version is lost")


def test_save_never_writes_over_a_change_unasked_and_shows_it(player):
    path = player.open(make("arium", name="Ann"))
    player.type("player", "Mine")
    change(path, "Theirs")
    player.expect("Cancel")
    player.shortcut("Ctrl+S")
    assert "Player\n“Mine” → “Theirs”" in player.dialogs[0]
    assert storage.load(path).player == "Theirs"
    player.expect("Keep mine")
    player.click("See what differs")
    assert storage.load(path).player == "Mine"
    assert "Theirs" in history(player.editor)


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
    assert (storage.load(player.editor.path).player, path.read_text()) == ("Mine", data)


def test_two_copies_of_the_app_lose_nothing_of_each_other(player, shelve, theme):
    path = player.open(shelve("Ann"))
    second = Window(theme)
    second.open_files([path])
    ours, theirs = player.editor, second.editor
    player.type("player", "First")
    wait_until(lambda: theirs.document.character.player == "First")

    for tab, words in ((ours, "One"), (theirs, "Two")):
        tab.autosave.wait()
        tab.document.edit(lambda c, words=words: edits.put(c, "player", words))
    ours.autosave.flush()
    theirs.autosave.flush()
    assert (storage.load(path).player, theirs.modified) == ("One", True)
    assert second.services.abandoned_drafts() == player.window.services.abandoned_drafts() == []
    theirs.autosave.resolve(keep_mine=True)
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
