"""The rolls of a hero's Stats, Skills and followers."""

from collections.abc import Iterator
from dataclasses import dataclass

from herofolio_rules.formulas.terms import Term, plain
from herofolio_rules.games.adventurers import skills
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.details import HeroEvaluation, KnownSkill
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.play.rollable import (
    Circumstance,
    Rollable,
    short_title,
    value_term,
)
from herofolio_rules.games.adventurers.play_state import PreparedRoll, RollKind
from herofolio_rules.text.order import sort_key
from herofolio_rules.text.wording import tidy

CONNECTIONS_KEY = "connections"
# What each earlier try in a session takes from a Connections roll.
_PER_EARLIER_TRY = -2
# How much of the player's own text a tile has room for.
_LONGEST_ARCHETYPE = 24
_LONGEST_FOLLOWER_NAME = 40
_MOST_FOLLOWER_SKILLS = 4

_StatTerms = dict[Stat, Term]


@dataclass(frozen=True)
class _Task:
    """A Mind roll that a Skill allows, besides the Skill's own."""

    key: str
    title: str
    modifier: int
    needs_advanced: bool = True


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
_TASKS = {
    skills.CHARISMA: _Task("rally", "Rally or daunt", -2),
    skills.HEALING: _Task("brew", "Brew a potion", -2),
    skills.PERCEPTION: _Task("sense_danger", "Sense danger", -2),
    skills.SURVIVAL: _Task("find_meal", "Find a meal", 2, needs_advanced=False),
}
_STATE_A_FACT = Circumstance(
    "state_a_fact",
    "State a fact",
    modifier=3,
    hint="Advanced Learning: it costs 1 Heroism, and the GM must agree.",
    heroism_cost=1,
)
_HEALING_MYSELF = Circumstance(
    "healing_myself",
    "Healing myself",
    hint="Uses one of today's healing attempts.",
    heals_self=True,
)


def stat_rolls(hero: Hero, evaluation: HeroEvaluation) -> Iterator[Rollable]:
    """A roll for each Stat."""
    archetype = tidy(hero.concept.archetype)[:_LONGEST_ARCHETYPE] or "Archetype"
    knowledge = Circumstance(
        "archetype", f"{archetype}'s knowledge", advantage=True, hint="Your Archetype would know."
    )
    for stat in Stat:
        circumstances = _from_learning(evaluation)
        if stat is Stat.MIND:
            circumstances = (knowledge, *circumstances)
        terms = (value_term(evaluation, stat),)
        yield Rollable(stat, PreparedRoll(title=stat.label), terms, circumstances=circumstances)


def skill_rolls(hero: Hero, evaluation: HeroEvaluation) -> Iterator[Rollable]:
    """The rolls that the hero's Skills allow, and last the healing that anybody can try."""
    development = evaluation.details.development
    stats = {stat: value_term(evaluation, stat) for stat in Stat}
    circumstances = _from_learning(evaluation)
    for skill in sorted(development.skills, key=lambda skill: sort_key(skill.title)):
        if skill.book is None:
            yield _own_skill_roll(skill, stats)
            continue
        if skill.book is skills.CONNECTIONS:
            yield _connections_roll(hero, skill, stats[Stat.MIND])
        if suitable := _SUITABLE_STATS.get(skill.book):
            yield _book_skill_roll(skill, suitable, stats, circumstances)
        task = _TASKS.get(skill.book)
        if task and (skill.advanced or not task.needs_advanced):
            yield _task_roll(skill, task, stats[Stat.MIND], circumstances)
    yield _healing_roll(development.has(skills.HEALING), stats[Stat.MIND])


def follower_rolls(hero: Hero, evaluation: HeroEvaluation) -> Iterator[Rollable]:
    """A roll for each Stat of each follower. Heroism can't change these."""
    for line in evaluation.details.minions:
        name = tidy(line.minion.name)[:_LONGEST_FOLLOWER_NAME] or "Follower"
        known = line.development.skills[:_MOST_FOLLOWER_SKILLS]
        note = " ".join(f"{skill.title}: {' '.join(skill.effects)}" for skill in known)
        for stat in Stat:
            key = line.value_keys[stat]
            base = PreparedRoll(title=f"{name}'s {stat.label}", heroic=False)
            yield Rollable(key, base, (value_term(evaluation, key, stat.label),), note)


def _own_skill_roll(skill: KnownSkill, stats: _StatTerms) -> Rollable:
    return Rollable(
        f"own:{skill.field}",
        PreparedRoll(title=short_title(skill.title)),
        (stats[Stat.MIND],),
        " ".join(skill.effects) or "Your own Skill: give it advantage if it has any.",
        stat_choices=stats,
    )


def _book_skill_roll(
    skill: KnownSkill,
    suitable: tuple[Stat, ...],
    stats: _StatTerms,
    circumstances: tuple[Circumstance, ...],
) -> Rollable:
    best = max(suitable, key=lambda stat: stats[stat].amount)
    return Rollable(
        f"skill:{skill.field}",
        PreparedRoll(title=short_title(skill.title), advantage=True),
        (stats[best],),
        skill.basic_effect,
        circumstances,
        stat_choices=stats,
    )


def _task_roll(
    skill: KnownSkill, task: _Task, mind: Term, circumstances: tuple[Circumstance, ...]
) -> Rollable:
    return Rollable(
        task.key,
        PreparedRoll(title=task.title, advantage=True),
        (mind, plain(task.modifier, "for the task")),
        skill.advanced_effect if task.needs_advanced else skill.basic_effect,
        circumstances,
    )


def _connections_roll(hero: Hero, skill: KnownSkill, mind: Term) -> Rollable:
    earlier_tries = max(hero.play.connections_rolls, 0)
    return Rollable(
        CONNECTIONS_KEY,
        PreparedRoll(title=skill.name, advantage=skill.advanced),
        (mind, plain(_PER_EARLIER_TRY * earlier_tries, "for asking again")),
        " ".join(skill.effects),
    )


def _healing_roll(is_healer: bool, mind: Term) -> Rollable:
    heals = 2 if is_healer else 1
    base = PreparedRoll(
        title="Heal", kind=RollKind.HEALING, advantage=is_healer, heals=heals, critical_heals=1
    )
    note = f"Restores {heals} Endurance, or {heals + 1} on a critical."
    return Rollable("heal", base, (mind,), note, (_HEALING_MYSELF,))


def _from_learning(evaluation: HeroEvaluation) -> tuple[Circumstance, ...]:
    if evaluation.details.development.has_advanced(skills.LEARNING):
        return (_STATE_A_FACT,)
    return ()
