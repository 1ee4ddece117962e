"""Rounding, which the book leaves to the table."""

from herofolio_rules.formulas.tree import ByChoice, Formula, Rounding
from herofolio_rules.games.arkanthia import model

_ROUNDINGS = {
    model.Rounding.DOWN: Rounding.DOWN,
    model.Rounding.NEAREST: Rounding.NEAREST,
    model.Rounding.UP: Rounding.UP,
}


def rounded_as_chosen(exact: Formula) -> Formula:
    options: dict[str, Formula] = {
        option: exact.rounded(rounding) for option, rounding in _ROUNDINGS.items()
    }
    return ByChoice("options.rounding", options)
