"""One tour of every screen: all is named, Tab reaches it in order, and nothing is clipped."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from access import tour
from access.audit import tab_faults, unspeakable
from support.game_files import SHIPPED, hack_of
from support.games import GAMES
from support.player import settle
from support.screens import clipped

# What a screen of 1366 × 768 leaves between a title bar and a task bar, and the same at 200%.
LAPTOP, SCALED = (1366, 697), (683, 321)
# The same for 1024 × 768, the smallest screen that we promise.
SMALL = (1020, 697)
GAME_FILES = SHIPPED | {"a hack": hack_of("arium")}


class Inspector:
    def __init__(self, player):
        self.player = player
        # Each fault, and where it was first seen.
        self._faults = {}

    def report(self):
        return "\n".join(f"{where}: {fault}" for fault, where in self._faults.items())

    def measure(self, name, size):
        window = self.player.window
        window.resize(*size)
        for _ in range(3):
            settle()
        screen = self.player.screen
        faults = clipped(screen)
        if screen.width() > size[0] or screen.height() > size[1]:
            faults.append(f"it needs {screen.size().toTuple()}")
        shown = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        stray = [
            w for w in shown if not w.parentWidget() and w.windowType() == Qt.WindowType.Window
        ]
        faults += [f"{each} is a stray window" for each in stray if each is not window]
        self._faults = dict.fromkeys(faults, f"{name}, at {size}") | self._faults

    def examine(self, name, size):
        self.measure(name, size)
        screen = self.player.screen
        self._faults = dict.fromkeys(unspeakable(screen) + tab_faults(screen), name) | self._faults

    def at_each_size(self, name):
        self.measure(name, SCALED)
        self.measure(name, SMALL)
        self.examine(name, LAPTOP)


def use_the_largest_text(player):
    player.window.text_size.choose("largest")
    assert QApplication.font().pixelSize() == 28


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_games_screens(player, game):
    inspector = Inspector(player)
    tour.of_a_table(player, game, inspector.at_each_size)
    player.open(tour.crowded(game))
    tour.of_a_character(player, inspector.at_each_size)
    use_the_largest_text(player)
    tour.of_a_character(player, lambda name: inspector.measure(f"Largest {name}", LAPTOP))
    for tab in player.window.open_tabs[:-1]:
        player.window.bring_forward(tab)
        inspector.measure(f"Largest {tab.title}", LAPTOP)
    assert not inspector.report(), inspector.report()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAME_FILES)
def test_a_game_files_screens(player, game):
    inspector = Inspector(player)
    tour.of_a_game_file(player, GAME_FILES[game], inspector.at_each_size)
    use_the_largest_text(player)
    for tab in player.window.open_tabs[:0:-1]:
        player.window.bring_forward(tab)
        inspector.measure(f"Largest {tab.title}", LAPTOP)
    tour.of_a_character(player, lambda name: inspector.measure(f"Largest {name}", LAPTOP))
    assert not inspector.report(), inspector.report()


@pytest.mark.parametrize("way", ["laptop", "small", "at 200%", "largest text"])
@pytest.mark.parametrize("screens", [tour.of_the_shell, tour.of_the_games])
@pytest.mark.slow
def test_the_start_screen_and_every_dialog(player, screens, way):
    inspector, size = Inspector(player), {"at 200%": SCALED, "small": SMALL}.get(way, LAPTOP)
    if way == "largest text":
        use_the_largest_text(player)
    screens(player, lambda name: inspector.examine(name, size))
    assert not inspector.report(), inspector.report()


@pytest.mark.parametrize("way", ["small", "at 200%", "largest text"])
@pytest.mark.slow
def test_a_partys_dialogs(player, way):
    inspector, size = Inspector(player), {"at 200%": SCALED, "small": SMALL}.get(way, LAPTOP)
    if way == "largest text":
        use_the_largest_text(player)
    player.window.resize(*size)
    for game in ("arium", "adventurers", "arkanthia"):
        tour.of_a_partys_dialogs(player, game, lambda name: inspector.examine(name, size))
    assert not inspector.report(), inspector.report()
