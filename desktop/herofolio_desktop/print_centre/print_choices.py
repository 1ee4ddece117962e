"""The choices on the print screen. Each one makes a new job from the last."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeVar

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_desktop.games.registry import GameRegistry
from herofolio_desktop.jobs import Job
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.inputs import Dropdown, OptionCard, Stepper
from herofolio_forms.kit.layout import Grid, captioned, column, fill, flow, row
from herofolio_forms.look.lengths import GAP
from herofolio_rules import limits
from herofolio_sheets.paper import Paper

W = TypeVar("W", bound=QWidget)

# The options of a job that are simply on or off.
_Switch = Literal[
    "guide", "summary", "both_sides", "ink_saver", "pencil", "fillable", "carry", "whole_character"
]

_WHOLE_PAPERS = (Paper.LETTER, Paper.A4)
_NOT_IN_A_BOOKLET = "A booklet can't be fillable: it is in folding order, for printing only."


class PrintChoices(QFrame):
    def __init__(
        self, job: Job, games: GameRegistry, changed: Callable[[Job], None], turning: QWidget
    ) -> None:
        """`turning` says how to print on both sides, and shows when that is chosen."""
        super().__init__()
        self._job = job
        self._games = games
        self._changed = changed
        # Each brings one widget up to date with a job.
        self._updates: list[Callable[[Job], object]] = []
        parts = [
            *self._what_to_print(),
            # One page may change the paper's choices, which would move it if it were under them.
            self._size(),
            self._paper(),
            self._shown_when(turning, lambda job: job.two_sided),
            captioned("Style", column(*self._styles(), gap=0)),
        ]
        if not job.blank:
            parts.append(self._inside_the_pdf())
        fill(QVBoxLayout(self), *parts, gap=2 * GAP)

    def display(self, job: Job) -> None:
        self._job = job
        for update in self._updates:
            update(job)

    # The groups of choices, from the top down.

    def _what_to_print(self) -> list[QWidget]:
        if self._job.blank:
            hint = "One page of steps and prices, for a pencil."
            return [self._game_and_copies(), self._switch("guide", "Add the creation guide", hint)]
        if self._job.opponents_only:
            return []
        chips = [
            self._chip(
                "Sheet", self._choose_sheet, lambda job: not (job.journal or job.screen_only)
            ),
            self._chip("Journal", self._choose_journal, lambda job: job.journal),
        ]
        if len(self._job.subjects) == 1 and not self._job.summary:
            return [captioned("What to print", flow(*chips))]
        chips.append(
            self._chip("The GM's screen", self._choose_screen, lambda job: job.screen_only)
        )
        hint = "Everyone's numbers side by side, and the rules in brief."
        summary = self._switch("summary", "Add the GM's screen", hint)
        return [
            captioned("What to print", flow(*chips)),
            self._shown_when(summary, lambda job: not job.screen_only),
        ]

    def _game_and_copies(self) -> QWidget:
        games = Dropdown("Game", self._choose_game)
        if self._job.newcomer:  # A party's blanks are of its own game, which only it may have.
            games.offer([self._games.of(self._job.newcomer).title])
            games.setEnabled(False)
        else:
            games.offer([game.title for game in self._games.values()])
            games.setCurrentIndex(list(self._games).index(self._job.game_ids[0]))
        copies = Stepper("Copies", lambda count, _: self._choose_copies(count), 1, limits.COPIES)
        self._updates.append(lambda job: copies.display(len(job.subjects)))
        most = label(f"One PDF holds up to {limits.FILLABLE_SHEETS} fillable sheets.", "small")
        return column(
            row((captioned("Game", games), 1), captioned("Copies", copies), gap=12),
            self._shown_when(most, lambda job: job.fillable),
        )

    def _paper(self) -> QWidget:
        chips = flow(*map(self._paper_chip, _WHOLE_PAPERS))
        parts = [chips, *map(self._layouts, _WHOLE_PAPERS)]
        if not self._job.opponents_only:
            hint = "Each character starts on a new leaf. A spare back is for notes."
            both_sides = self._switch("both_sides", "Both sides", hint)
            parts.append(self._shown_when(both_sides, lambda job: not job.booklet))
        return captioned("Paper", column(*parts))

    def _paper_chip(self, whole: Paper) -> QWidget:
        choose = partial(self._choose_paper, whole)
        return self._chip(whole.label, choose, lambda job: job.paper.whole is whole)

    def _layouts(self, whole: Paper) -> QWidget:
        half = whole.half
        cards = Grid(
            self._layout_card("Full page", f"One to a page of {whole.label}", whole),
            self._layout_card("Booklet", f"Folds to {half.label}", half, booklet=True),
            self._layout_card("Two to a page", f"Cuts to {half.label}", half, two_up=True),
            self._layout_card(half.label, "For paper of that size", half),
            columns=2,
            least=11,
        )
        return self._shown_when(cards, lambda job: job.paper.whole is whole)

    def _size(self) -> QWidget:
        """One page and large print rule each other out, so choosing one turns the other off."""
        hint = "Nothing under 14 pt, in strong contrast."
        large = OptionCard("Large print", hint, self._toggle_large_print, switch=True)
        self._updates.append(lambda job: large.display(job.large_print))
        if self._job.blank or self._job.opponents_only:
            return captioned("Size", large)
        hint = "All of a character on one side of a full page."
        one = OptionCard("One page", hint, self._toggle_one_page, switch=True)
        self._updates.append(lambda job: one.display(job.one_page))
        self._updates.append(lambda job: one.setEnabled(not (job.journal or job.screen_only)))
        return captioned("Size", column(one, large, gap=0))

    def _styles(self) -> list[QWidget]:
        styles = [self._switch("ink_saver", "Ink saver", "No fills and no colour.")]
        if self._job.opponents_only:
            return styles
        if not self._job.blank:
            hint = "What will change is faint, or left empty."
            styles.append(self._switch("pencil", "Pencil mode", hint))
        hint = "Type into it on a tablet, and open it here again."
        fillable = self._switch("fillable", "Fillable", hint)
        why_not = label(_NOT_IN_A_BOOKLET, "small")
        why_not.setContentsMargins(0, GAP, 0, 0)
        styles.append(self._shown_when(fillable, lambda job: not (job.booklet or job.screen_only)))
        styles.append(self._shown_when(why_not, lambda job: job.booklet))
        return styles

    def _inside_the_pdf(self) -> QWidget:
        """What an exported PDF carries. A journal carries nothing, and nor does a printer's job."""
        carry = self._switch(
            "carry",
            "Let Herofolio open it again",
            "The PDF carries the character that its pages show.",
        )
        whole = self._switch(
            "whole_character",
            "Add what isn't printed",
            "It also carries the journal and all else. Whoever has the PDF can read that.",
        )
        switches = column(carry, self._shown_when(whole, lambda job: job.carry), gap=0)
        group = captioned("In an exported PDF", switches)
        return self._shown_when(group, lambda job: not (job.journal or job.screen_only))

    # The controls that they are made of.

    def _switch(self, option: _Switch, title: str, hint: str) -> QWidget:
        card = OptionCard(title, hint, partial(self._toggle, option), switch=True)
        self._updates.append(lambda job: card.display(getattr(job, option)))
        return card

    def _chip(
        self, title: str, choose: Callable[[], None], is_chosen: Callable[[Job], bool]
    ) -> QWidget:
        chip = button(title, choose, look="chip")
        chip.setCheckable(True)
        self._updates.append(lambda job: chip.setChecked(is_chosen(job)))
        return chip

    def _layout_card(
        self, title: str, hint: str, page: Paper, *, two_up: bool = False, booklet: bool = False
    ) -> QWidget:
        card = OptionCard(title, hint, partial(self._choose_layout, page, two_up, booklet))
        own = (page, two_up, booklet)
        self._updates.append(lambda job: card.display((job.page, job.two_up, job.booklet) == own))
        return card

    def _shown_when(self, widget: W, applies: Callable[[Job], bool]) -> W:
        self._updates.append(lambda job: widget.setVisible(applies(job)))
        return widget

    # What each choice does to the job.

    def _choose_sheet(self) -> None:
        self._change(replace(self._job, journal=False, screen_only=False))

    def _choose_screen(self) -> None:
        self._change(replace(self._job, journal=False, screen_only=True, fillable=False))

    def _choose_journal(self) -> None:
        # A journal hides the switch for the whole character, so it must not stay on unseen.
        self._change(replace(self._job, journal=True, screen_only=False, whole_character=False))

    def _choose_game(self, index: int) -> None:
        game_id = list(self._games)[index]
        self._change(replace(self._job, subjects=(game_id,) * len(self._job.subjects)))

    def _choose_copies(self, count: int) -> None:
        count = max(1, min(count, limits.COPIES))
        self._change(replace(self._job, subjects=(self._job.subjects[0],) * count))

    def _choose_paper(self, whole: Paper) -> None:
        paper = whole.half if self._job.paper.small else whole
        self._change(replace(self._job, paper=paper))

    def _choose_layout(self, page: Paper, two_up: bool, booklet: bool) -> None:
        job = replace(self._job, paper=page, two_up=two_up, booklet=booklet)
        fillable, one_page = job.fillable and not booklet, job.one_page and not page.small
        self._change(replace(job, fillable=fillable, one_page=one_page))

    def _toggle_one_page(self) -> None:
        job = self._job
        if job.one_page:
            self._change(replace(job, one_page=False))
            return
        whole = replace(job, paper=job.paper.whole, two_up=False, booklet=False)
        self._change(replace(whole, one_page=True, large_print=False))

    def _toggle_large_print(self) -> None:
        self._change(replace(self._job, large_print=not self._job.large_print, one_page=False))

    def _toggle(self, option: _Switch) -> None:
        flipped: dict[str, Any] = {option: not getattr(self._job, option)}
        self._change(replace(self._job, **flipped))

    def _change(self, job: Job) -> None:
        if job.blank and job.fillable:
            job = replace(job, subjects=job.subjects[: limits.FILLABLE_SHEETS])
        self._changed(job)
