"""The talents that abilities add up to, and what each ability is rolled against."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.lazy import LazyMapping
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.reuse import for_each_row
from herofolio_rules.formulas.tree import (
    ZERO,
    ByChoice,
    Fact,
    Formula,
    If,
    InRow,
    Remarked,
    Stored,
    Sum,
    SumOver,
    ValueOf,
)
from herofolio_rules.games.arkanthia.book import MOST_TALENT, Talent
from herofolio_rules.games.arkanthia.creation.rounding import rounded_as_chosen
from herofolio_rules.games.arkanthia.details import AbilityLine, unlisted_row

_TALENT_RULING = "trained values count, the free ones included, and not the AP paid for them."
_ROLL_RULING = "the bonus is added first, and the roll is always above the talent's value."


@lru_cache
def _trained(free: int = 0, granted: int = 0) -> Formula:
    """Return the formula for a row's trained value, with its free and granted points."""
    own = Stored(".value").at_least(free).described("trained")
    if granted:
        return (own + Fact(granted).described("from the story")).at_least(0)
    return own


def talent_bonus(talent: Talent) -> Formula:
    """Return what an attribute adds to each roll of this talent."""
    return ValueOf(talent.attribute) / 4


@lru_cache
def roll_value(talent: Talent, free: int = 0, granted: int = 0) -> Formula:
    """Return the formula for what the ability in a row is rolled against."""
    trained = _trained(free, granted)
    learned = rounded_as_chosen(trained + talent_bonus(talent)).at_least(ValueOf(talent) + 1)
    return If(trained.above(0), learned, Remarked(ValueOf(talent), "while not learned"))


def trained_value(lines: Sequence[AbilityLine], name: str) -> Formula:
    """Return the trained value of one of the book's abilities, whether or not it is listed."""
    for line in lines:
        if folded(line.name) == folded(name):
            return InRow(line.row, _trained(line.free, line.granted)).named(name)
    return InRow(unlisted_row(name), _trained()).named(name)


def define_talents(ledger: Ledger, lines: Sequence[AbilityLine]) -> None:
    """Define each talent as a tenth of its abilities' trained values."""
    # A sum over the list covers the ordinary rows, and any that are added on a fillable sheet.
    # A row with free or granted points needs a term of its own, and a repeated one has none.
    unusual = [line for line in lines if line.repeated or line.free or line.granted]
    unusual_rows = frozenset(line.row for line in unusual)
    for talent in Talent:
        if_under_talent = ByChoice(".talent", {talent: _trained()}, otherwise=ZERO)
        terms: list[Formula] = [SumOver("abilities", if_under_talent, unusual_rows)]
        for line in unusual:
            if line.talent is talent and not line.repeated:
                terms.append(InRow(line.row, _trained(line.free, line.granted)))
        in_all = Sum(tuple(terms)).described("trained in all").captioned("all trained")
        tenth = rounded_as_chosen(in_all / 10).at_most(MOST_TALENT)
        ledger.value(talent.value, talent.label, tenth, ruling=_TALENT_RULING)


def define_rolls(ledger: Ledger, lines: Sequence[AbilityLine]) -> None:
    """Define what each ability is rolled against."""
    for_each_row(ledger, "abilities", lines, _define_roll)


def _define_roll(ledger: Ledger, _place: str, line: AbilityLine) -> None:
    if line.key:
        roll = InRow(line.row, roll_value(line.talent, line.free, line.granted))
        ruling = _ROLL_RULING if line.learned else ""
        ledger.value(line.key, line.name, roll, ruling=ruling, minor=True)


def next_rolls(ledger: Ledger, lines: Sequence[AbilityLine]) -> Mapping[str, int]:
    """Return what each ability would be rolled against with one more point, by its key."""
    calculator, by_key = ledger.calculator, {line.key: line for line in lines if line.key}
    # One more point raises a talent alike whichever ability gets it, so that is found only once.
    known = {talent.attribute: ledger[talent.attribute] for talent in Talent}

    def next_roll(key: str) -> int:
        line = by_key[key]
        if line.value + line.granted < 0:  # The point only makes up for what the story took.
            return calculator.number(key)
        raised = calculator.supposing(f"{line.row}.value", line.value + 1, known)
        known[line.talent] = raised.number(line.talent)
        return raised.number(key)

    return LazyMapping(by_key, next_roll)
