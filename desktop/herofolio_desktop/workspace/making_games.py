"""The ways into the workshop. Each puts a game file in the library, unless it is there already."""

from contextlib import suppress
from pathlib import Path

from herofolio_desktop import disk
from herofolio_desktop.dialogs.new_game_dialog import NewGameDialog
from herofolio_desktop.games.game import Game
from herofolio_desktop.library.installed_games import GameFileEntry
from herofolio_desktop.workspace.interface import Recipient, Workspace
from herofolio_desktop.workspace.services import Services
from herofolio_rules import limits
from herofolio_rules.documents.model import loose
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_editing.draft import Draft
from herofolio_rules.game_editing.source import read_file
from herofolio_rules.game_editing.starts import new_game, new_hack


def ask_for_new_game(workspace: Workspace) -> None:
    services = workspace.services
    games, files = services.games, services.game_files
    files.refresh()
    shipped = [games[x.identity.id] for x in files.listed if x.shipped and x.identity]
    dialog = NewGameDialog(workspace.window(), shipped, games.built_in)
    if dialog.run():
        workspace.open_workshop(_begin(services, dialog.title, dialog.start))


def edit_game_file(workspace: Workspace, entry: GameFileEntry) -> None:
    """Open one of the player's games, or else a copy of one of ours."""
    services = workspace.services
    if entry.shipped and entry.identity:
        start = services.games[entry.identity.id]
        workspace.open_workshop(_begin(services, _free_title(services, start), start))
    else:
        workspace.open_workshop(entry.path)


def hack_game(workspace: Workspace, game: Game, recipient: Recipient) -> None:
    """Open what changes `game` for a party or a character: a new hack, or else the game's file."""
    services = workspace.services
    services.game_files.refresh()
    entry = services.game_files.of(game.id)
    if services.games.is_built_in(game.id):
        path = _empty_hack(services, game) or _begin(services, _free_title(services, game), game)
    elif entry and not entry.shipped:
        path = entry.path
    elif unfinished := _with_mistakes(services).get(game.id):
        path = unfinished
    else:
        # It keeps its id, since only another version of their game can be given to characters.
        path = _store(services, game.title, str(game.rules().definition))
    workspace.open_workshop(path, recipient)


def _begin(services: Services, title: str, start: Game | None) -> Path:
    if start is None:
        return _store(services, title, new_game(title))
    if services.games.is_built_in(start.id):
        return _store(services, title, new_hack(title, start.id))
    copy = Draft(new_game(title, str(start.rules().definition)))
    return _store(services, title, copy.put(("credit",), None).text)


def _empty_hack(services: Services, game: Game) -> Path | None:
    """A hack of `game` that was begun, and left before anything was put in it."""
    for entry in services.game_files.listed:
        if entry.identity and entry.identity.extends == game.id:
            new = Draft(new_hack(entry.identity.title, game.id))
            empty = new.put(("id",), entry.identity.id).text.encode()
            with suppress(HerofolioError):
                if disk.read(entry.path, bytes, limits.GAME_BYTES) == empty:
                    return entry.path
    return None


def _store(services: Services, title: str, text: str) -> Path:
    path = services.game_files.free_path(title)
    disk.write(path, text.encode(), any_name=True)
    services.game_files.refresh()
    return path


def _free_title(services: Services, start: Game) -> str:
    titles = {game.title for game in services.games.values()}
    title, number = f"Our {start.title}", 1
    while title in titles:
        number += 1
        title = f"Our {start.title} {number}"
    return title


def _with_mistakes(services: Services) -> dict[str, Path]:
    """The games that were left with a mistake, by their ids. The registry doesn't have them."""
    found = {}
    for entry in services.game_files.listed:
        if entry.identity is None:
            with suppress(HerofolioError):
                draft = Draft(disk.read(entry.path, read_file, limits.GAME_BYTES).text)
                found[loose(draft.words(("id",)))] = entry.path
    return found
