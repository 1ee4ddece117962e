"""The nodes that a formula is made of. Operators and methods build the tree:

    Half(ValueOf("mind") + ValueOf("body")).rounded(Rounding.UP)

Each node says how its number is worked out. Arithmetic is exact, and a test counts as 1 or 0.
A path that starts with a dot, such as `.modifier`, is within the row that is being worked on.
"""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from fractions import Fraction
from typing import Protocol

from herofolio_rules import limits
from herofolio_rules.records import unique

Amount = int | Fraction


class Fault(Enum):
    """Why a part of a formula counts as 0."""

    DIVIDED_BY_ZERO = auto()
    TOO_LARGE = auto()


class Source(Protocol):
    """Where a formula finds what it refers to."""

    def amount(self, key: str, row: str = "") -> Amount:
        """What the value `key` comes to, with its house rules. A row's value needs its `row`."""

    @property
    def stored(self) -> Callable[[str], object]:
        """Gives whatever the character stores at a path."""

    def sum_over(self, total: SumOver, row: str) -> Amount:
        """What `total.add_up` gives. An explanation asks several times, so it may be remembered."""

    def report(self, fault: Fault) -> None:
        """Hear of a fault in the value that is being worked out."""


class Rounding(Enum):
    """Down is toward the lower number, also below zero. To the nearest, a half goes up."""

    DOWN = "down"
    NEAREST = "to the nearest"
    UP = "up"

    def of(self, amount: Amount) -> int:
        if self is Rounding.UP:
            return math.ceil(amount)
        if self is Rounding.NEAREST:
            return math.floor(amount + Fraction(1, 2))
        return math.floor(amount)


def is_too_large(amount: Amount) -> bool:
    """Whether a game file's formula that comes to `amount` counts as 0."""
    return not -limits.RESULT <= amount <= limits.RESULT


def cut_to(amount: Amount, decimals: int) -> Amount:
    """`amount`, rounded down to so many places."""
    if not decimals:
        return math.floor(amount)
    cut = Fraction(math.floor(amount * 10**decimals), 10**decimals)
    return cut.numerator if cut.denominator == 1 else cut


class Formula:
    """Any node. It is no ABC, as that makes each `match` on a node several times slower."""

    def amount(self, source: Source, row: str = "") -> Amount:
        """Work the formula out. `row` is the path of the row that it is about, if any."""
        raise NotImplementedError

    def __add__(self, other: Formula | int) -> Formula:
        return Sum((self, as_formula(other)))

    def __sub__(self, other: Formula | int) -> Formula:
        return Sum((self, Negative(as_formula(other))))

    def __neg__(self) -> Formula:
        return Negative(self)

    def __mul__(self, other: Formula | int) -> Formula:
        return Product(self, as_formula(other))

    def __truediv__(self, other: Formula | int) -> Formula:
        return Quotient(self, as_formula(other))

    def rounded(self, rounding: Rounding) -> Formula:
        return Rounded(self, rounding)

    def at_least(self, least: Formula | int) -> Formula:
        return AtLeast(self, as_formula(least))

    def at_most(self, most: Formula | int) -> Formula:
        return AtMost(self, as_formula(most))

    def above(self, other: Formula | int) -> Formula:
        return Above(self, as_formula(other))

    def described(self, words: str) -> Formula:
        return Described(self, words)

    def named(self, name: str) -> Formula:
        return Named(self, name)

    def captioned(self, caption: str) -> Formula:
        return Captioned(self, caption)


def as_formula(operand: Formula | int) -> Formula:
    return operand if isinstance(operand, Formula) else Number(operand)


def full_path(path: str, row: str) -> str:
    """`path` from the top of the character, given the row that is being worked on."""
    return row + path if path.startswith(".") else path


# What a formula starts from.


@unique
class Number(Formula):
    """A number from the book, which is the same for every character."""

    number: Amount

    def amount(self, source: Source, row: str = "") -> Amount:
        return self.number


ZERO = Number(0)


@unique
class Fact(Formula):
    """A number that the rules have counted for this character, such as its advancements."""

    number: int

    def amount(self, source: Source, row: str = "") -> Amount:
        return self.number


@unique
class Stored(Formula):
    """The number or the tick that the character stores at `path`."""

    path: str

    def amount(self, source: Source, row: str = "") -> Amount:
        stored = source.stored(full_path(self.path, row))
        if isinstance(stored, float):
            return Fraction(repr(stored))  # The decimal that was typed, and not its binary double.
        return int(stored) if isinstance(stored, int) else 0


@unique
class ValueOf(Formula):
    """Another value. It goes by its own label, unless `label` gives a shorter one."""

    key: str
    label: str = ""

    def amount(self, source: Source, row: str = "") -> Amount:
        return source.amount(self.key)


@unique
class RowValue(Formula):
    """A value that each row of a list has, for the row that is being worked on."""

    key: str

    def amount(self, source: Source, row: str = "") -> Amount:
        return source.amount(self.key, row)


# Arithmetic.


@unique
class Sum(Formula):
    parts: tuple[Formula, ...]

    def amount(self, source: Source, row: str = "") -> Amount:
        return sum([part.amount(source, row) for part in self.parts])


@unique
class Negative(Formula):
    formula: Formula

    def amount(self, source: Source, row: str = "") -> Amount:
        return -self.formula.amount(source, row)


@unique
class Product(Formula):
    left: Formula
    right: Formula

    def amount(self, source: Source, row: str = "") -> Amount:
        return self.left.amount(source, row) * self.right.amount(source, row)


@unique
class Quotient(Formula):
    """Dividing by zero gives 0."""

    dividend: Formula
    divisor: Formula

    def amount(self, source: Source, row: str = "") -> Amount:
        divisor = self.divisor.amount(source, row)
        if not divisor:
            source.report(Fault.DIVIDED_BY_ZERO)
            return 0
        return Fraction(self.dividend.amount(source, row), divisor)


@unique
class Half(Formula):
    formula: Formula

    def amount(self, source: Source, row: str = "") -> Amount:
        return Fraction(self.formula.amount(source, row), 2)


@unique
class Rounded(Formula):
    formula: Formula
    rounding: Rounding

    def amount(self, source: Source, row: str = "") -> Amount:
        return self.rounding.of(self.formula.amount(source, row))


@unique
class Result(Formula):
    """`formula` as a game file uses it: rounded down to `decimals`, and 0 if it is too large."""

    formula: Formula
    decimals: int = 0
    # Whether it can need rounding, which a caption then mentions.
    may_round: bool = False

    def amount(self, source: Source, row: str = "") -> Amount:
        exact = self.formula.amount(source, row)
        if is_too_large(exact):
            source.report(Fault.TOO_LARGE)
            return 0
        return cut_to(exact, self.decimals)


@unique
class Absolute(Formula):
    formula: Formula

    def amount(self, source: Source, row: str = "") -> Amount:
        amount = self.formula.amount(source, row)
        return -amount if amount < 0 else amount


@unique
class AtLeast(Formula):
    formula: Formula
    least: Formula

    def amount(self, source: Source, row: str = "") -> Amount:
        return max(self.formula.amount(source, row), self.least.amount(source, row))


@unique
class AtMost(Formula):
    formula: Formula
    most: Formula

    def amount(self, source: Source, row: str = "") -> Amount:
        return min(self.formula.amount(source, row), self.most.amount(source, row))


@unique
class Highest(Formula):
    among: tuple[Formula, ...]

    def amount(self, source: Source, row: str = "") -> Amount:
        return max(each.amount(source, row) for each in self.among)


@unique
class Lowest(Formula):
    among: tuple[Formula, ...]

    def amount(self, source: Source, row: str = "") -> Amount:
        return min(each.amount(source, row) for each in self.among)


# Conditions and tables.


@unique
class Above(Formula):
    """A test: 1 if `left` is the greater, and otherwise 0."""

    left: Formula
    right: Formula

    def amount(self, source: Source, row: str = "") -> Amount:
        return int(self.left.amount(source, row) > self.right.amount(source, row))


@unique
class Lookup(Formula):
    """A table of rising (from, result) pairs: the last pair that is reached, or else the first."""

    formula: Formula
    table: tuple[tuple[Amount, Amount], ...]
    # With a name, it says in its explanation what was looked up.
    name: str = ""

    def amount(self, source: Source, row: str = "") -> Amount:
        amount = self.formula.amount(source, row)
        reached = bisect_right(self.table, amount, key=lambda pair: pair[0])
        return self.table[max(reached - 1, 0)][1]


class Branching(Formula):
    """A node that holds several formulas, of which one applies to a character."""

    def branch(self, source: Source, row: str) -> tuple[Formula, str]:
        """The formula that applies, and the row that it is about."""
        raise NotImplementedError

    def amount(self, source: Source, row: str = "") -> Amount:
        formula, row = self.branch(source, row)
        return formula.amount(source, row)


@unique
class If(Branching):
    test: Formula
    then: Formula
    otherwise: Formula = ZERO

    def branch(self, source: Source, row: str) -> tuple[Formula, str]:
        return (self.then if self.test.amount(source, row) else self.otherwise), row


@unique
class ByChoice(Branching):
    """A formula for each option of the choice at `path`.

    Without `otherwise`, the choice is needed: a sheet on which it isn't ticked shows no number.
    """

    path: str
    options: Mapping[str, Formula]
    otherwise: Formula | None = None

    def branch(self, source: Source, row: str) -> tuple[Formula, str]:
        chosen = str(source.stored(full_path(self.path, row)))
        return self.options.get(chosen, self.otherwise or ZERO), row


# Lists.


def rows_of(source: Source, path: str) -> Iterator[str]:
    """The path of each row of the list at `path`."""
    rows = source.stored(path)
    count = len(rows) if isinstance(rows, tuple) else 0
    return (f"{path}.{index}" for index in range(count))


@unique
class InRow(Branching):
    """A row's formula, for the row at `row`."""

    row: str
    formula: Formula

    def branch(self, source: Source, row: str) -> tuple[Formula, str]:
        return self.formula, self.row


@unique
class FirstRow(Branching):
    """`formula`, for the first row of the list at `path` that passes `test`."""

    path: str
    test: Formula
    formula: Formula
    otherwise: Formula = ZERO

    def branch(self, source: Source, row: str) -> tuple[Formula, str]:
        for each in rows_of(source, full_path(self.path, row)):
            if self.test.amount(source, each):
                return self.formula, each
        return self.otherwise, row


@unique
class SumOver(Formula):
    """`formula` for each row of the list at `path`, added up. It skips the rows in `besides`."""

    path: str
    formula: Formula
    besides: frozenset[str] = frozenset()

    def rows(self, source: Source, row: str) -> list[str]:
        every = rows_of(source, full_path(self.path, row))
        return [each for each in every if each not in self.besides]

    def amount(self, source: Source, row: str = "") -> Amount:
        return source.sum_over(self, row)

    def add_up(self, source: Source, row: str) -> Amount:
        return sum([self.formula.amount(source, each) for each in self.rows(source, row)])


@unique
class ExtremeOver(Formula):
    """The highest or the lowest that `formula` is for a row of the list at `path`, or else 0."""

    path: str
    formula: Formula
    highest: bool

    def amount(self, source: Source, row: str = "") -> Amount:
        amounts = [self.formula.amount(source, each) for each in rows_of(source, self.path)]
        return max(amounts, default=0) if self.highest else min(amounts, default=0)


# Wording. These nodes change how a formula reads, and never its number.


@unique
class Worded(Formula):
    formula: Formula

    def amount(self, source: Source, row: str = "") -> Amount:
        return self.formula.amount(source, row)


@unique
class Described(Worded):
    """Explained as its number and then `words`, without the working: "5 at creation"."""

    words: str


@unique
class DescribedByRow(Described):
    """As `Described`, followed by the row's name, or by `unnamed`: "2 for “Tough”"."""

    unnamed: str
    in_quotes: bool = True


@unique
class Named(Worded):
    """Explained as `name` and then its number, "level 3", and captioned as `name`."""

    name: str


@unique
class Itemised(Worded):
    """A sum, explained by those of its parts that aren't 0, and captioned as `name`."""

    name: str


@unique
class Remarked(Worded):
    """Explained with its working and then `remark`: "Action 2 while not learned"."""

    remark: str


@unique
class Captioned(Worded):
    """A part of a formula that a sheet's caption calls by one name, such as "Lowest Stat"."""

    caption: str


@unique
class Bonus(Worded):
    """Something added, which is explained only where it isn't 0.

    A sheet's caption mentions it only if it has a `caption`.
    """

    caption: str = ""
