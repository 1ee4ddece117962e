"""Healing, stabilizing, and the Test against death."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from herofolio_rules.documents.model import checked_type
from herofolio_rules.documents.play_edits import log_entry, update_play
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import health
from herofolio_rules.games.arium.play.actions.testers import (
    Tester,
    Throw,
    add_die_label,
    attribute_number,
    has_attribute,
    hero_of,
    mark_of,
)
from herofolio_rules.games.arium.play.dice import AVERAGE
from herofolio_rules.play.actions import Action, Aim, FollowUp, Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Amount
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined

# Applies a success or a failure, and gives the verdict.
_Conclusion = Callable[[Setup, bool], tuple[Setup, str]]

_WILLPOWER = attribute_number("willpower")
_BELOW_ZERO = Amount("below_zero", "Health below zero")
_ROUNDS_DOWN = Amount("rounds_down", "Rounds since falling")
_CARE = Alternative("care", "Give medical care", "An ally's healing Quality will do")


def _can_help(actor: Fighter) -> bool:
    return not actor.down and has_attribute(actor, "willpower")


def _healer(setup: Setup) -> Tester:
    return Tester(setup, setup.actor, "willpower")


def _needs_care(setup: Setup) -> bool:
    hero = hero_of(setup.target)
    return hero is not None and hero.play.stabilized


def _why_no_healing(setup: Setup) -> str:
    target, hero = setup.target, hero_of(setup.target)
    if _needs_care(setup):
        return "Health stays at 1 until somebody else gives medical care." if setup.on_self else ""
    if target.health and target.health.now >= target.health.most:
        return f"{target.name} is unhurt."
    barred = f"{target.name}'s damage can't be healed until the fight ends."
    if hero is None:
        return barred if target.is_beyond_healing else ""
    try:
        health.check_healable(hero)
    except HerofolioError as error:
        return str(error)
    return barred if hero.play.unhealable >= hero.play.damage else ""


def _healing_means(setup: Setup) -> list[Alternative]:
    if _needs_care(setup):
        return [_CARE]
    return [Alternative("", "Heal", f"{_healer(setup).dice_in_words}, Target {AVERAGE}")]


def _heal(setup: Setup, dice: Dice) -> Outcome:
    hero = hero_of(setup.target)
    if hero and _needs_care(setup):
        treated = setup.target.become(health.be_treated(hero))
        line = log_entry(f"{treated.name} can recover again.", verdict="Medical care")
        return Outcome(setup.with_target(treated), (line,))
    return _healing(setup, _healer(setup).roll(dice), dice)


def _healing(setup: Setup, throw: Throw, dice: Dice) -> Outcome:
    success = throw.hits(AVERAGE) >= AVERAGE
    healer, words = throw.pay_and_earn(setup.actor, failed=not success)
    after = setup.with_actor(healer)
    line = throw.line(joined(" ", f"Target {AVERAGE}.", words), AVERAGE, mark_of(success))
    if throw.complication:
        if hero := hero_of(after.target):
            after = after.with_target(after.target.become(health.block_healing(hero)))
        else:
            after = after.with_target(after.target.with_wounds_unhealable())
        barred = log_entry("The damage so far can't be healed until the fight ends.")
        return Outcome(after, (line, barred), "No healing", Mark.BAD)
    if not success:
        add_die = FollowUp(add_die_label(throw), partial(_heal_with_die, setup, throw))
        follow_ups = (add_die,) if throw.can_reach(AVERAGE) else ()
        return Outcome(after, (line,), "No healing", Mark.BAD, follow_ups)
    faces = [dice.one(6, "for the healing (it is halved)")]
    points, how = health.halved(faces[0]), f"Half of a {faces[0]}"
    if throw.control:
        faces.append(dice.one(6, "for the healing that Control adds"))
        points += faces[1]
        how += f", and {faces[1]} for Control"
    healed = after.with_target(after.target.healed(points))
    return Outcome(healed, (line, log_entry(f"{how}.", faces)), f"Heals {points}", Mark.GOOD)


def _heal_with_die(setup: Setup, throw: Throw, dice: Dice) -> Outcome:
    return _healing(setup, throw.with_die(dice), dice)


HEAL = Action(
    "Heal",
    "heart",
    _heal,
    Aim.ANYONE,
    offered=_can_help,
    obstacle=_why_no_healing,
    means=_healing_means,
    choices=lambda setup: [] if _needs_care(setup) else _healer(setup).choices(),
    chance=lambda setup: None if _needs_care(setup) else _healer(setup).chance(AVERAGE),
    actor_numbers=(_WILLPOWER,),
    hint=f"Willpower, Target {AVERAGE}. It restores half a d6, and Control one more d6.",
)


@record
class _Rescue:
    """A Test that gets harder with the damage below zero, and with each round since the fall."""

    tester: Tester
    target: int

    @classmethod
    def of(cls, setup: Setup, attribute: str) -> "_Rescue":
        hero, fallen = hero_of(setup.target), setup.target.health
        below_zero = -fallen.now if hero and fallen else setup.amount(_BELOW_ZERO)
        rounds = hero.play.rounds_down if hero else setup.amount(_ROUNDS_DOWN)
        edge = health.rescue_edge(rounds)
        tester = Tester(setup, setup.actor, attribute, edge, can_be_assisted=not setup.on_self)
        return cls(tester, health.rescue_target(below_zero))

    @property
    def words(self) -> str:
        edge = self.tester.edge
        return joined(", ", f"Target {self.target}", f"with {edge.label}" if edge.effects else "")

    def button(self, label: str) -> list[Alternative]:
        return [Alternative("", label, f"{self.tester.dice_in_words}, {self.words}")]

    def chance(self) -> Fraction:
        return self.tester.chance(self.target)

    def outcome(self, throw: Throw, conclude: _Conclusion) -> Outcome:
        setup, success = self.tester.setup, throw.hits(self.target) >= self.target
        actor, words = throw.pay_and_earn(setup.actor, failed=not success)
        line = throw.line(joined(" ", f"{self.words}.", words), self.target, mark_of(success))
        after, verdict = conclude(setup.with_actor(actor), success)
        add_die = FollowUp(add_die_label(throw), partial(self._with_die, throw, conclude))
        follow_ups = (add_die,) if throw.can_reach(self.target) else ()
        return Outcome(after, (line,), verdict, mark_of(success), follow_ups)

    def _with_die(self, throw: Throw, conclude: _Conclusion, dice: Dice) -> Outcome:
        return self.outcome(throw.with_die(dice), conclude)


def _why_no_stabilizing(setup: Setup) -> str:
    target, hero = setup.target, hero_of(setup.target)
    if hero and hero.play.dead:
        return f"{target.name} is dead."
    if target.health and not target.down:
        return f"{target.name} is above 0 Health, and needn't be stabilized."
    return ""


def _stabilizing_choices(setup: Setup) -> list[ActionChoice]:
    """Only a character keeps count of how far it has fallen, and how long ago."""
    choices = _Rescue.of(setup, "willpower").tester.choices()
    return choices if hero_of(setup.target) else [*choices, _BELOW_ZERO, _ROUNDS_DOWN]


def _stabilize(setup: Setup, dice: Dice) -> Outcome:
    rescue = _Rescue.of(setup, "willpower")
    return rescue.outcome(rescue.tester.roll(dice), _after_stabilizing)


def _after_stabilizing(setup: Setup, success: bool) -> tuple[Setup, str]:
    if not success:
        return setup, "Not stabilized"
    target, hero = setup.target, hero_of(setup.target)
    stable = target.become(health.be_stabilized(hero)) if hero else target.healed(1)
    return setup.with_target(stable), "Stabilized"


STABILIZE = Action(
    "Stabilize",
    "first-aid",
    _stabilize,
    offered=_can_help,
    obstacle=_why_no_stabilizing,
    means=lambda setup: _Rescue.of(setup, "willpower").button("Stabilize"),
    choices=_stabilizing_choices,
    chance=lambda setup: _Rescue.of(setup, "willpower").chance(),
    actor_numbers=(_WILLPOWER,),
    hint="Willpower, against 1 and the Health below zero. Health is then 1, until medical care.",
)


def _owes_death_test(actor: Fighter) -> bool:
    hero = hero_of(actor)
    return hero is not None and actor.down and health.owes_death_test(hero)


def _resist_death(setup: Setup, dice: Dice) -> Outcome:
    rescue = _Rescue.of(setup, "stamina")
    return rescue.outcome(rescue.tester.roll(dice), _after_death_test)


def _after_death_test(setup: Setup, survives: bool) -> tuple[Setup, str]:
    hero = checked_type(setup.actor.character, AriumCharacter)
    hero = update_play(hero, dead=not survives, rounds_survived=hero.play.rounds_down)
    return setup.with_actor(setup.actor.become(hero)), "Holds on" if survives else "Dead"


DEATH_TEST = Action(
    "Against death",
    "heartbeat",
    _resist_death,
    Aim.NOBODY,
    offered=_owes_death_test,
    obstacle=lambda setup: "" if _owes_death_test(setup.actor) else "No such Test is owed now.",
    means=lambda setup: _Rescue.of(setup, "stamina").button("Against death"),
    choices=lambda setup: _Rescue.of(setup, "stamina").tester.choices(),
    chance=lambda setup: _Rescue.of(setup, "stamina").chance(),
    hint=f"Stamina, each round. A failure, or round {health.DEATH_ROUND}, is death.",
    owed=True,
)
