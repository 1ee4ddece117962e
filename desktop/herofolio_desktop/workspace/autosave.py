"""Keeps a document safe without being asked: in its file, or else in a draft.

The disk is touched on another thread, so that a slow one never holds up typing.
"""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from herofolio_desktop.library.copies import (
    AskAboutMerge,
    IncomingCopy,
    MergeOutcome,
    merge_copy,
    never_ask,
)
from herofolio_desktop.library.document_file import (
    DocumentFile,
    FileTrouble,
    OutsideChange,
    UnusableFile,
)
from herofolio_desktop.library.recovery import drop_draft, keep_draft
from herofolio_desktop.workspace.services import Services
from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.binding.timeline import UndoStep
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.document import Document
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record

_EVERY_MS = 700
# Saving slows the next key, so it waits for a pause in the typing, but not for long.
_PAUSE_SECONDS, _LOOK_AGAIN_MS, _MOST_SECONDS_BETWEEN = 0.12, 30, 1.3


@record
class CatchUp:
    """What became of a change that something else made to the file."""

    outcome: MergeOutcome
    # The document as it was until then.
    before: Document


class Autosave(QObject):
    """Saves one open document, and notices what else happens to its file.

    A file in the library is written a moment after each edit. Any other is written only when the
    player saves, and its edits go to a draft meanwhile.
    """

    # The file, or the trouble with it, has changed.
    changed = Signal()
    # The file changed, and the document has caught up with it. Carries an `CatchUp`.
    caught_up = Signal(object)
    _finished = Signal()

    def __init__(
        self,
        services: Services,
        document: OpenDocument[Any],
        file: DocumentFile,
        for_library: bool,
        find_in_library: Callable[[], Path | None],
    ) -> None:
        """`for_library` makes a document without a file get one there at its first edit.

        `find_in_library` gives another file there that holds this document, if there is one.
        """
        super().__init__(document)
        self._home, self._library, self._worker = services.home, services.library, services.worker
        self._games = services.games
        self._document: OpenDocument[Document] = document
        self.file, self._for_library = file, for_library
        self._find_in_library = find_in_library
        self.trouble: FileTrouble | None = None
        self._draft = services.new_draft()
        self._drafted: Document | None = None
        # A change to the file that needs the player, and the document that it conflicts with.
        self._undecided: tuple[OutsideChange, Document] | None = None
        # The file was found by its id, so what it holds may not have been made from ours.
        self._found_by_id = False
        self._asking = False
        self._job: Future[FileTrouble | None] | None = self._worker.submit(self._keep_as_opened)
        self._finished.connect(self.wait)
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        self._edited_at, self._ticked_at = 0.0, monotonic()
        document.changed.connect(self._note_edit)
        # Whether the document is written to its file without being asked.
        self.automatic = self._is_automatic()

    @property
    def _current(self) -> Document:
        return self._document.character

    @property
    def pending(self) -> bool:
        """Whether the document has anything that its file lacks."""
        return self._current != self.file.saved or isinstance(self.trouble, UnusableFile)

    @property
    def safe(self) -> bool:
        """Whether the document would outlive the program, in its file or in a draft."""
        return not self.pending or self._drafted is self._current

    def wait(self) -> None:
        """Let the other thread finish with the file, and deal with what it found."""
        if self._job:
            job, self._job = self._job, None
            self._handle(job.result())

    def flush(self) -> None:
        """Do now what the timer would."""
        self.wait()
        trouble = self._save_if_due(self._current)
        self._handle(trouble)
        if trouble and not self.trouble:  # It was merged or followed, and can be written now.
            self._handle(self._save_if_due(self._current))

    def save(self, path: Path | None = None) -> FileTrouble | None:
        """Write to `path`, or else to the document's own file, or else to the library."""
        self.wait()
        if path is None:
            self._handle(self.file.look(closely=True))
            only_gone = isinstance(self.trouble, UnusableFile) and self.trouble.gone
            if self.trouble and not only_gone:
                return self.trouble
        if failure := self._write(self.file, self._current, path):
            return failure
        self._after_saving()
        return None

    def save_as_another(self, path: Path) -> FileTrouble | None:
        """Write to `path` with a new id, and go on as that. The original stays as it is."""
        self.flush()
        self.file.keep_version()
        another = edits.with_new_id(self._current)
        file = DocumentFile(self._home, another, None, b"", self._games)
        if failure := self._write(file, another, path):
            return failure
        self.file, self.trouble = file, None
        self._document.take_identity(another.id)
        self._after_saving()
        return None

    def for_sending(self) -> Document:
        """Return the document with its ancestry, as a version that later saves descend from."""
        self.wait()
        return self.file.share(self._current)

    def merge(
        self, copy: IncomingCopy, ask: AskAboutMerge
    ) -> tuple[MergeOutcome, UndoStep[Document] | None]:
        """Merge `copy` into the document. If that changes it, it is one step that can be undone."""
        self.flush()
        ours = self._current
        outcome, merged = self._merge_with(ours, copy, ask)
        if outcome.succeeded and self._current is not ours:
            return self.merge(copy, ask)  # Another copy came in while the player was deciding.
        step = None
        if outcome is MergeOutcome.MERGED:
            self.file.keep_both_sides(ours, copy)
            step = self._take_merged(merged)
        elif outcome.succeeded:
            self.file.keep_received(copy)
        self.flush()
        self.file.keep_version()  # So that the newest version is ours, and not what came in.
        return outcome, step

    def resolve(self, ask: AskAboutMerge) -> None:
        """Merge the change that something else made to the file, with the player's decisions."""
        self.flush()
        if isinstance(change := self.trouble, OutsideChange):
            self._catch_up(change, ask)
            self.flush()

    def moved(self, path: Path) -> None:
        """Go on in `path`, which is the file's new name."""
        self.file.moved(path)
        self.automatic = self._is_automatic()
        self.changed.emit()

    def stop(self) -> None:
        """Keep a last version and drop the draft, because the tab is closing."""
        self._timer.stop()
        self.wait()
        self.file.keep_version()
        drop_draft(self._draft)

    def _is_automatic(self) -> bool:
        return self._library.holds(self.file.path) if self.file.path else self._for_library

    def _after_saving(self) -> None:
        self.automatic = self._is_automatic()
        # A file that was saved on purpose may well be passed on, without our knowing.
        self.file.share(self.file.saved)
        self.file.keep_version()
        self.flush()

    def _note_edit(self) -> None:
        self._edited_at = monotonic()

    def _tick(self) -> None:
        now = monotonic()
        if now - self._edited_at < _PAUSE_SECONDS and now - self._ticked_at < _MOST_SECONDS_BETWEEN:
            self._timer.setInterval(_LOOK_AGAIN_MS)
            return
        self._timer.setInterval(_EVERY_MS)
        self._ticked_at = now
        if not self._asking and (self._job is None or self._job.done()):
            self.wait()
            self._job = self._worker.submit(self._save_in_background, self._current)

    def _keep_as_opened(self) -> FileTrouble | None:
        self.file.keep_version(as_found=True)
        return self.file.look()

    def _save_in_background(self, document: Document) -> FileTrouble | None:
        try:
            return self._save_if_due(document)
        finally:
            self._finished.emit()

    def _save_if_due(self, document: Document) -> FileTrouble | None:
        due = self.automatic and (document != self.file.saved or self.file.lacks_ancestry)
        trouble = self.file.look(closely=due)
        if due and trouble is None:
            trouble = self._write(self.file, document, None)
        unsaved = isinstance(trouble, UnusableFile) or document != self.file.saved
        self._keep_draft(document if unsaved else None)
        return trouble

    def _write(
        self, file: DocumentFile, document: Document, path: Path | None
    ) -> UnusableFile | None:
        try:
            file.write(document, path or file.path or self._library.new_path(document.name))
        except HerofolioError as error:
            return UnusableFile(str(error))
        return None

    def _keep_draft(self, document: Document | None) -> None:
        """Write `document` as the draft, or with None, drop the draft."""
        if document is self._drafted:
            return
        # If even this fails, the document stays marked as unsaved, and we try again.
        with suppress(HerofolioError):
            if document:
                data = files.to_bytes(self.file.stamp_draft(document))
                keep_draft(self._draft, document.name, self.file.path, data)
            else:
                drop_draft(self._draft)
            self._drafted = document

    def _handle(self, trouble: FileTrouble | None) -> None:
        """Deal with what a look at the file has found, as far as that needs no decision."""
        if isinstance(trouble, UnusableFile) and trouble.misplaced and self._follow_rename():
            trouble = self.file.look(closely=True)
        if isinstance(trouble, OutsideChange) and self._undecided != (trouble, self._current):
            self._undecided = (trouble, self._current)
            # If the two sides can't be kept as earlier versions first, it is left to the player.
            with suppress(HerofolioError):
                if self._catch_up(trouble, never_ask):
                    trouble = None
        if trouble is None:
            self._undecided, self._found_by_id = None, False
        self.trouble = trouble
        self.changed.emit()

    def _follow_rename(self) -> bool:
        """Go on in the file's new name, if something else has renamed it."""
        path = self.file.renamed_to()
        if path is None and self.automatic:
            path = self._find_in_library()
            self._found_by_id = path is not None
        if path:
            self.moved(path)
        return path is not None

    def _catch_up(self, change: OutsideChange, ask: AskAboutMerge) -> bool:
        """Merge what the file holds now into the document. Returns whether that was done."""
        ours = self._current
        origin = None if self._found_by_id else self.file.saved
        copy = IncomingCopy(change.theirs, "the file on disk", likely_origin=origin)
        outcome, merged = self._merge_with(ours, copy, ask)
        if not outcome.succeeded:
            return False
        merged = edits.put(merged, "id", change.theirs.id)
        only_reloaded = ours == self.file.saved and merged == change.theirs and not self.trouble
        joined = outcome is MergeOutcome.MERGED and not only_reloaded
        if joined:
            self.file.keep_both_sides(ours, copy)
        self.file.accept(change, descend=outcome is not MergeOutcome.OLDER)
        if ours.id != change.theirs.id:
            self._document.take_identity(change.theirs.id)
            ours = self._current
        if joined:
            self.file.adopt(merged)
        if outcome is MergeOutcome.MERGED:
            self._document.edit(lambda _: merged)
        self.trouble = None
        self.caught_up.emit(CatchUp(outcome, ours))
        return True

    def _merge_with(
        self, ours: Document, copy: IncomingCopy, ask: AskAboutMerge
    ) -> tuple[MergeOutcome, Document]:
        """The document must hold still while the player decides, so the file isn't looked at."""
        self._asking = True
        try:
            result = merge_copy(self.file.stamp(ours), copy, self.file.past(copy), ask)
        finally:
            self._asking = False
        return result.outcome, result.document

    def _take_merged(self, merged: Document) -> UndoStep[Document] | None:
        if merged == self._current:
            self.file.adopt(merged)
            return None
        files.to_bytes(merged)  # Raises if the two together are over a limit.
        self._document.edit(lambda _: merged)
        return self._document.timeline.last
