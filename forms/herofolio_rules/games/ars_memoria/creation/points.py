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


def write_points(ledger: Ledger, character: ArsMemoriaCharacter, details: Details) -> None:
    bought = _bought(character, details)
    for kind, key in POINT_BUDGETS.items():
        field, earned = f"talent_points.{kind}", getattr(character.talent_points, kind)
        spending = [Line(label, n) for label, price in bought if (n := getattr(price, kind))]
        label = f"{kind.label} points"
        budget = ledger.budget(key, label, [Line("Earned", earned)], spending, _RULING)
        ledger.within(field, f"The number of {label} earned", earned)
        needed = earned - budget.left
        earn = [setting(f"Make it {numeral(needed)} earned", field, needed)]
        if_over = earn if 0 <= needed <= limits.NUMBER else []
        ledger.balance(budget, field, f"{kind.label} point", unspent=Level.NOTE, if_over=if_over)


def _bought(character: ArsMemoriaCharacter, details: Details) -> list[tuple[str, Price]]:
    return [
        *((f"Raising {stat.label}", row.price) for stat, row in details.stats.items()),
        *(
            (f"{row.path.name.strip() or 'Unnamed path'}, rank {row.path.rank}", row.price)
            for row in details.paths
        ),
        *(
            (talent.name.strip() or "Unnamed talent", Price.of(talent.cost, talent.pays))
            for talent in character.talents
        ),
        *(
            (f"Training {skill.name.strip() or 'a skill'}", Price.of(skill.cost, skill.pays))
            for skill in character.skills
        ),
    ]
