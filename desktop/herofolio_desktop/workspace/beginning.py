"""Starting something new in a tab of its own."""

from herofolio_desktop import storage
from herofolio_desktop.dialogs import messages
from herofolio_desktop.games.game import Game
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_rules.documents import edits
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.documents.party import party_model


def begin(workspace: Workspace, document: Document) -> OpenTab:
    """Give `document` a new id and a tab. It joins the library at its first edit."""
    return workspace.open_document(edits.with_new_id(document), new=True)


def begin_character(workspace: Workspace, game: Game) -> None:
    begin(workspace, game.rules().new())


def begin_surprise(workspace: Workspace, game: Game) -> None:
    """Make up a whole character by chance, and keep it in the library."""
    from herofolio_desktop.inventing import random_character

    with messages.busy():
        character = random_character(game, None)
    begin(workspace, character).save()


def begin_party(workspace: Workspace, game: Game) -> None:
    begin(workspace, party_model(game.rules()).model_validate(_keys_of(game)))


def begin_encounter(workspace: Workspace, game: Game, name: str = "") -> OpenTab:
    return begin(workspace, Encounter.model_validate({**_keys_of(game), "name": name}))


def begin_opponent(workspace: Workspace, game: Game) -> None:
    if game.opponent:
        begin(workspace, game.opponent.kind().model(game=game.played_as))


def _keys_of(game: Game) -> dict[str, str]:
    return {"game": game.played_as, "definition": game.rules().definition or ""}


def open_example(workspace: Workspace, game: Game) -> None:
    """Open a copy of the game's example, which joins the library only if it is saved."""
    workspace.open_document(edits.with_new_id(storage.load(game.example, workspace.services.games)))
