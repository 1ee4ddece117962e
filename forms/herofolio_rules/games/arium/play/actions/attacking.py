"""Attacking, and declaring defense."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from herofolio_rules.documents.play_edits import log_entry, update_play
from herofolio_rules.games.arium.play import tokens
from herofolio_rules.games.arium.play.actions.testers import (
    DEFENDING,
    Tester,
    Throw,
    add_die_label,
    attribute_number,
    has_attribute,
    hero_of,
    mark_of,
    tokens_of,
)
from herofolio_rules.games.arium.play.health import halved
from herofolio_rules.games.arium.play_state import Defending
from herofolio_rules.play.actions import Action, Aim, FollowUp, Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Amount, Tick
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.text.wording import counted, joined

RESISTANCE = Amount("resistance", "Resistance", 2)
_DEFENSE = attribute_number("defense")
_DEFENDS_ITSELF = Tick(
    "defends", "The target defends", "It has declared defense, and so rolls Defense.", minor=True
)
_ALLYS_HITS = Amount(
    "cover", "An ally's Hits", hint="The Defense Hits of somebody who isn't here.", minor=True
)


def _attacker(setup: Setup) -> Tester:
    return Tester(setup, setup.actor, "offense")


def _declared_defender(setup: Setup) -> Fighter | None:
    """Ruling: of several who have declared defense for the target, the best rolls."""
    target, hero = setup.target, hero_of(setup.target)
    defenders = [each for each in target.helpers(DEFENDING) if each.name != setup.actor.name]
    if hero and hero.play.defending is Defending.SELF:
        defenders.append(target)
    standing = (each for each in defenders if not each.down)
    return max(standing, key=lambda each: each.number(_DEFENSE), default=None)


def _can_defend(fighter: Fighter) -> bool:
    return not fighter.down and has_attribute(fighter, "defense")


def _defender(setup: Setup) -> Tester | None:
    defender = _declared_defender(setup)
    if defender is None and setup.ticked(_DEFENDS_ITSELF) and _can_defend(setup.target):
        defender = setup.target
    if defender is None:
        return None
    # An ally rolls only for Hits. So does anyone, against a success that is bought.
    compares = not _is_target(setup, defender) or _attacker(setup).is_automatic
    return Tester(
        setup, defender, "defense", side="Defense", compares=compares, can_be_assisted=False
    )


def _is_target(setup: Setup, defender: Fighter) -> bool:
    """As one of its own helpers, the target is without the help that it has."""
    return defender == setup.target or defender == replace(setup.target, supports=())


def _resistance(setup: Setup) -> int:
    return setup.target.number(RESISTANCE) + setup.amount(_ALLYS_HITS)


def _choices(setup: Setup) -> list[ActionChoice]:
    choices = _attacker(setup).choices()
    if _declared_defender(setup) is None and _can_defend(setup.target):
        choices.append(_DEFENDS_ITSELF)
    if defender := _defender(setup):
        choices += defender.choices()
    return [*choices, _ALLYS_HITS]


def _means(setup: Setup) -> list[Alternative]:
    against = f"against Resistance {_resistance(setup)}"
    if defender := _defender(setup):
        against += f" and {defender.fighter.name}'s Defense"
    return [Alternative("", "Attack", f"{_attacker(setup).dice_in_words}, {against}")]


def _chance(setup: Setup) -> Fraction:
    attacker, defender, resistance = _attacker(setup), _defender(setup), _resistance(setup)
    if defender is None:
        return attacker.chance(resistance)
    if defender.is_automatic:
        return Fraction(0)
    falls = defender.hit_chances().items()
    return sum((each * attacker.chance(resistance + hits) for hits, each in falls), Fraction())


def _attack(setup: Setup, dice: Dice) -> Outcome:
    attack, defender = _attacker(setup).roll(dice), _defender(setup)
    return _outcome(setup, attack, defender.roll(dice) if defender else None)


def _outcome(setup: Setup, attack: Throw, defense: Throw | None) -> Outcome:
    resistance = _resistance(setup)
    to_stop = attack.hits() - resistance + 1
    needed = resistance + (defense.hits(to_stop) if defense else 0)
    hits = attack.hits(needed)
    lands = hits >= needed
    damage = halved(hits) if lands else 0

    actor, words = attack.pay_and_earn(setup.actor, failed=not lands)
    after = setup.with_actor(actor)
    lines = [attack.line(words, needed, mark_of(lands))]
    if defense:
        after, words = _after_defense(after, defense, failed=lands)
        lines.append(defense.line(words, to_stop))
    how = f"Resistance {setup.target.number(RESISTANCE)}"
    if defended := needed - setup.target.number(RESISTANCE):
        how += f" + {defended} for Defense"
    halving = f"Half of {counted(hits, 'Hit')}, rounded up, is {damage}." if lands else ""
    lines.append(log_entry(joined(" ", f"{counted(needed, 'Hit')} needed, for {how}.", halving)))

    follow_ups = []
    if attack.can_reach(needed) and not (defense and defense.tester.is_automatic):
        add_die = partial(_attacker_adds_die, setup, attack, defense)
        follow_ups.append(FollowUp(add_die_label(attack), add_die))
    if defense and not attack.tester.is_automatic and defense.can_reach(to_stop):
        add_die = partial(_defender_adds_die, setup, attack, defense)
        follow_ups.append(FollowUp(add_die_label(defense), add_die))
    return Outcome(
        after.with_target(after.target.hurt(damage)),
        tuple(lines),
        f"{damage} damage" if lands else "A miss",
        mark_of(lands),
        tuple(follow_ups),
    )


def _after_defense(setup: Setup, defense: Throw, *, failed: bool) -> tuple[Setup, str]:
    """Defending oneself fails if the attack gets through. Defending an ally can't fail."""
    defender = defense.tester.fighter
    if _is_target(setup, defender):
        target, words = defense.pay_and_earn(setup.target, failed=failed)
        return setup.with_target(target), words
    ally, words = defense.pay_and_earn(defender, failed=False)
    return setup.with_target(setup.target.with_helper(defender, ally)), words


def _attacker_adds_die(setup: Setup, attack: Throw, defense: Throw | None, dice: Dice) -> Outcome:
    return _outcome(setup, attack.with_die(dice), defense)


def _defender_adds_die(setup: Setup, attack: Throw, defense: Throw, dice: Dice) -> Outcome:
    return _outcome(setup, attack, defense.with_die(dice))


def _why_no_attack(setup: Setup) -> str:
    hero = hero_of(setup.target)
    return f"{setup.target.name} is dead." if hero and hero.play.dead else ""


ATTACK = Action(
    "Attack",
    "sword",
    _attack,
    offered=lambda actor: not actor.down and has_attribute(actor, "offense"),
    obstacle=_why_no_attack,
    means=_means,
    choices=_choices,
    chance=_chance,
    actor_numbers=(attribute_number("offense"),),
    target_numbers=(RESISTANCE,),
    hint="Offense against Resistance, plus the Hits of any defender. Damage is half the Hits.",
)


def _is_switching(actor: Fighter) -> bool:
    """Outside a fight there are no rounds, so a character may change its mind for nothing."""
    hero = hero_of(actor)
    if hero:
        return hero.play.round > 0 and hero.play.defending is not None
    return DEFENDING in actor.supporting


def _why_no_defense(setup: Setup) -> str:
    actor, hero = setup.actor, hero_of(setup.actor)
    if not _is_switching(actor):
        return ""
    is_own = hero is not None and hero.play.defending is Defending.SELF
    helpers = [helper.name for helper in setup.target.helpers(DEFENDING)]
    if (setup.on_self and is_own) or actor.name in helpers:
        return f"{actor.name} has declared that defense, and it lasts until their next turn."
    if tokens_of(actor) < tokens.PRICE:
        return f"{actor.name} is defending already, and to switch takes {tokens.PRICE} tokens."
    return ""


def _defense_means(setup: Setup) -> list[Alternative]:
    if _is_switching(setup.actor):
        return [Alternative("", f"Switch: {tokens.PRICE} tokens", "Defend another in mid-round")]
    return [Alternative("", "Declare defense", "A minor action")]


def _defend(setup: Setup, dice: Dice) -> Outcome:
    actor, hero = setup.actor, hero_of(setup.actor)
    words = f"{actor.name} rolls Defense against each attack on them, until their own next turn."
    if hero:
        if _is_switching(actor):
            hero = tokens.spend(hero, tokens.PRICE)
            words = f"Switched, for {tokens.PRICE} tokens. {words}"
        whom = Defending.SELF if setup.on_self else Defending.ANOTHER
        actor = actor.become(update_play(hero, defending=whom))
    line = log_entry(words, verdict="Declared")
    return Outcome(setup.with_actor(actor), (line,), declares=DEFENDING)


DEFEND = Action(
    "Defend",
    "shield",
    _defend,
    Aim.ANYONE,
    # In Play, the help of somebody else is entered as a number when it is used.
    offered=lambda actor: _can_defend(actor) and actor.health is not None,
    obstacle=_why_no_defense,
    means=_defense_means,
    actor_numbers=(_DEFENSE,),
    hint="It covers one person until the defender's next turn. Two tokens switch whom.",
)
