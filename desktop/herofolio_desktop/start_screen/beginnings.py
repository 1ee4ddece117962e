"""What the start screen can ask the window to begin."""

from typing import Protocol

from herofolio_desktop.games.game import Game
from herofolio_desktop.workspace.interface import Workspace


class Beginnings(Workspace, Protocol):
    """A workspace, with a method for each of the start screen's buttons."""

    def new(self, game: Game) -> object:
        """Start a character."""

    def surprise(self, game: Game) -> object:
        """Make up a whole character by chance."""

    def new_party(self, game: Game) -> object: ...

    def new_encounter(self, game: Game) -> object: ...

    def new_opponent(self, game: Game) -> object: ...

    def open_example(self, game: Game) -> object: ...

    def choose_files(self) -> object: ...

    def print_blank(self) -> object: ...
