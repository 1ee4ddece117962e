"""Finding the party that a character belongs to."""

from herofolio_desktop import storage
from herofolio_desktop.library.cards import LibraryCard
from herofolio_desktop.workspace.interface import Workspace
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.party import Party
from herofolio_rules.errors import HerofolioError


def party_of(workspace: Workspace, character: Character) -> Party | None:
    """Return the party that lists `character`: an open one, or else one in the library."""
    for tab in workspace.open_tabs:
        document = tab.document.character
        if isinstance(document, Party) and _lists(document, character):
            return document
    for card in workspace.services.catalogue.index.in_library():
        # An open party has been looked at above, and is newer than its file.
        if not _lists(card, character) or workspace.lookup.tab_for(card.path):
            continue
        try:
            stored, _ = storage.load_document(card.path, workspace.services.games)
        except HerofolioError:
            continue  # Its card says what is wrong with it.
        if isinstance(stored, Party):
            return stored
    return None


def _lists(party: Party | LibraryCard, character: Character) -> bool:
    return party.game == character.game and character.id in party.members
