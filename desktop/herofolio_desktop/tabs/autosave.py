"""Keeps a document safe without being asked: in its file, or else in a draft.

The disk is touched on another thread, so that a slow one never holds up typing.
"""

from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from herofolio_desktop.library.kept_file import Changed, KeptFile, Trouble, Unusable
from herofolio_desktop.library.recovery import drop_draft, keep_draft
from herofolio_desktop.shell.services import Services
from herofolio_forms.document import Document
from herofolio_rules import files
from herofolio_rules.character import Character
from herofolio_rules.errors import HerofolioError

_EVERY_MS = 700


class Autosave(QObject):
    # The file, or the trouble with it, has changed.
    changed = Signal()
    # The file changed while nothing was pending, and was reloaded. Carries what we had.
    reloaded = Signal(object)
    _finished = Signal()

    def __init__(
        self, services: Services, document: Document[Any], file: KeptFile, for_library: bool
    ) -> None:
        """`for_library` makes a character without a file get one there at its first edit."""
        super().__init__(document)
        self._library, self._worker = services.library, services.worker
        self._document, self.file, self._for_library = document, file, for_library
        self.trouble: Trouble | None = None
        self._draft = services.new_draft()
        self._drafted: Character | None = None
        self._job: Future[Trouble | None] | None = self._worker.submit(self._opened)
        self._finished.connect(self.wait)
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        self.automatic = self._is_automatic()

    @property
    def pending(self) -> bool:
        """Whether the document has anything that its file lacks."""
        return self._document.character != self.file.saved or isinstance(self.trouble, Unusable)

    @property
    def safe(self) -> bool:
        """Whether the document would outlive the program, in its file or in a draft."""
        return not self.pending or self._drafted is self._document.character

    def wait(self) -> None:
        if self._job:
            job, self._job = self._job, None
            self._face(job.result())

    def flush(self) -> None:
        """Do now what the timer would."""
        self.wait()
        self._face(self._work(self._document.character))

    def save(self, path: Path | None = None) -> Trouble | None:
        """Write to `path`, or else to the document's own file, or else to the library."""
        self.wait()
        if path is None:
            self._face(self.file.look(closely=True))
            if self.trouble and not (isinstance(self.trouble, Unusable) and self.trouble.gone):
                return self.trouble
        if failure := self._write(self._document.character, path):
            return failure
        self.automatic = self._is_automatic()
        self.file.keep_version()
        self.flush()
        return None

    def resolve(self, *, keep_mine: bool) -> None:
        """Settle a conflict. Whichever version loses is in the history."""
        self.wait()
        if isinstance(change := self.trouble, Changed):
            loser = change.data if keep_mine else files.to_bytes(self._document.character)
            self.file.versions.keep(loser, pinned=True)
            self.file.accept(change)
            self.trouble = None
            if keep_mine:
                self.save()
            else:
                self._document.edit(lambda _: change.theirs)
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

    def _tick(self) -> None:
        if self._job is None or self._job.done():
            self.wait()
            self._job = self._worker.submit(self._work_aside, self._document.character)

    def _opened(self) -> None:
        self.file.keep_version(as_found=True)

    def _work_aside(self, character: Character) -> Trouble | None:
        try:
            return self._work(character)
        finally:
            self._finished.emit()

    def _work(self, character: Character) -> Trouble | None:
        due = self.automatic and character != self.file.saved
        trouble = self.file.look(closely=due)
        if due and trouble is None:
            trouble = self._write(character, None)
        self._keep_draft(
            character if isinstance(trouble, Unusable) or character != self.file.saved else None
        )
        return trouble

    def _write(self, character: Character, path: Path | None) -> Unusable | None:
        try:
            self.file.write(
                character, path or self.file.path or self._library.new_path(character.name)
            )
        except HerofolioError as error:
            return Unusable(str(error))
        return None

    def _keep_draft(self, character: Character | None) -> None:
        if character is self._drafted:
            return
        # If even this fails, the character stays marked as unsaved, and we try again.
        with suppress(HerofolioError):
            if character:
                keep_draft(self._draft, character.name, self.file.path, files.to_bytes(character))
            else:
                drop_draft(self._draft)
            self._drafted = character

    def _face(self, trouble: Trouble | None) -> None:
        ours = self._document.character
        if isinstance(change := trouble, Changed) and ours in (self.file.saved, change.theirs):
            # Unless ours can't be put in the history first: then the player must choose.
            with suppress(HerofolioError):
                self.file.accept(change)
                trouble = None
                if ours != change.theirs:
                    self._document.edit(lambda _: change.theirs)
                    self.reloaded.emit(ours)
        self.trouble = trouble
        self.changed.emit()
