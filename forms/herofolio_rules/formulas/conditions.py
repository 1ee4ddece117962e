"""The nodes that test something, and those that act on a test. A test counts as 1 or 0."""

import operator
from enum import StrEnum

from herofolio_rules.formulas.tree import Amount, Formula, If, Source, full_path
from herofolio_rules.records import unique


class Relation(StrEnum):
    EQUAL = "="
    UNEQUAL = "≠"
    BELOW = "<"
    AT_MOST = "≤"
    ABOVE = ">"
    AT_LEAST = "≥"

    def holds(self, left: Amount, right: Amount) -> bool:
        return bool(_OPERATORS[self](left, right))

    @property
    def opposite(self) -> "Relation":
        return _OPPOSITES[self]


_OPERATORS = {
    Relation.EQUAL: operator.eq,
    Relation.UNEQUAL: operator.ne,
    Relation.BELOW: operator.lt,
    Relation.AT_MOST: operator.le,
    Relation.ABOVE: operator.gt,
    Relation.AT_LEAST: operator.ge,
}
_OPPOSITES = {
    Relation.EQUAL: Relation.UNEQUAL,
    Relation.UNEQUAL: Relation.EQUAL,
    Relation.BELOW: Relation.AT_LEAST,
    Relation.AT_MOST: Relation.ABOVE,
    Relation.ABOVE: Relation.AT_MOST,
    Relation.AT_LEAST: Relation.BELOW,
}


class Condition(Formula):
    """A node that holds or doesn't."""

    def holds(self, source: Source, row: str) -> bool:
        raise NotImplementedError

    def amount(self, source: Source, row: str = "") -> Amount:
        return int(self.holds(source, row))


@unique
class Compare(Condition):
    left: Formula
    relation: Relation
    right: Formula

    def holds(self, source: Source, row: str) -> bool:
        return self.relation.holds(self.left.amount(source, row), self.right.amount(source, row))


@unique
class Not(Condition):
    test: Formula

    def holds(self, source: Source, row: str) -> bool:
        return not self.test.amount(source, row)


@unique
class AllOf(Condition):
    tests: tuple[Formula, ...]

    def holds(self, source: Source, row: str) -> bool:
        return all(test.amount(source, row) for test in self.tests)


@unique
class AnyOf(Condition):
    tests: tuple[Formula, ...]

    def holds(self, source: Source, row: str) -> bool:
        return any(test.amount(source, row) for test in self.tests)


@unique
class Picked(Condition):
    """Whether `option` is what the choice at `path` holds, or one of those that it holds."""

    path: str
    option: str
    # The choice's own label.
    label: str
    # Tests that must hold too, or else the option counts as not picked.
    provided: tuple[Formula, ...] = ()

    def is_stored(self, source: Source, row: str) -> bool:
        stored = source.stored(full_path(self.path, row))
        return self.option in stored if isinstance(stored, tuple) else self.option == stored

    def holds(self, source: Source, row: str) -> bool:
        is_stored = self.is_stored(source, row)
        return is_stored and all(test.amount(source, row) for test in self.provided)


@unique
class Conditional(If):
    """An `If` that names its test in an explanation, and both its branches in a caption."""


@unique
class OnlyIf(If):
    """Something that is in use only while `test` holds. A caption takes it to be in use."""
