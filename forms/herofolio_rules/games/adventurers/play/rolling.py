"""The ordinary roll of a Stat or a Skill: against 7, or opposed by another's Stat."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.errors import HerofolioError
from herofolio_rules.formulas.terms import named
from herofolio_rules.games.adventurers import skills
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.play import situation, skill_rolls
from herofolio_rules.games.adventurers.play.contest import Checks, Contest
from herofolio_rules.games.adventurers.play.dice import Check, Difficulty
from herofolio_rules.games.adventurers.play.hero_sheet import (
    ANY_STAT,
    MIND,
    HeroSheet,
    after_spending_heroism,
    sheet_of,
)
from herofolio_rules.games.adventurers.play.skill_rolls import CONNECTIONS_KEY, Rollable
from herofolio_rules.games.adventurers.play_state import RollTopic
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Pick, Tick, short_label
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter

_FACT_BONUS = 3
_STATS = tuple(Alternative(stat, stat.label) for stat in Stat)
_USUAL = "usual"

SKILL_STAT = Pick(
    "skill_stat", "Skills with", (Alternative(_USUAL, "Their own Stat"), *_STATS), minor=True
)
_AGAINST = Pick("against", "Against", (Alternative(_USUAL, "The same Stat"), *_STATS))
_STATE_A_FACT = Tick(
    "state_a_fact",
    situation.with_modifier("State a fact", _FACT_BONUS),
    "Advanced Learning: it costs 1 Heroism, and the GM must agree.",
)


def rollables(fighter: Fighter) -> list[Rollable]:
    """What a fighter can roll. Without a sheet, that is the three Stats."""
    if sheet := sheet_of(fighter):
        return skill_rolls.rollables(sheet)
    return [Rollable(stat, _stat_check(fighter, stat)) for stat in Stat]


def _stat_check(fighter: Fighter, stat: Stat) -> Check:
    if sheet := sheet_of(fighter):
        return skill_rolls.stat_check(sheet, stat)
    number = fighter.number(MIND if stat is Stat.MIND else ANY_STAT)
    return Check(stat.label, RollTopic(stat), (named(stat.label, number),), stat)


def _chosen(setup: Setup) -> Rollable:
    for rollable in rollables(setup.actor):
        if rollable.key == setup.using:
            return rollable
    raise HerofolioError(f"{setup.actor.name} has no such Skill to roll.")


def _archetype(sheet: HeroSheet) -> Tick:
    name = short_label(sheet.hero.concept.archetype, "Archetype")
    return Tick("archetype", "Archetype's knowledge", f"Advantage on what the {name} would know.")


def _can_state_a_fact(sheet: HeroSheet) -> bool:
    return sheet.development.has_advanced(skills.LEARNING) and sheet.heroism > 0


def _states_a_fact(setup: Setup) -> bool:
    sheet = sheet_of(setup.actor)
    return sheet is not None and _can_state_a_fact(sheet) and setup.ticked(_STATE_A_FACT)


def _choices_from_skills(setup: Setup) -> Iterator[ActionChoice]:
    if (sheet := sheet_of(setup.actor)) is None:
        return
    if not sheet.is_follower:
        yield _archetype(sheet)
    if _can_state_a_fact(sheet):
        yield _STATE_A_FACT
    if any(rollable.with_any_stat for rollable in skill_rolls.rollables(sheet)):
        yield SKILL_STAT


def _with_skills(setup: Setup, rollable: Rollable) -> Check:
    """The roll, with what the player has chosen from the hero's Skills and Archetype."""
    check, sheet = rollable.check, sheet_of(setup.actor)
    if sheet is None:
        return check
    if (stat := setup.picked(SKILL_STAT)) != _USUAL:
        check = skill_rolls.with_stat(sheet, rollable, Stat(stat))
    if _states_a_fact(setup):
        check = check.plus(_FACT_BONUS, "for the fact")
    return check.with_edge(advantage=check.stat is Stat.MIND and setup.ticked(_archetype(sheet)))


def _paid(setup: Setup) -> Setup:
    """Pay for a stated fact, and count a try of Connections."""
    if _states_a_fact(setup):
        setup = setup.with_actor(after_spending_heroism(setup.actor))
    if setup.using == CONNECTIONS_KEY and (sheet := sheet_of(setup.actor)):
        tries = max(sheet.hero.play.connections_rolls, 0) + 1
        asked = update_play(sheet.hero, connections_rolls=tries)
        setup = setup.with_actor(setup.actor.become(asked))
    return setup


def unopposed_check(setup: Setup, rollable: Rollable) -> Check:
    """The actor's roll against 7, as the table has set it up."""
    return situation.as_actor(setup, situation.at_difficulty(setup, _with_skills(setup, rollable)))


def chances_by_difficulty(setup: Setup, rollable: Rollable) -> dict[Difficulty, Fraction]:
    """The chance that a roll succeeds at each difficulty."""
    chances = {}
    for each in Difficulty:
        at_each = replace(setup, answers={**setup.answers, situation.DIFFICULTY.key: each.name})
        chances[each] = Contest.chance(Checks(unopposed_check(at_each, rollable)))
    return chances


def _roll(setup: Setup, dice: Dice) -> Outcome:
    return Contest.roll(_paid(setup), Checks(unopposed_check(setup, _chosen(setup))), dice)


def _chance(setup: Setup) -> Fraction:
    return Contest.chance(Checks(unopposed_check(setup, _chosen(setup))))


def _means(setup: Setup) -> list[Alternative]:
    return [
        Alternative(each.key, each.check.title, unopposed_check(setup, each).summary)
        for each in rollables(setup.actor)
    ]


ROLL = Action(
    "Roll",
    "dice-six",
    _roll,
    Aim.NOBODY,
    means=_means,
    choices=lambda setup: [
        situation.DIFFICULTY,
        *situation.actors_choices(setup),
        *_choices_from_skills(setup),
    ],
    chance=_chance,
    actor_numbers=(ANY_STAT, MIND),
    hint="Two dice and the bonus succeed on 7 or more.",
)


def _opposed_checks(setup: Setup, rollable: Rollable) -> Checks:
    ours = situation.as_actor(setup, _with_skills(setup, rollable), opposed=True)
    against = setup.picked(_AGAINST)
    stat = ours.stat if against == _USUAL and ours.stat else Stat(against)
    return Checks(ours, situation.as_target(setup, _stat_check(setup.target, stat)))


def _oppose(setup: Setup, dice: Dice) -> Outcome:
    return Contest.roll(_paid(setup), _opposed_checks(setup, _chosen(setup)), dice)


def _opposed_means(setup: Setup) -> list[Alternative]:
    return [
        Alternative(each.key, each.check.title, _opposed_checks(setup, each).ours.summary)
        for each in rollables(setup.actor)
        if each.can_be_opposed
    ]


OPPOSE = Action(
    "Opposed roll",
    "scales",
    _oppose,
    means=_opposed_means,
    choices=lambda setup: [
        _AGAINST,
        *situation.actors_choices(setup),
        *_choices_from_skills(setup),
        *situation.TARGETS_CHOICES,
    ],
    chance=lambda setup: Contest.chance(_opposed_checks(setup, _chosen(setup))),
    actor_numbers=(ANY_STAT, MIND),
    target_numbers=(ANY_STAT, MIND),
    hint="Both sides roll, and the higher total wins.",
)
