"""A game file's budgets, with a line for each thing that they are spent on."""

import math
from collections.abc import Callable, Iterator

from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Line
from herofolio_rules.formulas import tree
from herofolio_rules.formulas.captions import Captioner
from herofolio_rules.formulas.tree import Fault, Formula
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.leading import first_entered
from herofolio_rules.game_files.standing import Standing
from herofolio_rules.text.wording import numeral, shortened

_LONGEST_LINE = 80


def check_budgets(standing: Standing, ledger: Ledger, note: Callable[[str, str], None]) -> None:
    """Record and check the file's own budgets. `note` hears of each, for any fault in it."""
    for each in standing.game.budgets:
        if each.spent is None or not standing.in_use(each):
            continue
        spent = standing.program.formulas[each.spent]
        field = first_entered(standing, spent)
        budget = ledger.budget(
            each.key, each.label, granted(standing, each), _lines(standing, spent)
        )
        note(each.label, field)
        used = f"{numeral(budget.spent)} used of {numeral(budget.total)}"
        over, under = rules_for_budget(each.key)
        if budget.left < 0:
            message = f"{each.label}: {-budget.left} too many, with {used}."
            ledger.error(over, field, message, figure=-budget.left)
        elif budget.left > 0 and each.unspent:
            message = f"{each.label}: {budget.left} left to spend."
            ledger.report(each.unspent, under, field, message, figure=budget.left)


def rules_for_budget(key: str) -> tuple[str, str]:
    """What an allowance calls spending too much of it, and too little."""
    return f"{key}_over", f"{key}_under"


def granted(standing: Standing, budget: parts.Budget) -> list[Line]:
    """The budget's total, as its one line."""
    assert budget.total is not None
    formula = standing.program.formulas[budget.total]
    is_fixed = isinstance(formula, tree.Number)
    label = standing.game.title if is_fixed else _caption(standing, formula)
    return [Line(label, standing.whole(budget.total))]


def replacing(standing: Standing, key: str) -> parts.Budget | None:
    """The hack's entry for a budget of the built-in game, while it is in use."""
    found = (each for each in standing.game.budgets if folded(each.key) == key and not each.spent)
    return next((each for each in found if standing.in_use(each)), None)


def _lines(standing: Standing, spent: Formula) -> list[Line]:
    """What is spent is rounded up, so that a little too much is too much."""
    amounts = [(part, standing.work_out(part)) for part in _parts(spent)]
    total = sum(amount for _, amount in amounts)
    if tree.is_too_large(total):
        standing.report(Fault.TOO_LARGE)
        return []
    if any(each.denominator != 1 or tree.is_too_large(each) for _, each in amounts):
        return [Line(f"{_caption(standing, spent)}, rounded up", math.ceil(total))]
    return [Line(_caption(standing, part), int(amount)) for part, amount in amounts if amount]


def _parts(formula: Formula) -> Iterator[Formula]:
    if isinstance(formula, tree.Sum):
        for part in formula.parts:
            yield from _parts(part)
    else:
        yield formula


def _caption(standing: Standing, formula: Formula) -> str:
    return shortened(Captioner(standing.calculator).caption(formula), _LONGEST_LINE)
