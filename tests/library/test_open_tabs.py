"""The tabs that were open come back at the next start."""

import json
import subprocess
import sys

import pytest

from herofolio_desktop.shell.startup import remembered_tabs
from support.characters import make
from support.player import wait_until


@pytest.fixture
def start_again(player, monkeypatch):
    monkeypatch.setattr(remembered_tabs, "_BETWEEN_TABS_MS", 1)
    monkeypatch.setattr(remembered_tabs, "_PROVEN_AFTER_MS", 1)

    def start_again(killed=False, behind=False):
        player.restart(killed)
        player.window.reopen_tabs(behind=behind)
        assert player.window.open_tabs == []
        wait_until(lambda: not player.window.remembered.starting)
        return [tab.title for tab in player.window.open_tabs]

    start_again()
    return start_again


@pytest.mark.slow
def test_tabs_come_back_in_order_with_the_same_one_in_front(player, shelve, start_again):
    shelve("Ann"), shelve("Bo"), shelve("Cy")
    for name in ("Cy", "Bo", "Ann"):
        player.card(name)
    player.shortcut("Ctrl+W")
    player.open(make("arium", name="From elsewhere"))
    player.card("Bo")
    assert start_again() == ["Cy", "Bo", "From elsewhere"]
    assert player.character.name == "Bo"
    assert start_again(behind=True) == ["Cy", "Bo", "From elsewhere"]
    assert player.window.tab is None


def test_after_a_crash_a_renamed_file_is_followed_and_a_lost_one_skipped(
    player, shelve, start_again
):
    ann, bo = shelve("Ann"), shelve("Bo")
    player.card("Bo"), player.card("Ann")
    player.restart(killed=True)
    renamed = ann.rename(ann.with_stem("Renamed"))
    bo.unlink()
    assert start_again() == ["Ann"]
    assert player.window.tab.path == renamed


@pytest.mark.parametrize("stored", ["", "[]", '{"tabs": [{"file": 1}], "starting": false}'])
@pytest.mark.slow
def test_a_damaged_list_is_no_list(home, start_again, player, stored):
    player.window.close()
    home.mkdir(exist_ok=True)
    (home / "open-tabs.json").write_text(stored)
    assert start_again(killed=True) == []


START = """
import os, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel
from herofolio_desktop import app
from herofolio_desktop.shell.window import Window
from herofolio_desktop.start_screen.start import StartScreen

def note_paint(self, event):
    painted.append("pydantic" in sys.modules)

def report():
    window = QApplication.instance().window
    if window.isVisible() and not window.remembered.starting:
        words = " ".join(label.text() for label in window.banners.findChildren(QLabel))
        print(painted[0], [tab.title for tab in window.open_tabs], "left closed" in words)
        window.close()

def reopen_tabs(self, behind):
    begin(self, behind=behind)
    timer = QTimer(self, interval=50)
    timer.timeout.connect(report)
    timer.start()

painted, begin = [], Window.reopen_tabs
StartScreen.paintEvent, Window.reopen_tabs = note_paint, reopen_tabs
if "crash" in sys.argv:
    Window.open_document = lambda *_: os._exit(9)
app.run([])
"""


@pytest.mark.slow
def test_the_real_start_paints_first_and_does_not_repeat_a_crash(shelve, home):
    def start(*arguments):
        command = [sys.executable, "-c", START, *arguments]
        run = subprocess.run(command, capture_output=True, text=True, timeout=120)
        return run.returncode, run.stdout.strip()

    tab = {"file": str(shelve("Ann")), "id": "Ann", "game": "arium", "in_front": True}
    (home / "open-tabs.json").write_text(json.dumps({"starting": False, "tabs": [tab]}))
    assert start() == (0, "False ['Ann'] False")
    assert start("crash") == (9, "")
    assert start("crash") == (0, "False [] True")
