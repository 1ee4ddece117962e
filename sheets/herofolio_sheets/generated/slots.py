"""The places on a sheet for a game file's things."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from herofolio_rules.formulas import tree
from herofolio_rules.formulas.tree import Amount
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import Show, Thing
from herofolio_rules.game_files.grouping import arrays_of, rests_on
from herofolio_rules.game_files.loading import standing_of
from herofolio_rules.game_files.phrases import (
    array_in_words,
    condition_in_words,
    formula_in_words,
    range_in_words,
    whole_formula_in_words,
)
from herofolio_rules.game_files.play.rolling import how_it_is_rolled
from herofolio_rules.text.wording import joined, numeral, shortened
from herofolio_sheets.nodes.slots import NOT_APPLICABLE, Slot, tick_slot
from herofolio_sheets.sheet import AnySheet

T = TypeVar("T", bound=Thing)

_USUAL_DOTS, _MOST_DOTS = 5, 10
_LONGEST_HINT = 110


class Slots:
    """A `Sheet`, and how the game's things stand for its character. `row` is a row's path."""

    def __init__(self, sheet: AnySheet) -> None:
        self.sheet = sheet
        self.standing = standing_of(sheet.character, sheet.evaluation)
        self.program, self.game = self.standing.program, self.standing.game
        # Every option gets a box, for the player to tick.
        self.is_to_fill_in = sheet.blank or sheet.options.fillable

    def shows(self, thing: Thing, row: str = "") -> bool:
        """A blank, and a row that is still empty, have a place for all that may come into use."""
        return self.sheet.blank or is_spare(row) or self.standing.in_use(thing, row)

    def shown(self, things: list[T] | tuple[T, ...]) -> list[T]:
        return [thing for thing in things if self.shows(thing)]

    def figure(self, figure: parts.Figure, row: str = "") -> Slot:
        """The total of a number or a value."""
        sheet = self.sheet
        if not self.shows(figure, row):
            return Slot(NOT_APPLICABLE)
        key = None if is_spare(row) else self.standing.key_of(figure, row)
        is_typed_as_set = sheet.options.fillable and figure.decimals
        if isinstance(figure, parts.Number) and (key is None or is_typed_as_set):
            path = figure.path(row)
            slot = sheet.number(path, figure.label, str, changes=True, may_be_empty=bool(row))
            amount = 0 if is_spare(row) else self.standing.entered(figure, row)
            if (
                row
                and amount == figure.default == 0
                and not (sheet.options.fillable or sheet.on_screen)
            ):
                return Slot()
        elif key is None:
            slot = sheet.derived_in_new_row(row, figure.label, tree.RowValue(figure.full_key))
            amount = 0
        else:
            is_set = isinstance(figure, parts.Number)
            slot = sheet.total(key, figure.path(row)) if is_set else sheet.derived(key)
            amount = sheet.evaluation.values[key].amount
        return self._as_the_game_shows(slot, figure, amount)

    def dots(self, figure: parts.Figure, row: str = "") -> list[Slot]:
        """Empty unless it is shown as dots. A fillable sheet's scripts need a number instead."""
        if (
            figure.show is not Show.DOTS
            or self.sheet.options.fillable
            or not self.shows(figure, row)
        ):
            return []
        fixed = figure.max.constant if figure.max else None
        most = _USUAL_DOTS if fixed is None else int(fixed)
        total = 0 if self.sheet.blank or is_spare(row) else self.standing.total(figure, row)
        count = max(most, int(total))
        if figure.decimals or total < 0 or not 0 < count <= _MOST_DOTS:
            return []
        return [tick_slot(dot < total, faint=self.sheet.options.pencil) for dot in range(count)]

    def hint(self, figure: parts.Figure) -> str:
        """On a blank, how to come by the number. Otherwise, what it is for."""
        if not self.sheet.blank:
            return shortened(figure.about, _LONGEST_HINT)
        standing = self.standing
        if isinstance(figure, parts.Number):
            within = "" if self.dots(figure) else range_in_words(standing, figure)
            how = how_it_is_rolled(standing, figure) or within
            how = joined("\n", shortened(figure.about, _LONGEST_HINT), how)
        else:
            how = shortened(whole_formula_in_words(standing, figure), 2 * _LONGEST_HINT)
            how = f"Start with {how}" if how.isdecimal() else how
        return joined("\n", how or shortened(figure.about, _LONGEST_HINT), self.proviso(figure))

    def proviso(self, thing: Thing) -> str:
        """As "Only if Level ≥ 4", where the sheet has a place for what may not be in use."""
        condition = condition_in_words(self.standing, thing.naming.when)
        return shortened(f"Only if {condition}", _LONGEST_HINT) if condition else ""

    def aside(self, things: Sequence[Thing]) -> str:
        """For a panel's corner: the budget that is spent on `things`, or on a blank their array."""
        program, paths = self.program, {thing.path() for thing in things}
        for budget in self.game.budgets:
            spent_on = rests_on(program, program.formulas[budget.spent]) if budget.spent else ()
            if budget.total and not paths.isdisjoint(spent_on):
                most = formula_in_words(self.standing, budget.total)
                total = f"Up to your {most}" if most == budget.label else f"{budget.label}: {most}"
                return self.sheet.budget(budget.key) or self.sheet.on_blank(total)
        arrays = arrays_of(self.game, things)
        return self.sheet.on_blank(array_in_words(arrays[0])) if arrays else ""

    def text(self, text: parts.Text, row: str = "") -> Slot:
        return self.sheet.text(text.path(row), text.label)

    def tick(self, tick: parts.Tick, row: str = "") -> Slot:
        return self.sheet.switch(tick.path(row), tick.label)

    def option(self, choice: parts.Choice, option: parts.Option) -> Slot:
        label, path = f"{choice.label}: {option.label}", choice.path()
        if isinstance(self.standing.stored(path), tuple):
            return self.sheet.member(path, option.key, label)
        return self.sheet.choice(path, option.key, label)

    def picked(self, choice: parts.Choice, row: str = "") -> Slot:
        """The names of what is picked. Where that is one, another can be typed in its place."""
        path = choice.path(row)
        is_one = not choice.pick and (is_spare(row) or isinstance(self.standing.stored(path), str))
        if self.sheet.options.fillable and is_one:
            return self.sheet.text(path, choice.label)
        if self.sheet.blank or is_spare(row):
            return self.sheet.note(choice.label)
        return Slot(", ".join(option.label for option in self.standing.picked(choice, row)))

    def _as_the_game_shows(self, slot: Slot, figure: parts.Figure, amount: Amount) -> Slot:
        """A viewer's scripts read and write plain digits."""
        if slot.field and self.sheet.options.fillable:
            digits = numeral(amount).replace("−", "-") if slot.shown else ""
            return replace(slot, shown=digits, field=replace(slot.field, decimals=figure.decimals))
        if figure.decimals:  # A pocket sheet counts in whole numbers.
            slot = replace(slot, field=None)
        return replace(slot, shown=self.program.shown(figure, amount)) if slot.shown else slot


def is_spare(row: str) -> bool:
    """Whether it is one of a table's empty rows, which the character doesn't have."""
    return ".+" in row
