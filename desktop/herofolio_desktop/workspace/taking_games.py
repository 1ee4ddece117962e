"""Adding a game file to the player's games."""

from enum import StrEnum
from pathlib import Path

from herofolio_desktop import disk, storage
from herofolio_desktop.dialogs import messages
from herofolio_desktop.games.game import Game
from herofolio_desktop.workspace.interface import Workspace
from herofolio_rules import limits
from herofolio_rules.text.wording import quoted


class _Clash(StrEnum):
    CANCEL = "Cancel"
    REPLACE = "Replace"


def take_game_file(workspace: Workspace, path: Path) -> bool:
    """Add the game file at `path`, comments and all. False if the player cancels."""
    game = storage.load_game(path, workspace.services.games)
    return _take(workspace, game, disk.read(path, bytes, limits.GAME_BYTES))


def take_carried_game(workspace: Workspace, game: Game) -> bool:
    """Add the game that a character or a party carries. False if the player cancels."""
    return _take(workspace, game, str(game.rules().definition).encode())


def _take(workspace: Workspace, game: Game, data: bytes) -> bool:
    services = workspace.services
    services.game_files.refresh()
    title = quoted(game.title)
    if ours := services.game_files.of(game.id):
        if disk.read(ours.path, bytes, limits.GAME_BYTES) == data:
            services.tell(f"{title} is among your games already.")
            return True
        had = quoted(services.games[game.id].title)
        clash = (
            f"You have another version of {had}."
            if had == title
            else f"{title} has the same id as your {had}, so you can have only one of them."
        )
        words = f"{clash} No character changes until you say so, and yours can be brought back."
        if messages.ask(workspace.window(), "Replace the game?", words, *_Clash) != _Clash.REPLACE:
            return False
    services.game_files.add(game, data)
    services.tell(f"{title} is among your games, on the Start tab.")
    return True
