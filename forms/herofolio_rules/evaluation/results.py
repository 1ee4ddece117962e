"""What the rules say about a character. Forms, sheets and the command line only read this."""

import math
from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum
from functools import cached_property
from typing import Generic, Protocol

from typing_extensions import TypeVar

from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.house_rules import Allowance
from herofolio_rules.formulas.calculator import NO_FORMULAS, Calculator
from herofolio_rules.formulas.explanations import Explainer
from herofolio_rules.formulas.terms import Term, total
from herofolio_rules.records import record
from herofolio_rules.text.wording import numeral

# A game's details.
D_co = TypeVar("D_co", covariant=True, default=object)


class Value:
    """One of a character's numbers. Its explanation is worded only when somebody asks for it."""

    def __init__(self, key: str, calculator: Calculator, *, minor: bool = False) -> None:
        self.key, self._calculator = key, calculator
        # A minor one belongs to one row, such as a weapon or a skill, and is left out of summaries.
        self.minor = minor
        self.definition = calculator.definitions[key]
        self.label, self.ruling = self.definition.label, self.definition.ruling
        # Only a game file's value can have decimals, and `number` is then rounded down.
        self.amount = calculator.amount(key)
        self.number = math.floor(self.amount)

    def __eq__(self, other: object) -> bool:
        """Two values are equal when they read the same."""
        if not isinstance(other, Value):
            return NotImplemented
        if (self.key, self.amount) != (other.key, other.amount):
            return False
        return self.explanation == other.explanation

    def __repr__(self) -> str:
        return f"<Value {self.explanation}>"

    @property
    def shown(self) -> str:
        """The number as its game shows it: "3", "+2", "d8"."""
        return self.definition.show(self.amount)

    @property
    def in_use(self) -> bool:
        """False while the `when` of a game file's value doesn't hold."""
        when = self.definition.when
        return when is None or bool(when.amount(self._calculator))

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        """The value's own formula, and then each bonus that isn't 0."""
        return Explainer(self._calculator).terms_of(self.definition)

    @cached_property
    def reason(self) -> str:
        """The sum that gives the number, in words."""
        return total(self.terms).text

    @property
    def explanation(self) -> str:
        """The value's label, number and reason, and our ruling where the book is unclear."""
        line = f"{self.label} {numeral(self.amount)}: {self.reason}"
        return f"{line}. Ruling: {self.ruling}" if self.ruling else line


@record
class Line:
    """One thing that a budget grants, or that it is spent on."""

    label: str
    amount: int


@record
class Budget:
    """Points to spend. `ruling` says how we read the book where it is unclear."""

    key: str
    label: str
    granted: tuple[Line, ...]
    spending: tuple[Line, ...]
    ruling: str = ""
    # As for a `Value`.
    minor: bool = False

    @property
    def total(self) -> int:
        return sum(line.amount for line in self.granted)

    @cached_property
    def spent(self) -> int:
        return sum(line.amount for line in self.spending)

    @property
    def left(self) -> int:
        return self.total - self.spent


class Level(StrEnum):
    """How much a problem matters: a broken rule, a choice still to make, or a remark."""

    ERROR = "error"
    TODO = "todo"
    NOTE = "note"


class Correction(Protocol):
    """Given the document that has a problem, return it without the problem."""

    def __call__(self, document: Doc, /) -> Doc: ...


@record
class Fix:
    """A one-click answer to a problem. The functions in `fixes.py` make them."""

    label: str
    apply: Correction


@record
class Problem:
    """Something to tell the player about the place `field`, such as a broken rule.

    `rule` names the check, and `figure` is the number that failed it. These two and `field` are
    stored when the GM allows the problem, so they must stay the same in later releases.
    """

    level: Level
    rule: str
    field: str
    message: str
    fixes: tuple[Fix, ...] = ()
    figure: int | None = None
    allowed: bool = False

    @property
    def allowance(self) -> Allowance:
        return Allowance(rule=self.rule, field=self.field, figure=self.figure)


@record
class Evaluation(Generic[D_co]):
    """A character's numbers and problems. `evaluation[key]` is the number of one value.

    `details` is whatever else a game has worked out for its own form and sheet.
    """

    values: Mapping[str, Value]
    budgets: Mapping[str, Budget]
    problems: tuple[Problem, ...]
    details: D_co
    # For whatever else is made from the formulas, such as a caption or a script.
    calculator: Calculator = field(default=NO_FORMULAS, compare=False, repr=False)

    def __getitem__(self, key: str) -> int:
        return self.values[key].number

    def count(self, level: Level) -> int:
        """How many problems have this level."""
        return sum(problem.level == level for problem in self.problems)
