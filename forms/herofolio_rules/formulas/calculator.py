"""Working out a character's values, each after those that it depends on."""

import math
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from herofolio_rules.errors import HerofolioError
from herofolio_rules.formulas.conditions import OnlyIf
from herofolio_rules.formulas.tree import ZERO, Amount, Bonus, Fault, Formula, Sum, SumOver, cut_to
from herofolio_rules.records import record
from herofolio_rules.text.wording import numeral


class InARow(NamedTuple):
    """A value that every row of a list has, in one of those rows."""

    key: str
    row: str


@record
class Definition:
    """What a value is: its formula, and whatever is added to that, house rules included."""

    label: str
    base: Formula
    bonuses: tuple[Bonus, ...] = ()
    ruling: str = ""
    # The places that it is rounded down to. With None it stays exact.
    decimals: int | None = 0
    # While `when` is false the value isn't in use, and counts as `unused`.
    when: Formula | None = None
    unused: Formula = ZERO
    # How its number is shown: "+2", "d8".
    show: Callable[[Amount], str] = numeral
    # It takes the place of that row's value, so that a house rule can change one row.
    stands_for: InARow | None = None

    @property
    def formula(self) -> Formula:
        whole = Sum((self.base, *self.bonuses)) if self.bonuses else self.base
        return whole if self.when is None else OnlyIf(self.when, whole, self.unused)


class Calculator:
    """The `Source` of one character's formulas. It works each value out once, when first asked."""

    def __init__(
        self,
        definitions: Mapping[str, Definition],
        stored: Callable[[str], object],
        known: Mapping[str, int] | None = None,
    ) -> None:
        """`stored` reads a path in the character. `known` gives values that are not worked out."""
        self.definitions, self.stored = definitions, stored
        self._known = {} if known is None else known
        self._amounts: dict[str | InARow, Amount] = {}
        self._sums: dict[tuple[SumOver, str], Amount] = {}
        # What is being worked out, each for the sake of the one before it.
        self._waiting: list[str | InARow] = []
        # What went wrong in the values that have been worked out so far, by their keys.
        self.faults: dict[str, Fault] = {}

    def number(self, key: str) -> int:
        """A value's number. One that isn't whole is rounded down."""
        return math.floor(self.amount(key))

    def amount(self, key: str, row: str = "") -> Amount:
        """As `number`, but with the decimals of a value that has any."""
        wanted = self.key_in_row(key, row) if row else key
        if wanted not in self._amounts:
            if self._waiting:
                self._work_out(wanted)
            else:
                self._work_out_however_deep(wanted)
        return self._amounts[wanted]

    def sum_over(self, total: SumOver, row: str) -> Amount:
        # A sum that may have a fault must report it to each value that needs it.
        if self.faults or (total, row) not in self._sums:
            amount = total.add_up(self, row)
            if not self._waiting:
                return amount
            self._sums[total, row] = amount
        return self._sums[total, row]

    def key_in_row(self, key: str, row: str) -> str | InARow:
        """The key of the value that stands for `key` in that row, if there is one."""
        place = InARow(key, row)
        return self._standing_in.get(place, place)

    def report(self, fault: Fault) -> None:
        if self._waiting:
            self.faults.setdefault(_key_of(self._waiting[-1]), fault)

    def order(self) -> list[str]:
        """The keys that have been worked out, each after all that it depends on."""
        return [key for key in self._amounts if isinstance(key, str)]

    def label(self, key: str) -> str:
        return self.definitions[key].label

    def supposing(
        self, path: str, number: int, known: Mapping[str, int] | None = None
    ) -> "Calculator":
        """A calculator for the same character, as if it stored `number` at `path`."""

        def stored(asked: str) -> object:
            return number if asked == path else self.stored(asked)

        return Calculator(self.definitions, stored, known)

    @cached_property
    def _standing_in(self) -> dict[InARow, str]:
        return {each.stands_for: key for key, each in self.definitions.items() if each.stands_for}

    def _work_out_however_deep(self, wanted: str | InARow) -> None:
        """A chain of formulas may be longer than Python's stack. Then its far end goes first."""
        pending = [wanted]
        while pending:
            try:
                self._work_out(pending[-1])
                pending.pop()
            except RecursionError:
                if not self._waiting or self._waiting[-1] in pending:
                    raise
                pending.append(self._waiting[-1])
            finally:
                self._waiting.clear()

    def _work_out(self, wanted: str | InARow) -> None:
        key, row = (wanted, "") if isinstance(wanted, str) else wanted
        if key in self._known:
            self._amounts[wanted] = self._known[key]
            return
        if key not in self.definitions:
            raise HerofolioError(f"A formula uses “{key}”, and there is no such value.")
        if wanted in self._waiting:
            circle = [*self._waiting[self._waiting.index(wanted) :], wanted]
            steps = ", which needs ".join(self.label(_key_of(each)) for each in circle)
            raise HerofolioError(f"These formulas go round in a circle: {steps}.")
        self._waiting.append(wanted)
        definition = self.definitions[key]
        exact = definition.formula.amount(self, row)
        decimals = definition.decimals
        self._amounts[wanted] = exact if decimals is None else cut_to(exact, decimals)
        self._waiting.pop()


def _key_of(wanted: str | InARow) -> str:
    return wanted if isinstance(wanted, str) else wanted.key


# For a document that has no values, such as an encounter.
NO_FORMULAS = Calculator({}, lambda path: None)
