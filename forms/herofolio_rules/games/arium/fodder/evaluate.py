"""Everything that follows from a threat, and whether the Qualities fit it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Evaluation, Level, Line
from herofolio_rules.formulas.tree import ByChoice, Formula, Number
from herofolio_rules.games.arium.creation.budgets import costs
from herofolio_rules.games.arium.creation.qualities import check_qualities
from herofolio_rules.games.arium.fodder.book import THREATS, Attribute, Span, Threat, in_words
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.text.wording import counted

_BY_EFFECT = "as for a character, Effects are what is counted."


def _by_threat(numbers: Mapping[Threat, int], words: str = "for") -> Formula:
    options: dict[str, Formula] = {
        threat: Number(number).described(f"{words} {threat} Fodder")
        for threat, number in numbers.items()
    }
    return ByChoice("threat", options)


_HEALTH = _by_threat({threat: table.health for threat, table in THREATS.items()})
_RESISTANCE = _by_threat({threat: table.resistance for threat, table in THREATS.items()})


@cache
def _score(attribute: Attribute, higher: bool) -> Formula:
    """`higher` takes the higher number, where the threat's table gives a range."""
    best = {threat: table.best for threat, table in THREATS.items()}
    usual = {threat: table.others[higher] for threat, table in THREATS.items()}
    as_best = _by_threat(best, "as the best attribute of")
    return ByChoice("best", {attribute: as_best}, otherwise=_by_threat(usual))


def evaluate(fodder: Fodder) -> Evaluation[None]:
    ledger, table = Ledger(fodder), fodder.table
    ledger.value("health", "Health", _HEALTH)
    ledger.value("resistance", "Resistance", _RESISTANCE)
    for attribute in Attribute:
        ledger.value(
            attribute.value, attribute.label, _score(attribute, attribute in fodder.higher)
        )
    boons, banes = costs(fodder.boons, "Boon"), costs(fodder.banes, "Bane")
    goodies = [
        Line(goody.name or "Unnamed Goody", 1) for goody in fodder.goodies if not goody.reward
    ]
    # Named Fodder need a Boon and a Bane, which those of their threat provide.
    _allow(ledger, fodder, "Boon", "Boons", table.boons, boons, not table.stock_boons)
    _allow(ledger, fodder, "Bane", "Banes", table.banes, banes, not table.stock_banes)
    _allow(ledger, fodder, "Goody", "Goodies", table.goodies, goodies, None)
    for key in ("features", "flaws"):  # The book leaves these to the GM.
        rows = [row for goody in fodder.goodies for row in getattr(goody, key)]
        spent = costs(rows, key.title().removesuffix("s"))
        ledger.budget(key, key.title(), [Line("As chosen", sum(r.cost for r in rows))], spent)
    qualities = AriumCharacter(boons=fodder.boons, banes=fodder.banes, goodies=fodder.goodies)
    check_qualities(ledger, qualities)

    evaluation = ledger.evaluation(None)
    problems = (
        replace(p, message=p.message.replace("The character needs", "Named Fodder need"))
        for p in evaluation.problems
        if fodder.named or p.field != "name"
    )
    return replace(evaluation, problems=tuple(problems))


def _allow(
    ledger: Ledger,
    fodder: Fodder,
    one: str,
    many: str,
    span: Span,
    chosen: list[Line],
    named_need_one: bool | None,
) -> None:
    """`named_need_one` is None for Goodies, where being named makes no difference."""
    key, whose = many.lower(), f"{fodder.threat.label} Fodder"
    ruling = "" if named_need_one is None else _BY_EFFECT
    budget = ledger.budget(key, many, [Line(whose, span[1])], chosen, ruling)
    least = max(span[0], int(fodder.named and bool(named_need_one)))
    if (owed := least - budget.spent) > 0:
        why = f"{whose} have {in_words(span)}" if least == span[0] else "Named Fodder need one"
        message = f"{counted(owed, one, many)} to choose: {why}."
        ledger.todo(f"{key}_under", key, message, figure=owed)
    elif budget.left < 0:
        usual = f"at most {budget.total}" if budget.total > 0 else "none of their own"
        # The book sets Named Fodder no most.
        level = Level.NOTE if fodder.named and named_need_one is not None else Level.ERROR
        message = f"{counted(budget.spent, one, many)}, where {fodder.threat} Fodder have {usual}."
        ledger.report(level, f"{key}_over", key, message, figure=-budget.left)
