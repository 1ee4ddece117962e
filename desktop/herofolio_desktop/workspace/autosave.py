"""Keeps a document safe without being asked: in its file, or else in a draft.

The disk is touched on another thread, so that a slow one never holds up typing.
"""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from herofolio_desktop.library.kept_file import Changed, KeptFile, Trouble, Unusable
from herofolio_desktop.library.meeting import Ask, Copy, Outcome, meet, never_ask
from herofolio_desktop.library.recovery import drop_draft, keep_draft
from herofolio_desktop.workspace.services import Services
from herofolio_forms.binding.document import OpenDocument
from herofolio_forms.binding.timeline import UndoStep
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.character import Character
from herofolio_rules.errors import HerofolioError

_EVERY_MS = 700


@dataclass(frozen=True)
class OutsideChange:
    """What became of a change that something else made to the file."""

    outcome: Outcome
    # The document as it was until then.
    before: Character


class Autosave(QObject):
    # The file, or the trouble with it, has changed.
    changed = Signal()
    # The file changed, and the document has caught up with it. Carries an `OutsideChange`.
    caught_up = Signal(object)
    _finished = Signal()

    def __init__(
        self,
        services: Services,
        document: OpenDocument[Any],
        file: KeptFile,
        for_library: bool,
        find_in_library: Callable[[], Path | None],
    ) -> None:
        """`for_library` makes a character without a file get one there at its first edit.

        `find_in_library` gives another file there that holds this document, if there is one.
        """
        super().__init__(document)
        self._home, self._library, self._worker = services.home, services.library, services.worker
        self._document, self.file, self._for_library = document, file, for_library
        self._find_in_library = find_in_library
        self.trouble: Trouble | None = None
        self._draft = services.new_draft()
        self._drafted: Character | None = None
        # A change to the file that needs the player, and the document that it conflicts with.
        self._undecided: tuple[Changed, Character] | None = None
        # The file was found by its id, so what it holds may not have been made from ours.
        self._found_by_id = False
        self._asking = False
        self._job: Future[Trouble | None] | None = self._worker.submit(self._opened)
        self._finished.connect(self.wait)
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        self.automatic = self._is_automatic()

    @property
    def character(self) -> Character:
        character: Character = self._document.character
        return character

    @property
    def pending(self) -> bool:
        """Whether the document has anything that its file lacks."""
        return self.character != self.file.saved or isinstance(self.trouble, Unusable)

    @property
    def safe(self) -> bool:
        """Whether the document would outlive the program, in its file or in a draft."""
        return not self.pending or self._drafted is self.character

    def wait(self) -> None:
        if self._job:
            job, self._job = self._job, None
            self._face(job.result())

    def flush(self) -> None:
        """Do now what the timer would."""
        self.wait()
        trouble = self._work(self.character)
        self._face(trouble)
        if trouble and not self.trouble:  # It was merged or followed, and can be written now.
            self._face(self._work(self.character))

    def save(self, path: Path | None = None) -> Trouble | None:
        """Write to `path`, or else to the document's own file, or else to the library."""
        self.wait()
        if path is None:
            self._face(self.file.look(closely=True))
            if self.trouble and not (isinstance(self.trouble, Unusable) and self.trouble.gone):
                return self.trouble
        if failure := self._write(self.file, self.character, path):
            return failure
        self._after_saving()
        return None

    def save_as_another(self, path: Path) -> Trouble | None:
        """Write to `path` with a new id, and go on as that. The original stays as it is."""
        self.flush()
        self.file.keep_version()
        another = edits.with_new_id(self.character)
        file = KeptFile(self._home, another, None, b"")
        if failure := self._write(file, another, path):
            return failure
        self.file, self.trouble = file, None
        self._document.take_identity(another.id)
        self._after_saving()
        return None

    def for_sending(self) -> Character:
        """Return the document with its ancestry, as a version that later saves descend from."""
        self.wait()
        return self.file.share(self.character)

    def merge(self, copy: Copy, ask: Ask) -> tuple[Outcome, UndoStep[Character] | None]:
        """Merge `copy` into the document. If that changes it, it is one step that can be undone."""
        self.flush()
        ours = self.character
        outcome, merged = self._meet(ours, copy, ask)
        if outcome.settled and self.character is not ours:
            return self.merge(copy, ask)  # Another copy came in while the player was deciding.
        step = None
        if outcome is Outcome.MERGED:
            self.file.keep_both_sides(ours, copy)
            step = self._take(merged)
        elif outcome.settled:
            self.file.keep_received(copy)
        self.flush()
        self.file.keep_version()  # So that the newest version is ours, and not what came in.
        return outcome, step

    def resolve(self, ask: Ask) -> None:
        """Merge the change that something else made to the file, with the player's decisions."""
        self.flush()
        if isinstance(change := self.trouble, Changed):
            self._catch_up(change, ask)
            self.flush()

    def moved(self, path: Path) -> None:
        self.file.moved(path)
        self.automatic = self._is_automatic()
        self.changed.emit()

    def stop(self) -> None:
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

    def _tick(self) -> None:
        if not self._asking and (self._job is None or self._job.done()):
            self.wait()
            self._job = self._worker.submit(self._work_aside, self.character)

    def _opened(self) -> Trouble | None:
        self.file.keep_version(as_found=True)
        return self.file.look()

    def _work_aside(self, character: Character) -> Trouble | None:
        try:
            return self._work(character)
        finally:
            self._finished.emit()

    def _work(self, character: Character) -> Trouble | None:
        due = self.automatic and (character != self.file.saved or self.file.lacks_ancestry)
        trouble = self.file.look(closely=due)
        if due and trouble is None:
            trouble = self._write(self.file, character, None)
        self._keep_draft(
            character if isinstance(trouble, Unusable) or character != self.file.saved else None
        )
        return trouble

    def _write(self, file: KeptFile, character: Character, path: Path | None) -> Unusable | None:
        try:
            file.write(character, path or file.path or self._library.new_path(character.name))
        except HerofolioError as error:
            return Unusable(str(error))
        return None

    def _keep_draft(self, character: Character | None) -> None:
        if character is self._drafted:
            return
        # If even this fails, the character stays marked as unsaved, and we try again.
        with suppress(HerofolioError):
            if character:
                data = files.to_bytes(self.file.stamp_draft(character))
                keep_draft(self._draft, character.name, self.file.path, data)
            else:
                drop_draft(self._draft)
            self._drafted = character

    def _face(self, trouble: Trouble | None) -> None:
        """Deal with what a look at the file has found, as far as that needs no decision."""
        if isinstance(trouble, Unusable) and trouble.misplaced and self._follow():
            trouble = self.file.look(closely=True)
        if isinstance(trouble, Changed) and self._undecided != (trouble, self.character):
            self._undecided = (trouble, self.character)
            # Unless both can't be put in the history first: then the player is asked.
            with suppress(HerofolioError):
                if self._catch_up(trouble, never_ask):
                    trouble = None
        if trouble is None:
            self._undecided, self._found_by_id = None, False
        self.trouble = trouble
        self.changed.emit()

    def _follow(self) -> bool:
        """Go on in the file's new name, if something else has renamed it."""
        path = self.file.renamed_to()
        if path is None and self.automatic:
            path = self._find_in_library()
            self._found_by_id = path is not None
        if path:
            self.moved(path)
        return path is not None

    def _catch_up(self, change: Changed, ask: Ask) -> bool:
        """Merge what the file holds now into the document. Returns whether that was done."""
        ours = self.character
        origin = None if self._found_by_id else self.file.saved
        copy = Copy(change.theirs, "the file on disk", likely_origin=origin)
        outcome, merged = self._meet(ours, copy, ask)
        if not outcome.settled:
            return False
        merged = edits.put(merged, "id", change.theirs.id)
        only_reloaded = ours == self.file.saved and merged == change.theirs and not self.trouble
        joined = outcome is Outcome.MERGED and not only_reloaded
        if joined:
            self.file.keep_both_sides(ours, copy)
        self.file.accept(change, descend=outcome is not Outcome.OLDER)
        if ours.id != change.theirs.id:
            self._document.take_identity(change.theirs.id)
            ours = self.character
        if joined:
            self.file.adopt(merged)
        if outcome is Outcome.MERGED:
            self._document.edit(lambda _: merged)
        self.trouble = None
        self.caught_up.emit(OutsideChange(outcome, ours))
        return True

    def _meet(self, ours: Character, copy: Copy, ask: Ask) -> tuple[Outcome, Character]:
        """The document must hold still while the player decides, so the file isn't looked at."""
        self._asking = True
        try:
            result = meet(self.file.stamp(ours), copy, self.file.past(copy), ask)
        finally:
            self._asking = False
        return result.outcome, result.document

    def _take(self, merged: Character) -> UndoStep[Character] | None:
        if merged == self.character:
            self.file.adopt(merged)
            return None
        files.to_bytes(merged)  # Raises if the two together are over a limit.
        self._document.edit(lambda _: merged)
        return self._document.timeline.last
