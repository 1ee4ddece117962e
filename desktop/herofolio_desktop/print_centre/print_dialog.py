"""The print screen: every way to print a sheet, beside a preview of it."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QWidget

from herofolio_desktop.jobs import Job
from herofolio_desktop.print_centre import printing
from herofolio_desktop.print_centre.output import Output
from herofolio_desktop.print_centre.preview import Preview
from herofolio_desktop.print_centre.print_choices import PrintChoices
from herofolio_desktop.shell import dialogs
from herofolio_desktop.shell.services import Services
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.layout import column, fill, flow, row, scrolling
from herofolio_forms.lengths import GAP, em

_FOLDING = "Print on both sides, flipping on the short edge, and fold the stack down the middle."
_ONE_SIDE = (
    "If your printer does one side only: print the fronts, turn the stack over from left to "
    "right, put it back in, and print the backs."
)


class PrintDialog(dialogs.Dialog):
    def __init__(
        self,
        parent: QWidget,
        services: Services,
        job: Job,
        suggestion: Path,
        inputs: Sequence[Path] = (),
    ) -> None:
        blank = isinstance(job.subjects[0], str)
        super().__init__(parent, "Print a blank sheet" if blank else "Print")
        self._output = Output(self, services, suggestion, inputs)
        one_side = flow(
            button("Print the fronts", lambda: self._print_one_side(printing.FRONTS), "printer"),
            button("Print the backs", lambda: self._print_one_side(printing.BACKS), "printer"),
        )
        how = (label(_FOLDING), label(_ONE_SIDE, "small"), one_side)
        self.preview = Preview(services.renderer)
        self._choices = PrintChoices(job, self._show, column(*how, margins=12, look="banner"))
        heading = label(self.windowTitle(), "title")
        body = column(heading, self._choices, None, gap=12, margins=(3 * GAP, 2 * GAP, 2 * GAP, 0))
        buttons = row(
            button("Cancel", self.reject),
            None,
            button("Export PDF", self._export),
            go := dialogs.main_button(button("Print", self._print, "printer")),
            margins=(3 * GAP, 12, 2 * GAP, 12),
        )
        side = column((scrolling(body), 1), buttons, gap=0)
        self.resize(self.room * 0.96)
        self.resize(min(self.width(), em(72)), self.height())
        side.setFixedWidth(max(min(em(30), self.width() // 2), buttons.sizeHint().width()))
        fill(QHBoxLayout(self), side, (self.preview, 1), gap=0)
        self._show(job)
        go.setFocus()

    def _show(self, job: Job) -> None:
        self.job = job
        self._choices.display(job)
        self.preview.pages.show_job(job)

    def _export(self) -> None:
        if self._output.export(self.job):
            self.accept()

    def _print(self) -> None:
        if self._output.to_printer(self.job):
            self.accept()

    def _print_one_side(self, sides: slice) -> None:
        """The screen stays, for the other side."""
        self._output.to_printer(self.job, sides)
