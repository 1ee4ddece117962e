"""Another version of a character's game, or a hack: the player first sees what it would change."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial

from herofolio_desktop.dialogs import messages
from herofolio_desktop.dialogs.banners import Answer, Topic
from herofolio_desktop.dialogs.changes import change_list
from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_desktop.workspace.taking_games import take_carried_game
from herofolio_rules.documents.carried_game import GameText
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.differences import Difference
from herofolio_rules.documents.document import Document
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_files.versions import changes, played_by
from herofolio_rules.text.wording import joined, quoted

_NOT_NOW = Answer("Not now")
_KEPT = "Whatever was entered for something that has gone is kept. Undo takes this back."


class _Choice(StrEnum):
    CANCEL = "Cancel"
    TAKE = "Play by it"


def offer_game(workspace: Workspace, tab: OpenTab, game: Game) -> bool:
    """Change the character to `game`, if the player agrees. A built-in one takes a hack off."""
    if not ask_about_game(workspace, [tab.document.character], game):
        return False
    return tab.document.edit(partial(played_by, game.rules().definition))


def ask_about_game(workspace: Workspace, characters: Sequence[Character], game: Game) -> bool:
    """Show what `game` would do to each of `characters`, and return whether to go ahead."""
    games, found = workspace.services.games, []
    for character in characters:
        after = played_by(game.rules().definition, character)
        who = character.name if len(characters) > 1 else ""
        for change in changes(games.evaluate(character), games.evaluate(after)):
            found.append(Difference(joined(": ", who, change.where), change.what))
    words = "This is what would change." if found else "No number would change."
    answer = messages.ask(
        workspace.window(),
        f"Play by {game.title}?",
        f"{words} {_KEPT}",
        *_Choice,
        details=change_list(found) if found else None,
    )
    return answer is _Choice.TAKE


def other_version(games: GameRegistry, document: Document) -> Game | None:
    """Return the player's own version of the game that `document` carries, if that differs."""
    carried = document.definition
    if not isinstance(carried, GameText) or carried.id not in games:
        return None
    game = games[carried.id]
    try:
        differs = game.played_as == document.game and game.rules().definition != carried
    except HerofolioError:
        return None  # Its file has just gone, or been given a mistake.
    return game if differs else None


def post_game_notice(workspace: Workspace, tab: OpenTab, take: Callable[[Game], object]) -> None:
    """Say so if the tab's game isn't the player's version of it. `take` changes to that one."""
    services, document = workspace.services, tab.document.character
    carried = services.games.of(document)
    in_library = tab.path is not None and services.library.holds(tab.path)
    if game := other_version(services.games, document):
        words = f"This was made with another version of {quoted(game.title)} than the one you have."
        change = Answer("Change to my version…", partial(take, game))
        tab.banners.post(Topic.GAME, words, change, _NOT_NOW)
    elif carried.id not in services.games and not in_library:
        words = (
            f"This brings its own game, {quoted(carried.title)}. Add it to make more characters."
        )
        add = Answer("Add to my games", partial(take_carried_game, workspace, carried))
        tab.banners.post(Topic.GAME, words, add, _NOT_NOW)
    else:
        tab.banners.clear(Topic.GAME)
