"""Choosing how a sheet is printed, beside a preview of it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QWidget

from herofolio_desktop import dialogs, output
from herofolio_desktop.games import GAMES
from herofolio_desktop.jobs import Job
from herofolio_desktop.preview import Preview
from herofolio_desktop.renderer import Renderer
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import Dropdown, OptionCard
from herofolio_forms.kit.layout import captioned, column, fill, row, scrolling
from herofolio_forms.theme import GAP, em
from herofolio_sheets.paper import Paper

_LAYOUTS = (
    ("Letter", "8.5 × 11 in.", Paper.LETTER, False),
    (
        "Half-letter, two to a page",
        "On letter paper, with a line to cut along.",
        Paper.HALF_LETTER,
        True,
    ),
    ("Half-letter", "For paper that is already 5.5 × 8.5 in.", Paper.HALF_LETTER, False),
)


class PrintDialog(dialogs.Dialog):
    def __init__(
        self,
        parent: QWidget,
        renderer: Renderer,
        job: Job,
        suggestion: Path,
        inputs: Sequence[Path] = (),
    ) -> None:
        blank = isinstance(job.subjects[0], str)
        super().__init__(parent, "Print a blank sheet" if blank else "Print")
        self.job, self._suggestion, self._inputs = job, suggestion, inputs
        self.preview = Preview(renderer)
        self._layouts = {
            (paper, two_up): OptionCard(
                title,
                hint,
                partial(self._lay_out, paper, two_up),
            )
            for title, hint, paper, two_up in _LAYOUTS
        }
        self._guide = OptionCard(
            "Add the creation guide",
            "One page of steps and prices, for making a character with a pencil.",
            lambda: self._show(replace(self.job, guide=not self.job.guide)),
            switch=True,
        )
        choices = [captioned("Paper", column(*self._layouts.values()))]
        if blank:
            games = Dropdown(
                "Game", lambda i: self._show(replace(self.job, subjects=(list(GAMES)[i],)))
            )
            games.offer([game.title for game in GAMES.values()])
            games.setCurrentIndex(list(GAMES).index(str(job.subjects[0])))
            choices = [captioned("Game", games), *choices, column(self._guide)]
        heading = label(self.windowTitle(), "title")
        body = scrolling(column(heading, *choices, None, gap=2 * GAP, margins=3 * GAP))
        buttons = row(
            button("Cancel", self.reject),
            None,
            button("Export PDF", self._export),
            dialogs.main_button(button("Print", self._print, "printer")),
            margins=(3 * GAP, 2 * GAP),
        )
        side = column((body, 1), buttons, gap=0)
        side.setFixedWidth(em(26))
        fill(QHBoxLayout(self), side, (self.preview, 1), gap=0)
        self.resize(self.screen().availableSize().boundedTo(parent.window().size()) * 0.94)
        self.resize(min(self.width(), em(62)), self.height())
        self._show(job)

    def _lay_out(self, paper: Paper, two_up: bool) -> None:
        self._show(replace(self.job, paper=paper, two_up=two_up))

    def _show(self, job: Job) -> None:
        self.job = job
        for layout, card in self._layouts.items():
            card.display(layout == (job.paper, job.two_up))
        self._guide.display(job.guide)
        self.preview.pages.show_job(job)

    def _export(self) -> None:
        if output.export(self, self.job, self._suggestion, self._inputs):
            self.accept()

    def _print(self) -> None:
        if output.to_printer(self, self.job, self._suggestion, self._inputs):
            self.accept()
