"""What the rules say about a character. Forms, sheets and the command line only read this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from herofolio_rules.character import Allowance, Character
from herofolio_rules.terms import Term, total
from herofolio_rules.wording import numeral

C = TypeVar("C", bound=Character)
D_co = TypeVar("D_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Value:
    key: str
    label: str
    number: int
    terms: tuple[Term, ...]
    ruling: str = ""

    @property
    def reason(self) -> str:
        return total(self.terms).text

    @property
    def explanation(self) -> str:
        line = f"{self.label} {numeral(self.number)}: {self.reason}"
        return f"{line}. Ruling: {self.ruling}" if self.ruling else line


@dataclass(frozen=True, slots=True)
class Line:
    label: str
    amount: int


@dataclass(frozen=True, slots=True)
class Budget:
    key: str
    label: str
    granted: tuple[Line, ...]
    spending: tuple[Line, ...]
    ruling: str = ""

    @property
    def total(self) -> int:
        return sum(line.amount for line in self.granted)

    @property
    def spent(self) -> int:
        return sum(line.amount for line in self.spending)

    @property
    def left(self) -> int:
        return self.total - self.spent


class Level(StrEnum):
    ERROR = "error"
    TODO = "todo"
    NOTE = "note"


@dataclass(frozen=True, slots=True)
class Fix:
    label: str
    apply: Callable[[Any], Character]


@dataclass(frozen=True, slots=True)
class Problem:
    """`rule`, `field` and `figure` are stored when the GM allows it, so they never change."""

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


@dataclass(frozen=True, slots=True)
class Evaluation(Generic[D_co]):
    """`details` is whatever else a game has worked out for its own form and sheet."""

    values: Mapping[str, Value]
    budgets: Mapping[str, Budget]
    problems: tuple[Problem, ...]
    details: D_co

    def __getitem__(self, key: str) -> int:
        return self.values[key].number

    def count(self, level: Level) -> int:
        return sum(problem.level == level for problem in self.problems)
