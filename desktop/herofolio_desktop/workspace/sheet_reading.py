"""Reading a sheet that has come back, by a game that only the library's characters carry."""

from pathlib import Path

from herofolio_desktop import storage
from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.pdf_files.refusals import UnknownGame
from herofolio_desktop.workspace.interface import Workspace
from herofolio_rules.errors import HerofolioError
from herofolio_rules.printed.returned_sheet import ReturnedSheet


def read_sheets(workspace: Workspace, path: Path) -> list[ReturnedSheet]:
    """As `storage.load_sheets`. A PDF that has lost its game is read by its character's own."""
    games = workspace.services.games
    try:
        return storage.load_sheets(path, games)
    except HerofolioError as error:
        cause = error.__cause__
        if not (isinstance(cause, UnknownGame) and (game := _game_of_owner(workspace, cause))):
            raise
    with_game = GameRegistry(games.built_in)
    for each in (*games.values(), game):
        with_game.put(each)
    return storage.load_sheets(path, with_game)


def _game_of_owner(workspace: Workspace, unknown: UnknownGame) -> Game | None:
    games = workspace.services.games
    workspace.lookup.refresh()
    location = workspace.lookup.find(unknown.character_id, unknown.game_id)
    return games.of(location.load(games)) if location else None
