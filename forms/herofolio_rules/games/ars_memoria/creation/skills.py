"""The twelve skills, two to a stat. One that isn't listed is at Novice."""

from collections import Counter

from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.games.ars_memoria.book import SKILLS_PER_STAT, Degree, Stat
from herofolio_rules.games.ars_memoria.model import Skill
from herofolio_rules.text.wording import counted, quoted


def check_skills(ledger: Ledger, skills: tuple[Skill, ...]) -> None:
    counts: Counter[Stat] = Counter()
    for index, skill in enumerate(skills):
        field, name = f"skills.{index}", quoted(skill.name, "A skill")
        if not skill.name.strip():
            ledger.todo("unnamed", f"{field}.name", "A skill needs a name.")
        if skill.stat is None:
            ledger.todo("no_stat", f"{field}.stat", f"{name} needs the stat that it belongs to.")
        else:
            counts[skill.stat] += 1
            if counts[skill.stat] > SKILLS_PER_STAT:
                message = f"{name} is a skill too many: {skill.stat.label} has {SKILLS_PER_STAT}."
                ledger.error("third_skill", f"{field}.stat", message, removing("Remove it", field))
        _check_price(ledger, f"{field}.cost", skill, name)


def _check_price(ledger: Ledger, field: str, skill: Skill, name: str) -> None:
    ledger.within(field, "The price of training", skill.cost)
    if skill.degree is Degree.NOVICE and skill.cost > 0:
        message = f"{name} is still at Novice, with {counted(skill.cost, 'point')} spent on it."
        ledger.note("paid_novice", field, message, setting("Take the points back", field, 0))
    elif skill.degree is not Degree.NOVICE and skill.cost == 0:
        message = f"{name} is at {skill.degree.label}, with no points spent on training it."
        ledger.note("free_training", field, message)
