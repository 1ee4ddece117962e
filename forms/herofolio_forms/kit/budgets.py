"""A budget in words: what is left of it, and where the rest went."""

from collections.abc import Sequence

from herofolio_rules.evaluation.results import Budget, Level, Line
from herofolio_rules.text.wording import numeral

_MOST_LINES = 12


def what_is_left(budget: Budget, *, brief: bool = False) -> str:
    """Return "10 of 14 left" or "2 over". A `brief` one is "10 left"."""
    if budget.left < 0:
        return f"{-budget.left} over"
    if brief or not budget.total:
        return f"{budget.left} left"
    return f"{budget.left} of {numeral(budget.total)} left"


def standing(budget: Budget) -> str:
    """Return the budget's name and what is left, as in "CP: 10 of 14 left"."""
    return f"{budget.label}: {what_is_left(budget)}"


def level_of(budget: Budget) -> str:
    """Return the level by which the style sheet colours the budget."""
    if budget.left < 0:
        return Level.ERROR.value
    return "open" if budget.left else ""


def explanation(budget: Budget) -> str:
    """List all that the budget grants, and all that it is spent on."""
    lines = [
        standing(budget),
        f"\nYou have {numeral(budget.total)}",
        *_lines(budget.granted),
        f"\nYou have used {numeral(budget.spent)}",
        *_lines(budget.spending),
    ]
    if budget.ruling:
        lines.append(f"\nRuling: {budget.ruling}")
    return "\n".join(lines)


def _lines(lines: Sequence[Line]) -> list[str]:
    shown, rest = list(lines[:_MOST_LINES]), lines[_MOST_LINES:]
    if rest:
        shown.append(Line(f"{len(rest)} more", sum(line.amount for line in rest)))
    return [f"· {line.label[:60]}: {numeral(line.amount)}" for line in shown]
