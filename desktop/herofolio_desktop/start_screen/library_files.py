"""Moving the library's files, so that their tabs, cards and earlier versions go along."""

from pathlib import Path

from herofolio_desktop import storage
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.workspace.interface import Workspace
from herofolio_rules import limits
from herofolio_rules.documents import edits
from herofolio_rules.documents.document import Document


class LibraryFiles:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._lookup = workspace, workspace.lookup
        self._services, self._library = workspace.services, workspace.services.library
        self._index = workspace.services.catalogue.index

    def discard(self, path: Path) -> Path:
        """Move a file to the bin, and return its path there."""
        binned = self._library.discard(path)
        self.follow(path, binned)
        return binned

    def name_after_document(self, path: Path) -> None:
        """Take what a sync tool added out of a file's name."""
        if tab := self._lookup.tab_for(path):
            tab.autosave.flush()
        name = storage.load_document(path, self._services.games)[0].name
        self.follow(path, self._library.rename(path, name))

    def close_tab(self, path: Path) -> Path | None:
        """Close the file's tab, if it has one. Returns where the file then is, or None to stop."""
        if (tab := self._lookup.tab_for(path)) is None:
            return path
        in_front = self._workspace.tab
        if not self._workspace.close_tab(tab):
            return None
        self._workspace.bring_forward(None if in_front is tab else in_front)
        # Closing may have given the file its character's name.
        return tab.path if tab.path and self._library.holds(tab.path) else path

    def follow(self, old: Path, new: Path) -> None:
        """Have the versions, the card and the tab of a file follow it to its new name."""
        if old == new:
            return
        home = self._services.home
        Versions(home, None, new).take_over(Versions(home, None, old))
        self._index.follow(old, new)
        if tab := self._lookup.tab_for(old):
            tab.autosave.moved(new)


def named_as_copy(document: Document) -> Document:
    """Add " (copy)" to a document's name, keeping that within its limit."""
    mark = " (copy)"
    name = document.name[: limits.NAME_CHARACTERS - len(mark)] + mark
    return edits.put(document, "name", name.strip())
