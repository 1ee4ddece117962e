"""A job's way out of the window: to a PDF file, or to a printer."""

import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, Signal
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs import file_dialogs, messages
from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.jobs import Job
from herofolio_desktop.library.closed_files import record_sent
from herofolio_desktop.names import with_extension
from herofolio_desktop.overwriting import write_pdf
from herofolio_desktop.print_centre import printers
from herofolio_desktop.print_centre.renderer import Renderer
from herofolio_desktop.print_centre.task_runner import TaskRunner
from herofolio_desktop.print_centre.tasks import Failed, Finished, Task
from herofolio_desktop.print_centre.ticket import (
    BOTH_FACES,
    Media,
    PageFace,
    Ticket,
    ToFile,
    fit_together,
)
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Document
from herofolio_rules.errors import HerofolioError

# The last page that a dialog offers, when the preview hasn't counted them yet.
_MOST_PAGES = 9999
# A character, or the id of a game for its blank sheet.
_Subject = Character | str


class PrintServices(Protocol):
    """The part of the window's services that printing uses."""

    games: GameRegistry
    home: Path
    # Where the last file dialog was.
    folder: Path

    @property
    def renderer(self) -> Renderer: ...

    def tell(self, message: str) -> None: ...

    def for_sending(self, document: Document) -> Document:
        """Return `document` with its ancestry."""


class _Answer(StrEnum):
    CANCEL = "Cancel"
    EXPORT = "Export PDF"
    OTHER_PAPER = "Use that paper"


class Output(QObject):
    """Exports and prints. Each of its methods returns whether the job was finished."""

    # A long job's TaskProgress, and None when it has ended.
    progressed = Signal(object)

    def __init__(
        self,
        screen: QWidget,
        services: PrintServices,
        suggestion: Path,
        inputs: Sequence[Path] = (),
    ) -> None:
        """`inputs` are the files that the job was read from, which a PDF must not replace."""
        super().__init__()
        self._screen, self._services = screen, services
        self._suggestion, self._inputs = suggestion, inputs
        self._running: TaskRunner | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None

    def cancel(self) -> None:
        if self._running:
            self._running.cancel()

    def export(self, job: Job, path: Path | None = None) -> bool:
        """Write the job as a PDF, to `path` or else to where the player says."""
        if path is None:
            path = file_dialogs.file_to_write(self._screen, "Export PDF", "PDF", self._suggestion)
        if path is None:
            return False
        job = replace(job, subjects=with_ancestry(self._services, job.subjects))
        try:
            if not (sheets := self._make_pdf(job)):
                return False
            note = write_pdf(path, sheets.pdf, self._inputs, self._services.games)
        except HerofolioError as error:
            messages.say(self._screen, "The PDF wasn't saved", str(error))
            return False
        keep_exported_versions(self._services, job.subjects)
        self._services.folder = path.parent
        self._services.tell(f"Saved {path.name}. {note}" if note else f"Saved {path.name}")
        if sheets.warnings:
            warnings = "\n".join(sheets.warnings)
            messages.say(self._screen, "The PDF is saved, with a warning", warnings)
        return True

    def to_printer(
        self, job: Job, faces: frozenset[PageFace] = BOTH_FACES, pages: int | None = None
    ) -> bool:
        """Print, or offer the PDF where that fails. `pages` is how many it has, if known."""
        if not QPrinterInfo.availablePrinterNames():
            return self._offer_export(job, "No printer was found")
        try:
            with closing(TaskRunner(self._services.games)) as runner:
                choice = self._ask(job, faces, pages or _MOST_PAGES)
                if isinstance(choice, Ticket):
                    return self._print(runner, job, choice)
        except HerofolioError as error:
            return self._offer_export(job, "Nothing was printed", str(error))
        return choice is not None and self._to_file(job, choice.path)

    def _ask(self, job: Job, faces: frozenset[PageFace], pages: int) -> Ticket | ToFile | None:
        if sys.platform == "win32":
            from herofolio_desktop.print_centre import windows_dialog

            return windows_dialog.ask(self._screen, job, faces, pages)
        if sys.platform == "darwin":
            from herofolio_desktop.print_centre import mac_dialog

            return mac_dialog.ask(self._screen, job, faces)
        from herofolio_desktop.print_centre import linux_dialog

        return linux_dialog.ask(self._screen, job, faces, pages, self._suggestion)

    def _to_file(self, job: Job, typed: Path | None) -> bool:
        """The print dialog has only asked about replacing the name as it was typed."""
        path = typed and with_extension(typed, ".pdf")
        if path and path != typed and os.path.lexists(path):
            path = file_dialogs.file_to_write(self._screen, "Export PDF", "PDF", path)
            return path is not None and self.export(job, path)
        return self.export(job, path)

    def _print(self, runner: TaskRunner, job: Job, ticket: Ticket) -> bool:
        # Let the screen repaint where the dialog was, before the server is asked about papers.
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        printer = QPrinterInfo.printerInfo(ticket.printer)
        if not (media := ticket.media or self._media(printer, job)):
            return False
        job, ticket = fit_together(job, replace(ticket, media=media))
        if not self._run(runner, Task(job, ticket, self._suggestion.stem)):
            return False
        self._services.tell(f"Sent to {printer.description() or ticket.printer}")
        return True

    def _media(self, printer: QPrinterInfo, job: Job) -> Media | None:
        """The job's paper, or else the printer's usual one if the player agrees."""
        if media := printers.media_for(printer, job.printer_paper):
            return media
        usual = printers.media_of(printer.defaultPageSize())
        answer = messages.ask(
            self._screen,
            f"This printer doesn't take {job.printer_paper.label}",
            f"The sheets can be laid out for its usual paper, {usual.label}.",
            _Answer.CANCEL,
            _Answer.OTHER_PAPER,
        )
        return usual if answer is _Answer.OTHER_PAPER else None

    def _make_pdf(self, job: Job) -> Finished | None:
        """Make the PDF, in another process unless it is one sheet, which is done sooner."""
        if len(job.subjects) == 1:
            with messages.busy():
                sheets = job.render(self._services.games)
            return Finished(sheets.pdf, sheets.warnings)
        with closing(TaskRunner(self._services.games)) as runner:
            return self._run(runner, Task(job))

    def _run(self, runner: TaskRunner, task: Task) -> Finished | None:
        """Returns None if the task was cancelled."""
        runner.progressed.connect(self.progressed)
        self._running = runner
        try:
            outcome = runner.run(task)
        finally:
            self._running = None
            self.progressed.emit(None)
        if isinstance(outcome, Failed):
            raise HerofolioError(outcome.reason)
        return outcome

    def _offer_export(self, job: Job, title: str, reason: str = "") -> bool:
        offer = "You can export a PDF, and print that anywhere at “actual size”."
        words = f"{reason}\n\n{offer}" if reason else offer
        answer = messages.ask(self._screen, title, words, _Answer.CANCEL, _Answer.EXPORT)
        return answer is _Answer.EXPORT and self.export(job)


def with_ancestry(services: PrintServices, subjects: Iterable[_Subject]) -> tuple[_Subject, ...]:
    """Have each character name its ancestors, so that its sheet can be merged if it comes back."""
    stamped = []
    for subject in subjects:
        if isinstance(subject, Character):
            subject = edits.revised(subject, ancestry=services.for_sending(subject).ancestry)
        stamped.append(subject)
    return tuple(stamped)


def keep_exported_versions(services: PrintServices, subjects: Iterable[_Subject]) -> None:
    """Keep for good each version that went out as a PDF."""
    for subject in subjects:
        if isinstance(subject, Character) and subject.id:
            # The PDF is written, and it carries a version of its own to merge from.
            with suppress(HerofolioError):
                record_sent(services.home, subject, None)
