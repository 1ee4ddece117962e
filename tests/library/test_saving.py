"""Saves that fail, and work that outlives the program."""

import errno
import io
import os
import shutil
import sys
from itertools import cycle
from pathlib import Path

import pytest

from herofolio_desktop import storage
from herofolio_desktop.shell import crashes
from support.characters import make
from support.games import GAMES
from support.player import settle, wait_until, words_in


def inject(patch, step, folder):
    """Make one step of every save in `folder` fail, as the system would."""
    real_open, real_sync, real_replace, syncing = Path.open, os.fsync, Path.replace, set()

    def fail(code):
        raise OSError(code, os.strerror(code))

    class Filling(io.FileIO):
        def write(self, data):
            super().write(data[: len(data) // 2])
            fail(errno.ENOSPC)

    def opening(path, mode="r", *args, **keys):
        ours = mode == "xb" and path.is_relative_to(folder)
        if ours and step == "read-only":
            fail(errno.EROFS)
        if ours and step == "write":
            return Filling(path, mode)
        file = real_open(path, mode, *args, **keys)
        (syncing.add if ours and step == "sync" else syncing.discard)(file.fileno())
        return file

    def replacing(path, target):
        if step == "rename" and path.is_relative_to(folder):
            fail(errno.EACCES)
        return real_replace(path, target)

    patch.setattr(Path, "open", opening)
    patch.setattr(Path, "replace", replacing)
    patch.setattr(os, "fsync", lambda n: fail(errno.EIO) if n in syncing else real_sync(n))


STEPS = {
    "read-only": "read-only file system",
    "write": "no space left",
    "sync": "input/output error",
    "rename": "permission denied",
}


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    path = tmp_path / "stick" / "Ann.herofolio"
    storage.save(make("arium", name="Ann", id="ann"), path)
    return path


@pytest.mark.parametrize("step", STEPS)
def test_a_failed_save_leaves_the_file_whole_and_offers_another_place(
    player, stick, tmp_path, monkeypatch, step
):
    before = stick.read_bytes()
    player.open(stick)
    player.type("player", "Sam")
    inject(monkeypatch, step, stick.parent)
    player.expect("Save somewhere else", tmp_path / "Safe.herofolio")
    player.shortcut("Ctrl+S")
    assert str(stick) in player.dialogs[0]
    assert STEPS[step] in player.dialogs[0]
    assert (list(stick.parent.iterdir()), stick.read_bytes()) == ([stick], before)
    assert storage.load(tmp_path / "Safe.herofolio", GAMES).player == "Sam"
    assert not player.window.isWindowModified()


@pytest.mark.parametrize(("game", "step"), list(zip(GAMES, cycle(STEPS))))
def test_edits_that_the_library_refused_are_offered_again(player, shelve, monkeypatch, game, step):
    path = shelve("Ann", game)
    before = path.read_bytes()
    player.open(path)
    with monkeypatch.context() as patch:
        inject(patch, step, path.parent)
        player.type("player", "Sam")
        player.editor.autosave.flush()
        settle()
        assert player.sees(STEPS[step])
        assert player.find("Save somewhere else")
        assert player.window.isWindowModified()
        player.restart(killed=True)
    assert [each for each in path.parent.iterdir() if each.is_file()] == [path]
    assert path.read_bytes() == before
    player.click("Restore")
    assert storage.load(path, GAMES).player == "Sam"


def test_with_the_whole_disk_full_closing_asks_and_saving_resumes_by_itself(
    player, shelve, tmp_path, monkeypatch
):
    path = player.open(shelve("Ann"))
    with monkeypatch.context() as patch:
        inject(patch, "write", tmp_path)
        player.type("player", "Sam")
        player.expect("Save", "Cancel")
        assert not player.window.close()
    wait_until(lambda: not player.sees("This isn't being saved"))
    wait_until(lambda: storage.load(path, GAMES).player == "Sam")


def test_a_pulled_stick_is_noticed_and_can_be_put_back(player, stick):
    player.open(stick)
    player.type("player", "Sam")
    shutil.rmtree(stick.parent)
    wait_until(lambda: player.sees("is no longer there"))
    player.expect("Cancel")
    player.click("Save it there again")
    assert not stick.parent.exists()
    stick.parent.mkdir()
    wait_until(lambda: player.all("Save it there again"))
    player.click("Save it there again")
    assert storage.load(stick, GAMES).player == "Sam"
    assert not player.sees("This isn't being saved")


def test_edits_to_other_files_and_to_none_are_offered_at_the_next_start(player, stick):
    player.click("See an example for Arium: Discover")
    player.type("name", "Never saved")
    player.open(stick)
    player.type("player", "Sam")
    wait_until(lambda: all(tab.autosave.safe for tab in player.window.open_tabs))
    player.restart(killed=True)
    assert player.sees("before “Never saved” was saved")
    player.click("Later")
    player.click("Restore")
    assert (player.editor.path, player.character.player) == (stick, "Sam")
    assert player.window.isWindowModified()
    assert storage.load(stick, GAMES).player == ""
    player.shortcut("Ctrl+S")

    player.restart()
    player.click("Restore")
    assert player.character.name == "Never saved"
    player.restart(killed=True)
    player.expect("Discard")
    player.click("Discard")
    player.restart()
    assert not player.all("Restore")


def test_edits_are_restored_though_their_file_has_gone(player, stick, library):
    player.open(stick)
    player.type("player", "Sam")
    player.editor.autosave.flush()
    stick.unlink()
    player.restart(killed=True)
    player.click("Restore")
    player.shortcut("Ctrl+S")
    assert storage.load(library / "Ann.herofolio", GAMES).player == "Sam"


def test_an_unexpected_error_is_logged_and_shown_and_the_player_can_save(
    player, stick, home, monkeypatch
):
    player.open(stick)
    player.type("player", "Sam")
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crashes.report_in(player.window)
    monkeypatch.setattr(player.editor.builder, "step", lambda _: 1 / 0)
    player.expect("OK")
    player.click("Next: Mode")
    wait_until(lambda: player.dialogs)
    assert "you can save them" in player.dialogs[0]
    assert str(home / "herofolio.log") in player.dialogs[0]
    assert "ZeroDivisionError" not in player.dialogs[0] + words_in(player.window)
    assert "ZeroDivisionError" in (home / "herofolio.log").read_text()
    player.shortcut("Ctrl+S")
    assert storage.load(stick, GAMES).player == "Sam"


def test_typing_that_never_pauses_is_saved_all_the_same(player, shelve):
    path = player.open(shelve("Ann"))
    box = player.field("player")

    def typed_and_saved():
        player.keys("a", box)
        return storage.load(path, GAMES).player.startswith("a")

    wait_until(typed_and_saved)
