"""The three budgets of talent points."""

from herofolio_rules import limits
from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Level, Line
from herofolio_rules.games.ars_memoria.book import POINT_BUDGETS
from herofolio_rules.games.ars_memoria.details import Details, Price
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.text.wording import numeral

_RULING = (
    "a path is paid in the one kind that the player gives it, and rank 1 of a starting path is "
    "free. To enter an archetype, a class or a path under either later, one point of each kind "
    "replaces rank 1's price. Raising a stat costs its new value in its attribute's points."
)


def balance_points(ledger: Ledger, character: ArsMemoriaCharacter, details: Details) -> None:
    """Record what each kind of point was spent on, and report any that are over or unspent."""
    prices = _prices_paid(character, details)
    for kind, key in POINT_BUDGETS.items():
        field, label = f"talent_points.{kind}", f"{kind.label} points"
        earned = character.talent_points.of(kind)
        amounts = ((bought, price.amount(kind)) for bought, price in prices)
        spending = [Line(bought, amount) for bought, amount in amounts if amount]
        budget = ledger.budget(key, label, [Line("Earned", earned)], spending, _RULING)
        ledger.within(field, f"The number of {label} earned", earned)
        needed, if_over = earned - budget.left, []
        if 0 <= needed <= limits.NUMBER:
            if_over.append(setting(f"Make it {numeral(needed)} earned", field, needed))
        ledger.balance(budget, field, f"{kind.label} point", unspent=Level.NOTE, if_over=if_over)


def _prices_paid(character: ArsMemoriaCharacter, details: Details) -> list[tuple[str, Price]]:
    """Each thing that was bought, as a budget's explanation names it, with its price."""
    prices = [(f"Raising {stat.label}", row.price) for stat, row in details.stats.items()]
    for row in details.paths:
        name = row.path.name.strip() or "Unnamed path"
        prices.append((f"{name}, rank {row.path.rank}", row.price))
    for talent in character.talents:
        name = talent.name.strip() or "Unnamed talent"
        prices.append((name, Price.of(talent.cost, talent.pays)))
    for skill in character.skills:
        if skill.cost:
            name = skill.name.strip() or "a skill"
            prices.append((f"Training {name}", Price.of(skill.cost, skill.pays)))
    return prices
