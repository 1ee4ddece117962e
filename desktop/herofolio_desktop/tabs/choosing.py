"""Which tab shows which kind of document. Each is imported when the first of its kind opens."""

from herofolio_desktop.library.document_file import DocumentFile
from herofolio_desktop.tabs.tab import AnyTab
from herofolio_desktop.workspace.interface import Workspace
from herofolio_rules.documents.character import Character, is_player_character
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.documents.party import Party


def make_tab(workspace: Workspace, file: DocumentFile, *, new: bool) -> AnyTab:
    """Build the tab for what `file` holds. A `new` document joins the library at its first edit."""
    opponent = workspace.services.games.of(file.saved).opponent
    match file.saved:
        case Party() as party:
            from herofolio_desktop.tabs.party.view import PartyView

            return PartyView(workspace, party, file, new=new)
        case Encounter() as encounter:
            from herofolio_desktop.tabs.encounter.view import EncounterView

            return EncounterView(workspace, encounter, file, new=new)
        case Character() as character if opponent and not is_player_character(file.saved):
            from herofolio_desktop.tabs.opponent_view import OpponentView

            return OpponentView(workspace, opponent, character, file, new=new)
        case Character() as character:
            from herofolio_desktop.tabs.editor import Editor

            return Editor(workspace, character, file, new=new)
    raise TypeError(f"No tab shows a {type(file.saved).__name__}.")
