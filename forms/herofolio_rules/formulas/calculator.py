"""Working out a character's values, each after those that it depends on."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from herofolio_rules.errors import HerofolioError
from herofolio_rules.formulas.tree import Bonus, Formula, Sum


@dataclass(frozen=True, slots=True)
class Definition:
    """What a value is: its formula, and whatever is added to that, house rules included."""

    label: str
    base: Formula
    bonuses: tuple[Bonus, ...] = ()
    ruling: str = ""

    @property
    def formula(self) -> Formula:
        return Sum((self.base, *self.bonuses)) if self.bonuses else self.base


class Calculator:
    """The `Source` of one character's formulas. It works each value out once, when first asked."""

    def __init__(
        self,
        definitions: Mapping[str, Definition],
        stored: Callable[[str], object],
        known: Mapping[str, int] | None = None,
    ) -> None:
        """`stored` reads a path in the character. `known` gives values that are not worked out."""
        self.definitions, self._stored = definitions, stored
        self._known = {} if known is None else known
        self._numbers: dict[str, int] = {}
        # The keys that are being worked out, each for the sake of the one before it.
        self._waiting: list[str] = []

    def stored(self, path: str) -> object:
        return self._stored(path)

    def number(self, key: str) -> int:
        """A value's number. One that isn't whole is rounded down."""
        if key not in self._numbers:
            self._numbers[key] = self._known[key] if key in self._known else self._work_out(key)
        return self._numbers[key]

    def order(self) -> list[str]:
        """The keys that have been worked out, each after all that it depends on."""
        return list(self._numbers)

    def label(self, key: str) -> str:
        return self.definitions[key].label

    def supposing(
        self, path: str, number: int, known: Mapping[str, int] | None = None
    ) -> "Calculator":
        """A calculator for the same character, as if it stored `number` at `path`."""

        def stored(asked: str) -> object:
            return number if asked == path else self._stored(asked)

        return Calculator(self.definitions, stored, known)

    def _work_out(self, key: str) -> int:
        if key not in self.definitions:
            raise HerofolioError(f"A formula uses “{key}”, and there is no such value.")
        if key in self._waiting:
            circle = [*self._waiting[self._waiting.index(key) :], key]
            steps = ", which needs ".join(self.label(each) for each in circle)
            raise HerofolioError(f"These formulas go round in a circle: {steps}.")
        self._waiting.append(key)
        try:
            return math.floor(self.definitions[key].formula.amount(self))
        finally:
            self._waiting.pop()


# For a document that has no values, such as an encounter.
NO_FORMULAS = Calculator({}, lambda path: None)
