"""Everything that follows from what the GM chose for some Fodder."""

from collections.abc import Mapping
from functools import cache

from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.formulas.tree import ZERO, ByChoice, Formula, Number
from herofolio_rules.games.arium.creation.qualities import check_qualities
from herofolio_rules.games.arium.fodder.book import THREATS, Attribute, Threat
from herofolio_rules.games.arium.fodder.budgets import check_budgets
from herofolio_rules.games.arium.fodder.model import Fodder


def _by_threat(numbers: Mapping[Threat, int], words: str = "for") -> Formula:
    options: dict[str, Formula] = {
        threat: Number(number).described(f"{words} {threat} Fodder")
        for threat, number in numbers.items()
    }
    return ByChoice("threat", options)


_HEALTH = _by_threat({threat: table.health for threat, table in THREATS.items()})
_RESISTANCE = _by_threat({threat: table.resistance for threat, table in THREATS.items()})
_BEST = _by_threat(
    {threat: table.best for threat, table in THREATS.items()}, "as the best attribute of"
)
# An attribute that isn't the best, at each end of the table's range.
_LOWER = _by_threat({threat: table.others.least for threat, table in THREATS.items()})
_HIGHER = _by_threat({threat: table.others.most for threat, table in THREATS.items()})
_LACKING = ZERO.described("as it doesn't apply to these Fodder")


def evaluate_fodder(fodder: Fodder) -> Evaluation[None]:
    """Work out the values, budgets and problems of Fodder."""
    ledger = Ledger(fodder, if_unnamed="Named Fodder need a name." if fodder.named else None)
    ledger.value("health", "Health", _HEALTH)
    ledger.value("resistance", "Resistance", _RESISTANCE)
    for attribute in Attribute:
        score = _score(attribute, higher=attribute in fodder.higher)
        ledger.value(attribute.value, attribute.label, score if fodder.has(attribute) else _LACKING)
    _check_best(ledger, fodder)
    check_budgets(ledger, fodder)
    check_qualities(ledger, fodder.boons, fodder.banes, fodder.goodies)
    return ledger.evaluation(None)


def _check_best(ledger: Ledger, fodder: Fodder) -> None:
    if fodder.best in fodder.lacks:
        others = tuple(attribute for attribute in fodder.lacks if attribute is not fodder.best)
        message = f"{fodder.best.label} is their best attribute, so it applies all the same."
        ledger.note("lacks_best", "lacks", message, setting("Let it apply", "lacks", others))


@cache
def _score(attribute: Attribute, *, higher: bool) -> Formula:
    return ByChoice("best", {attribute: _BEST}, otherwise=_HIGHER if higher else _LOWER)
