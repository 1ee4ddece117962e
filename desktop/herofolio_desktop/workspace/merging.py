"""Merging a copy into one of our documents, whether that is open in a tab or closed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from herofolio_desktop.dialogs.merge_dialog import ask_player
from herofolio_desktop.library.closed_files import merge_into_file
from herofolio_desktop.library.copies import UNRELATED, IncomingCopy
from herofolio_desktop.library.document_file import DocumentFile
from herofolio_desktop.workspace.interface import OpenTab, Workspace
from herofolio_forms.binding.timeline import UndoStep
from herofolio_rules.documents import edits
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.merging import replay
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import quoted


class CopyMerge:
    """The merge of one copy into one document of ours, which can be undone afterwards."""

    def __init__(self, workspace: Workspace, ours: OpenTab | Path, copy: IncomingCopy) -> None:
        """Merge at once. The player sees the merge screen only if something needs deciding."""
        self._workspace, self.copy, self._ours = workspace, copy, ours
        self._file: DocumentFile | None = None
        self._step: UndoStep[Document] | None = None
        self._undone = False
        # Our document before the merge, and after it.
        self.before: Document
        self.after: Document
        services = workspace.services
        ask = partial(
            ask_player, workspace.window(), services.theme, services.games, services.catalogue.index
        )
        if isinstance(place := self._find_ours(), Path):
            self._file = DocumentFile.open(services.home, place, services.games)
            self.outcome, self.before = merge_into_file(self._file, place, copy, ask)
            self.after = self._file.saved
            services.catalogue.refresh_now()
        else:
            self.outcome, self._step = place.autosave.merge(copy, ask)
            self.before = self._step.before if self._step else place.document.character
            self.after = self._step.after if self._step else self.before

    @property
    def changed(self) -> bool:
        """Whether the merge changed our document."""
        return self.before != self.after

    @property
    def can_be_undone(self) -> bool:
        return self.changed

    @property
    def undone_in_its_tab(self) -> bool:
        """Whether Undo in the Edit menu has taken the merge back."""
        return self._step is not None and self._step.result is None

    @property
    def name(self) -> str:
        """Our document's name, ready for the middle of a sentence."""
        return quoted(self.after.name, "your copy")

    def undo(self) -> None:
        """Take the merge back, and leave whatever has been changed since."""
        if self.changed and not self._undone and not self.undone_in_its_tab:
            self._change_ours(self.after, self.before)
            self._undone = True

    def redo(self) -> None:
        if self._undone:
            self._change_ours(self.before, self.after)
            self._undone = False

    def compare(self) -> "CopyMerge":
        """Merge again as if there were no common version, so that every difference is offered."""
        return CopyMerge(self._workspace, self._ours, replace(self.copy, kinship=UNRELATED))

    def _find_ours(self) -> OpenTab | Path:
        """Return where our document is now. It may have been opened, closed or renamed."""
        lookup = self._workspace.lookup
        if not isinstance(self._ours, Path) and self._ours in self._workspace.open_tabs:
            return self._ours
        path = self._ours if isinstance(self._ours, Path) else self._ours.path
        if path is None or not path.exists():
            path = next(iter(lookup.files_like(self.copy.document)), path)
        if path is None:
            raise HerofolioError("It has been closed without being saved.")
        return lookup.tab_for(path) or path

    def _change_ours(self, old: Document, new: Document) -> None:
        """Change our document, as it is now, in the way that `old` differs from `new`."""

        def change(now: Document) -> Document:
            if now.id != old.id:
                raise HerofolioError(f"{self.name} isn't in that file any more.")
            return edits.put(replay(old, new, now), "ancestry", new.ancestry)

        if not isinstance(place := self._find_ours(), Path):
            place.document.edit(change)
            place.autosave.flush()
            return
        services = self._workspace.services
        # The file object of the merge itself can also take back the ancestors that came with it.
        if not self._file or self._file.path != place or self._file.look(closely=True):
            self._file = DocumentFile.open(services.home, place, services.games)
        self._file.write(change(self._file.saved), place)
        services.catalogue.refresh_now()


def undo_merges(merges: Sequence[CopyMerge]) -> None:
    """Take the merges back, the last one first."""
    for merge in reversed(merges):
        merge.undo()
