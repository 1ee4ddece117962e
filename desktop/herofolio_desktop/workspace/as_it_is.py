"""Opening a file without merging it into anything."""

from pathlib import Path

from herofolio_desktop import storage
from herofolio_desktop.workspace.interface import OpenTab, Workspace


def open_as_it_is(workspace: Workspace, path: Path) -> OpenTab:
    """Show a file in a tab of its own, even if it is a copy of something in the library."""
    if tab := workspace.lookup.tab_for(path):
        workspace.bring_forward(tab)
        return tab
    if storage.is_game_file(path):
        return workspace.open_workshop(path)
    document, data = storage.load_document(path, workspace.services.games)
    workspace.services.remember_file(path)
    return workspace.open_document(document, path, data)
