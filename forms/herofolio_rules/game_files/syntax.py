"""A formula as it was written, before its names have been looked up."""

from enum import Enum, auto

from herofolio_rules.formulas.conditions import Relation
from herofolio_rules.formulas.tree import Amount
from herofolio_rules.records import unique


class Syntax:
    """Any part of a formula."""


@unique
class Literal(Syntax):
    number: Amount


@unique
class Quote(Syntax):
    """An option's name, in quotes."""

    text: str


@unique
class Path(Syntax):
    """A name, or several with dots between them: `gear.load`."""

    names: tuple[str, ...]


@unique
class Call(Syntax):
    name: str
    arguments: tuple[Syntax, ...]


class Joint(Enum):
    """What is done with all the operands of an `Operation`."""

    ADD = auto()
    MULTIPLY = auto()
    AND = auto()
    OR = auto()
    # These have one operand. An `INVERT` is a divisor among the factors of a product.
    NEGATE = auto()
    INVERT = auto()
    NOT = auto()


@unique
class Operation(Syntax):
    joint: Joint
    operands: tuple[Syntax, ...]


@unique
class Comparison(Syntax):
    left: Syntax
    relation: Relation
    right: Syntax


@unique
class Die(Syntax):
    """Some dice of one size: `2d6`, `(wits + 1)d6`, `d(might)`."""

    count: Syntax
    sides: Syntax
