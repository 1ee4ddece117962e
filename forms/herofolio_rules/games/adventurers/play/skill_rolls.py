"""The rolls of Stats and Skills that a sheet allows."""

from collections.abc import Iterator
from dataclasses import replace

from herofolio_rules.formulas.terms import named
from herofolio_rules.games.adventurers import skills
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.details import KnownSkill
from herofolio_rules.games.adventurers.play.dice import Check
from herofolio_rules.games.adventurers.play.hero_sheet import HeroSheet
from herofolio_rules.games.adventurers.play_state import RollTopic
from herofolio_rules.play.choices import short_label
from herofolio_rules.records import record
from herofolio_rules.text.order import sort_key

CONNECTIONS_KEY = "connections"
# What each earlier try in a session takes from a Connections roll.
_PER_EARLIER_TRY = -2
# The Skills that have a roll of their own, and the Stats that suit each. The best one is used.
_SUITABLE_STATS = {
    skills.ATHLETICS: (Stat.STRENGTH, Stat.AGILITY),
    skills.CHARISMA: (Stat.MIND,),
    skills.CRAFTING: (Stat.MIND,),
    skills.LEARNING: (Stat.MIND,),
    skills.MOBILITY: (Stat.AGILITY,),
    skills.PERCEPTION: (Stat.MIND,),
    skills.STEALTH: (Stat.AGILITY,),
    skills.SURVIVAL: (Stat.MIND,),
}


@record
class Rollable:
    """A Stat, a Skill, or a task that a Skill allows."""

    key: str
    check: Check
    note: str = ""
    # A Skill goes with whichever Stat fits the task.
    with_any_stat: bool = False
    can_be_opposed: bool = True


def stat_check(sheet: HeroSheet, stat: Stat, title: str = "", *, advantage: bool = False) -> Check:
    """A roll of one Stat."""
    term = named(stat.label, sheet.evaluation[stat])
    return Check(title or stat.label, RollTopic(stat), (term,), stat, advantage)


def mind_task(sheet: HeroSheet, title: str, modifier: int) -> Check:
    """A Mind roll that a Skill allows, and so has that Skill's advantage."""
    return stat_check(sheet, Stat.MIND, title, advantage=True).plus(modifier, "for the task")


def with_stat(sheet: HeroSheet, rollable: Rollable, stat: Stat) -> Check:
    """A Skill's roll with another Stat than its usual one. Any other roll stays as it is."""
    check = rollable.check
    if not rollable.with_any_stat:
        return check
    return stat_check(sheet, stat, check.title, advantage=check.advantage)


def rollables(sheet: HeroSheet) -> list[Rollable]:
    """A roll for each Stat, and then those that the Skills allow."""
    found = [Rollable(stat, stat_check(sheet, stat)) for stat in Stat]
    for skill in sorted(sheet.development.skills, key=lambda skill: sort_key(skill.title)):
        found += _skill_rolls(sheet, skill)
    return found


def _skill_rolls(sheet: HeroSheet, skill: KnownSkill) -> Iterator[Rollable]:
    key, title = f"skill:{skill.field}", short_label(skill.title, "Skill")
    if skill.book is None:
        note = " ".join(skill.effects) or "Your own Skill: give it advantage if it has any."
        yield Rollable(key, stat_check(sheet, Stat.MIND, title), note, with_any_stat=True)
    elif suitable := _SUITABLE_STATS.get(skill.book):
        best = max(suitable, key=lambda stat: sheet.evaluation[stat])
        check = stat_check(sheet, best, title, advantage=True)
        yield Rollable(key, check, skill.basic_effect, with_any_stat=True)
    for task in _tasks(sheet, skill):
        yield replace(task, can_be_opposed=False)


def _tasks(sheet: HeroSheet, skill: KnownSkill) -> Iterator[Rollable]:
    if skill.book is skills.CONNECTIONS:
        check = stat_check(sheet, Stat.MIND, skill.name, advantage=skill.advanced)
        tries = max(sheet.hero.play.connections_rolls, 0)
        check = check.plus(_PER_EARLIER_TRY * tries, "for asking again")
        yield Rollable(CONNECTIONS_KEY, check, " ".join(skill.effects))
    elif skill.book is skills.PERCEPTION and skill.advanced:
        yield Rollable("sense_danger", mind_task(sheet, "Sense danger", -2), skill.advanced_effect)
    elif skill.book is skills.SURVIVAL:
        yield Rollable("find_meal", mind_task(sheet, "Find a meal", 2), skill.basic_effect)
