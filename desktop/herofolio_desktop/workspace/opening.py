"""Opening a file of any kind. What the library's own files don't need is imported when wanted."""

from pathlib import Path

from herofolio_desktop import disk, storage
from herofolio_desktop.workspace.interface import Workspace
from herofolio_desktop.workspace.taking_games import take_game_file
from herofolio_rules.documents.packs import Pack
from herofolio_rules.errors import HerofolioError


def open_file(workspace: Workspace, path: Path) -> None:
    """Open a document, add a game or a pack, or take in the characters of a PDF."""
    if tab := workspace.lookup.tab_for(path):
        workspace.bring_forward(tab)
        return
    if storage.is_game_file(path):
        take_game_file(workspace, path)
        return
    if disk.is_sheet(path):
        from herofolio_desktop.workspace.arrivals import open_sheets

        open_sheets(workspace, path)
        return
    try:
        content, data = storage.load_any(path, workspace.services.games)
    except HerofolioError:
        from herofolio_desktop.workspace.rescue import offer_versions

        if offer_versions(workspace, path):
            return
        raise
    if isinstance(content, Pack) or not workspace.services.library.holds(path):
        from herofolio_desktop.workspace.arrivals import take_in

        take_in(workspace, content, path, data)
    else:
        workspace.open_document(content, path, data)
