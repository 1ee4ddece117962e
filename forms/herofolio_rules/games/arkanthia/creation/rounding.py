"""Rounding, which the book leaves to the table."""

from herofolio_rules.formulas.tree import ByChoice, Formula, Rounding
from herofolio_rules.games.arkanthia.model import RoundingChoice

ROUNDINGS = {
    RoundingChoice.DOWN: Rounding.DOWN,
    RoundingChoice.NEAREST: Rounding.NEAREST,
    RoundingChoice.UP: Rounding.UP,
}


def rounded_as_chosen(exact: Formula) -> Formula:
    """Return the formula that rounds `exact` in the way that the table has chosen."""
    options: dict[str, Formula] = {
        option: exact.rounded(rounding) for option, rounding in ROUNDINGS.items()
    }
    return ByChoice("options.rounding", options)
