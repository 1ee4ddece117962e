"""The choices on the print screen, each of which makes another job."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame, QPushButton, QVBoxLayout, QWidget

from herofolio_desktop.games import GAMES
from herofolio_desktop.jobs import Job
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import Dropdown, OptionCard, Stepper
from herofolio_forms.kit.layout import Grid, captioned, column, fill, flow, row
from herofolio_forms.look.lengths import GAP
from herofolio_rules import limits
from herofolio_sheets.paper import Paper

_NOT_IN_A_BOOKLET = "A booklet can't be fillable: it is in folding order, for printing only."


class PrintChoices(QFrame):
    def __init__(self, job: Job, changed: Callable[[Job], None], turning: QWidget) -> None:
        """`turning` says how to print on both sides, and shows when that is chosen."""
        super().__init__()
        self._job, self._changed = job, changed
        self._watchers: list[Callable[[], object]] = []
        self._blank, self._cards = job.blank, job.opponents_only
        style = captioned("Style", column(*self._styles(), gap=0))
        parts = [*self._what(), self._paper(), turning, style]
        if not self._blank:
            parts.append(self._inside())
        self._watchers.append(lambda: turning.setVisible(self._job.two_sided))
        fill(QVBoxLayout(self), *parts, gap=2 * GAP)

    def display(self, job: Job) -> None:
        self._job = job
        for watcher in self._watchers:
            watcher()

    def _set(self, **changes: Any) -> None:
        job = replace(self._job, **changes)
        if job.blank and job.fillable:
            job = replace(job, subjects=job.subjects[: limits.FILLABLE_SHEETS])
        self._changed(job)

    def _what(self) -> list[QWidget]:
        if self._blank:
            return [
                self._blanks(),
                self._switch(
                    "guide", "Add the creation guide", "One page of steps and prices, for a pencil."
                ),
            ]
        if self._cards:
            return []
        # A journal hides the switch for the whole character, so it must not stay on unseen.
        journal = self._chip("Journal", journal=True, whole_character=False)
        chips = flow(self._chip("Sheet", journal=False), journal)
        what = captioned("What to print", chips)
        summary = self._switch(
            "summary", "Add a summary for the GM", "Everyone's numbers, side by side on one page."
        )
        return [what, summary] if len(self._job.subjects) > 1 else [what]

    def _blanks(self) -> QWidget:
        def choose(game: object, count: int) -> None:
            self._set(subjects=(game,) * max(1, min(count, limits.COPIES)))

        games = Dropdown("Game", lambda index: choose(list(GAMES)[index], len(self._job.subjects)))
        games.offer([game.title for game in GAMES.values()])
        games.setCurrentIndex(list(GAMES).index(str(self._job.subjects[0])))
        copies = Stepper("Copies", lambda n, _: choose(self._job.subjects[0], n), 1, limits.COPIES)
        self._watchers.append(lambda: copies.display(len(self._job.subjects)))
        most = label(f"One PDF holds up to {limits.FILLABLE_SHEETS} fillable sheets.", "small")
        self._watchers.append(lambda: most.setVisible(self._job.fillable))
        return column(row((captioned("Game", games), 1), captioned("Copies", copies), gap=12), most)

    def _paper(self) -> QWidget:
        wholes = (Paper.LETTER, Paper.A4)
        chips = flow(*map(self._family, wholes))
        parts = [chips, *map(self._layouts, wholes)]
        if not self._cards:
            hint = "Each character starts on a new leaf. A spare back is for notes."
            both_sides = self._switch("both_sides", "Both sides", hint)
            self._watchers.append(lambda: both_sides.setVisible(not self._job.booklet))
            parts.append(both_sides)
        return captioned("Paper", column(*parts))

    def _family(self, whole: Paper) -> QWidget:
        def choose() -> None:
            self._set(paper=whole.half if self._job.paper.small else whole)

        return self._checked(
            button(whole.label, choose, look="chip"), lambda: self._job.paper.whole is whole
        )

    def _layouts(self, whole: Paper) -> QWidget:
        half = whole.half

        def layout(
            title: str, hint: str, paper: Paper, two_up: bool = False, booklet: bool = False
        ) -> QWidget:
            def choose() -> None:
                fillable = self._job.fillable and not booklet
                self._set(paper=paper, two_up=two_up, booklet=booklet, fillable=fillable)

            card, wanted = OptionCard(title, hint, choose), (paper, two_up, booklet)
            self._watchers.append(
                lambda: card.display(
                    wanted == (self._job.page, self._job.two_up, self._job.booklet)
                )
            )
            return card

        cards = Grid(
            layout("Full page", f"One to a page of {whole.label}", whole),
            layout("Booklet", f"Folds to {half.label}", half, booklet=True),
            layout("Two to a page", f"Cuts to {half.label}", half, two_up=True),
            layout(half.label, "For paper of that size", half),
            columns=2,
            least=11,
        )
        self._watchers.append(lambda: cards.setVisible(self._job.paper.whole is whole))
        return cards

    def _styles(self) -> list[QWidget]:
        ink = self._switch("ink_saver", "Ink saver", "No fills and no colour.")
        if self._cards:
            return [ink]
        fillable = self._switch(
            "fillable", "Fillable", "Type into it on a tablet, and open it here again."
        )
        why = label(_NOT_IN_A_BOOKLET, "small")
        self._watchers.append(lambda: fillable.setVisible(not self._job.booklet))
        self._watchers.append(lambda: why.setVisible(self._job.booklet))
        why.setContentsMargins(0, GAP, 0, 0)
        if self._blank:
            return [ink, fillable, why]
        pencil = self._switch("pencil", "Pencil mode", "What will change is faint, or left empty.")
        return [ink, pencil, fillable, why]

    def _inside(self) -> QWidget:
        """What an exported PDF carries. A journal carries nothing, and nor does a printer's job."""
        carry = self._switch(
            "carry",
            "Keep the character inside",
            "It opens in Herofolio, with what the sheet shows.",
        )
        whole = self._switch(
            "whole_character",
            "Keep the whole character",
            "Even what isn't on the sheet, such as the journal. Whoever has the PDF can read it.",
        )
        inside = captioned("In an exported PDF", column(carry, whole, gap=0))
        self._watchers.append(lambda: whole.setVisible(self._job.carry))
        self._watchers.append(lambda: inside.setVisible(not self._job.journal))
        return inside

    def _switch(self, key: str, title: str, hint: str) -> QWidget:
        card = OptionCard(
            title, hint, lambda: self._set(**{key: not getattr(self._job, key)}), switch=True
        )
        self._watchers.append(lambda: card.display(getattr(self._job, key)))
        return card

    def _chip(self, title: str, **changes: Any) -> QWidget:
        widget = button(title, partial(self._set, **changes), look="chip")
        return self._checked(widget, lambda: self._job == replace(self._job, **changes))

    def _checked(self, widget: QPushButton, chosen: Callable[[], bool]) -> QWidget:
        widget.setCheckable(True)
        self._watchers.append(lambda: widget.setChecked(chosen()))
        return widget
