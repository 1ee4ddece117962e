"""A merge of twins, after which one of them is in the bin until the merge is taken back."""

from functools import partial
from pathlib import Path

from herofolio_desktop import storage
from herofolio_desktop.dialogs import messages
from herofolio_desktop.library.copies import IncomingCopy
from herofolio_desktop.start_screen.library_files import LibraryFiles
from herofolio_desktop.workspace.interface import Workspace
from herofolio_desktop.workspace.merging import CopyMerge


class TwinMerge(CopyMerge):
    """Merges the file `twin` into the file `original`, and moves `twin` to the bin."""

    def __init__(self, workspace: Workspace, original: Path, twin: Path) -> None:
        document, self._twin_data = storage.load_document(twin, workspace.services.games)
        super().__init__(workspace, original, IncomingCopy(document, twin.name))
        self._files, self._library = LibraryFiles(workspace), workspace.services.library
        self._twin = twin
        # Where the twin is, while it is in the bin.
        self._binned: Path | None = None
        self._was_undone_in_its_tab = False
        if not self.outcome.succeeded:
            return
        self._binned = self._files.discard(twin)
        if tab := workspace.lookup.tab_for(original):
            # Qt holds a method weakly, and the Edit menu's Undo outlives the notice that holds us.
            tab.document.changed.connect(partial(TwinMerge._follow_the_edit_menu, self))

    @property
    def can_be_undone(self) -> bool:
        """Even if the original is as it was, there is the twin to bring back."""
        return True

    def undo(self) -> None:
        super().undo()
        self._bring_twin_back()

    def _follow_the_edit_menu(self) -> None:
        if self.undone_in_its_tab == self._was_undone_in_its_tab:
            return
        self._was_undone_in_its_tab = self.undone_in_its_tab
        with messages.reporting(self._workspace.window()):
            if self.undone_in_its_tab:
                self._bring_twin_back()
            else:
                self._discard_twin_again()

    def _bring_twin_back(self) -> None:
        if self._binned is None:
            return
        if self._binned.exists():
            restored = self._library.rename(self._binned, self._twin.stem)
            self._files.follow(self._binned, restored)
            self._twin = restored
        elif not self._twin_is_as_merged():  # The bin has been emptied.
            self._twin = self._library.add(self._twin.stem, self._twin_data)
        self._binned = None
        self._workspace.services.catalogue.refresh_now()
        self._workspace.services.tell(f"{self._twin.name} is back in your library.")

    def _discard_twin_again(self) -> None:
        """A twin that is open, or has changed since, may hold what the merge doesn't."""
        if self._twin_is_as_merged() and not self._workspace.lookup.tab_for(self._twin):
            self._binned = self._files.discard(self._twin)
            self._workspace.services.catalogue.refresh_now()

    def _twin_is_as_merged(self) -> bool:
        try:
            return self._twin.read_bytes() == self._twin_data
        except OSError:
            return False
