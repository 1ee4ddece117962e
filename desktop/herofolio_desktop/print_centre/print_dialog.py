"""The print screen: every way to print a sheet, beside a preview of it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre.output import Output, PrintServices
from herofolio_desktop.print_centre.preview import Preview
from herofolio_desktop.print_centre.print_choices import PrintChoices
from herofolio_desktop.print_centre.progress import TaskProgress, TaskStage
from herofolio_desktop.print_centre.ticket import BOTH_FACES, PageFace
from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import button, label, named
from herofolio_forms.kit.layout import column, fill, flow, row, scrolling
from herofolio_forms.look.lengths import GAP, em
from herofolio_rules.documents.character import Character

_ONE_SIDE = (
    "If your printer does one side only: print the fronts, turn the stack over from left to "
    "right, put it back in, and print the backs."
)


class PrintDialog(Dialog):
    """It starts from `job`. The other arguments are those of `Output`."""

    def __init__(
        self,
        parent: QWidget,
        services: PrintServices,
        job: Job,
        suggestion: Path,
        inputs: Sequence[Path] = (),
    ) -> None:
        super().__init__(parent, "Print a blank sheet" if job.blank else "Print")
        self._output = Output(self, services, suggestion, inputs)
        self._services, self._suggestion, self._inputs = services, suggestion, inputs
        self._output.progressed.connect(self._show_progress)
        one_side = flow(
            button("Print the fronts", lambda: self._print_one_side(PageFace.FRONT), "printer"),
            button("Print the backs", lambda: self._print_one_side(PageFace.BACK), "printer"),
        )
        self._how_to_turn = label()
        how = (self._how_to_turn, label(_ONE_SIDE, "small"), one_side)
        self.preview = Preview(services.renderer)
        self._choices = PrintChoices(
            job, services.games, self._show, column(*how, margins=12, look="banner")
        )
        heading = row((label(self.windowTitle(), "title"), 1), *self._share_button(job))
        body = column(heading, self._choices, None, gap=12, margins=(3 * GAP, 2 * GAP, 2 * GAP, 0))
        self._stage = label("", "small")
        self._bar = named(QProgressBar(), "Progress")
        self._bar.setTextVisible(False)
        self._progress = column(self._stage, self._bar, gap=4, margins=(3 * GAP, 12, 2 * GAP, 0))
        self._progress.hide()
        self._cancel = button("Cancel", self.reject)
        self._export_button = button("Export PDF", self._export)
        self._print_button = main_button(button("Print", self._print, "printer"))
        buttons = row(
            self._cancel,
            None,
            self._export_button,
            self._print_button,
            margins=(3 * GAP, 12, 2 * GAP, 12),
        )
        side = column((scrolling(body), 1), self._progress, buttons, gap=0)
        self.resize(self.room * 0.96)
        self.resize(min(self.width(), em(72)), self.height())
        side.setFixedWidth(max(min(em(30), self.width() // 2), buttons.sizeHint().width()))
        fill(QHBoxLayout(self), side, (self.preview, 1), gap=0)
        self._show(job)
        self._print_button.setFocus()

    def reject(self) -> None:
        """While a job is being made, Cancel stops the job and leaves the screen open."""
        if self._output.busy:
            self._output.cancel()
        else:
            super().reject()

    def _share_button(self, job: Job) -> list[QWidget]:
        """Only the sheet of one character or opponent can go to a phone or a chat."""
        subject = job.subjects[0]
        if len(job.subjects) > 1 or isinstance(subject, str) or job.journal or job.summary:
            return []
        return [button("For a phone or a chat…", partial(self._share, subject), "share", "quiet")]

    def _share(self, character: Character) -> None:
        from herofolio_desktop.print_centre.share_dialog import ShareDialog

        ShareDialog(self, self._services, character, self.job, self._suggestion, self._inputs).run()

    def _show(self, job: Job) -> None:
        self.job = job
        self._choices.display(job)
        self._how_to_turn.setText(_how_to_turn(job))
        self.preview.pages.show_job(job)

    def _export(self) -> None:
        if self._output.export(self.job):
            self.accept()

    def _print(self) -> None:
        if self._output.to_printer(self.job, BOTH_FACES, self._page_count()):
            self.accept()

    def _print_one_side(self, face: PageFace) -> None:
        """The screen stays, for the other side."""
        self._output.to_printer(self.job, frozenset([face]), self._page_count())

    def _page_count(self) -> int | None:
        """None until the preview has drawn this job."""
        pages = self.preview.pages
        return pages.count if pages.drawn_job == self.job else None

    def _show_progress(self, progress: TaskProgress | None) -> None:
        starting = progress is not None and not self._progress.isVisible()
        self._progress.setVisible(progress is not None)
        self._cancel.setEnabled(progress is None or progress.stage is not TaskStage.HANDING_OVER)
        if starting:
            self._cancel.setFocus()
            announce(self, TaskStage.MAKING)
        for control in (self._choices, self._export_button, self._print_button):
            control.setEnabled(progress is None)
        if progress is None:
            self._print_button.setFocus()
        else:
            self._stage.setText(progress.stage)
            self._bar.setValue(round(progress.share * 100))


def _how_to_turn(job: Job) -> str:
    if job.booklet:
        return (
            "Print on both sides, flipping on the short edge, and fold the stack down the middle."
        )
    if job.two_up:
        return "Print on both sides, flipping on the short edge, and cut along the line."
    return "Print on both sides, flipping on the long edge."
