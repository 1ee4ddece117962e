"""The twelve skills, two to a stat. One that isn't listed is at Novice."""

from collections import Counter

from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.reuse import for_each_row
from herofolio_rules.games.ars_memoria.book import SKILLS_PER_STAT, Degree, Stat
from herofolio_rules.games.ars_memoria.model import Skill
from herofolio_rules.text.wording import counted, quoted


def check_skills(ledger: Ledger, skills: tuple[Skill, ...]) -> None:
    """Report what is wrong with each skill."""
    if not skills:
        message = "List your table's twelve skills, two for each stat. All start at Novice."
        ledger.todo("no_skills", "skills", message)
    counts: Counter[Stat | None] = Counter()
    rows = []
    for skill in skills:
        counts[skill.stat] += 1
        rows.append((skill, counts[skill.stat] > SKILLS_PER_STAT))
    stats_with_room = [stat for stat in Stat if counts[stat] < SKILLS_PER_STAT]
    for_each_row(ledger, "skills", rows, _check_skill, stats_with_room)


def _check_skill(
    ledger: Ledger, field: str, row: tuple[Skill, bool], stats_with_room: list[Stat]
) -> None:
    skill, is_one_too_many = row
    name = quoted(skill.name, "A skill")
    if not skill.name.strip():
        _report_unnamed(ledger, field, skill)
    if skill.stat is None:
        _report_no_stat(ledger, field, name, stats_with_room)
    elif is_one_too_many:
        message = f"{name} is a skill too many: {skill.stat.label} has {SKILLS_PER_STAT}."
        ledger.error("third_skill", f"{field}.stat", message, removing("Remove it", field))
    _check_price(ledger, field, skill, name)


def _report_unnamed(ledger: Ledger, row: str, skill: Skill) -> None:
    fixes = []
    if skill.degree is Degree.NOVICE and skill.cost == 0:
        fixes.append(removing("Remove the empty skill", row))
    ledger.todo("unnamed", f"{row}.name", "A skill needs a name.", *fixes)


def _report_no_stat(ledger: Ledger, row: str, name: str, stats_with_room: list[Stat]) -> None:
    field, fixes = f"{row}.stat", []
    if len(stats_with_room) == 1:
        (stat,) = stats_with_room
        fixes.append(setting(f"Make it a skill of {stat.label}", field, stat))
    ledger.todo("no_stat", field, f"{name} needs the stat that it belongs to.", *fixes)


def _check_price(ledger: Ledger, row: str, skill: Skill, name: str) -> None:
    field = f"{row}.cost"
    ledger.within(field, "The price of training", skill.cost)
    if skill.degree is Degree.NOVICE and skill.cost > 0:
        message = f"{name} is still at Novice, with {counted(skill.cost, 'point')} spent on it."
        ledger.note("paid_novice", field, message, setting("Take the points back", field, 0))
    elif skill.degree is not Degree.NOVICE and skill.cost == 0:
        message = f"{name} is at {skill.degree.label}, with no points spent on training it."
        untrain = setting("Put it back to Novice", f"{row}.degree", Degree.NOVICE)
        ledger.note("free_training", field, message, untrain)
