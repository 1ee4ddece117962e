"""An attack with a weapon: a test of its ability, the target's Dodge, and its damage."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from herofolio_rules.documents.play_state import Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arkanthia.book import DAMAGE_DICE, Talent
from herofolio_rules.games.arkanthia.model import Equipment
from herofolio_rules.games.arkanthia.play import striking
from herofolio_rules.games.arkanthia.play.dice import Trial
from herofolio_rules.games.arkanthia.play.testing import (
    ABILITY_VALUE,
    DODGE_VALUE,
    HARDER,
    character_of,
    key_to_test,
    learned_key,
    trial,
)
from herofolio_rules.play.actions import Action, Outcome, Setup
from herofolio_rules.play.choices import ActionChoice, Alternative, Amount, Pick, Tick, short_label
from herofolio_rules.play.damage import why_unrollable
from herofolio_rules.play.dice import MOST_DICE, Dice
from herofolio_rules.text.wording import joined, signed

_MOST_WEAPONS = 23
_FIGHTING_ABILITIES = ("One-handed", "Two-handed", "Shooting", "Throwing", "Fistfighting")

# The damage of somebody who has no sheet.
_DICE = Amount("damage_dice", "Damage dice", 1, least=1, most=MOST_DICE)
_SIDES = Amount("damage_sides", "Sides of each", 6, least=2, most=max(DAMAGE_DICE))
_BONUS = Amount("damage_bonus", "Damage bonus", least=-99, most=99)

_TESTS = Tick("tests", "Test to hit", "Without it, only a Dodge avoids it.", usual=True)
_OTHER_DIE = Pick(
    "other_die",
    "Other damage",
    tuple(Alternative(f"d{sides}", f"d{sides}") for sides in DAMAGE_DICE),
    minor=True,
)


class _Weapon(NamedTuple):
    name: str
    damage: str
    # Empty where the table chooses the ability.
    ability: str = ""


def is_weapon_in_hand(equipment: Equipment) -> bool:
    return equipment.quantity > 0 and bool(equipment.damage.strip())


def _weapons(setup: Setup) -> dict[str, _Weapon]:
    """Return the actor's weapons by key."""
    actor = setup.actor
    if (character := character_of(actor)) is None:
        dice, bonus = f"{actor.number(_DICE)}d{actor.number(_SIDES)}", actor.number(_BONUS)
        return {"attack": _Weapon("Attack", f"{dice}{signed(bonus)}" if bonus else dice)}
    carried = [
        (
            f"equipment.{index}",
            _Weapon(short_label(it.name, "Weapon"), it.damage, it.ability.strip()),
        )
        for index, it in enumerate(character.equipment)
        if is_weapon_in_hand(it)
    ]
    other = _Weapon("Something else", setup.picked(_OTHER_DIE))
    return dict([*carried[:_MOST_WEAPONS], ("other", other)])


def _chosen(setup: Setup) -> _Weapon:
    if weapon := _weapons(setup).get(setup.using):
        return weapon
    raise HerofolioError(f"{setup.actor.name} hasn't that weapon any more.")


def _ability_choice(setup: Setup) -> Pick | None:
    """The ability for a weapon that names none. The best is the usual one."""
    if (evaluation := setup.actor.evaluation) is None:
        return None
    learned = filter(None, (learned_key(evaluation, name) for name in _FIGHTING_ABILITIES))
    keys = [*learned, Talent.ACTION]
    alternatives = tuple(Alternative(key, evaluation.values[key].label) for key in keys)
    best = max(keys, key=lambda key: evaluation[key])
    weapons = _weapons(setup)
    is_seldom_needed = len(weapons) > 1 and sum(not it.ability for it in weapons.values()) == 1
    return Pick(
        "ability",
        "Attacks with",
        alternatives,
        best,
        minor=is_seldom_needed,
        lasting=True,
    )


def _to_hit(setup: Setup, weapon: _Weapon) -> Trial | None:
    if not setup.ticked(_TESTS):
        return None
    key, actor = ABILITY_VALUE.key, setup.actor
    if actor.evaluation and weapon.ability:
        key = key_to_test(actor.evaluation, weapon.ability, Talent.ACTION)
    elif choice := _ability_choice(setup):
        key = setup.picked(choice)
    return trial(actor, key, setup.amount(HARDER))


def _attack(setup: Setup, dice: Dice) -> Outcome:
    weapon = _chosen(setup)
    if (test := _to_hit(setup, weapon)) is None:
        return striking.strike(setup, weapon.damage, (), dice)
    hits, line = test.roll(dice, setup.actor.name)
    if not hits:
        return Outcome(setup, (line,), "Miss", Mark.BAD)
    return striking.strike(setup, weapon.damage, (line,), dice)


def _means(setup: Setup) -> list[Alternative]:
    means = []
    for key, weapon in _weapons(setup).items():
        test = _to_hit(setup, weapon)
        to_hit = f"{short_label(test.label, '')} {test.needed}" if test else ""
        damage = short_label(weapon.damage, "")
        if why_unrollable(weapon.damage):
            damage += ", entered by hand"
        means.append(Alternative(key, weapon.name, joined(" · ", to_hit, damage)))
    return means


def _choices(setup: Setup) -> Iterator[ActionChoice]:
    yield _TESTS
    yield from striking.dodge_choices(setup)
    if setup.ticked(_TESTS):
        yield replace(HARDER, minor=True)
        if choice := _ability_choice(setup):
            yield choice
    if character_of(setup.actor):
        yield _OTHER_DIE


def _chance(setup: Setup) -> Fraction:
    test = _to_hit(setup, _chosen(setup))
    return (test.chance if test else 1) * striking.chance_to_land(setup)


ATTACK = Action(
    "Attack",
    "sword",
    _attack,
    obstacle=lambda setup: striking.why_no_harm(setup.target),
    means=_means,
    choices=lambda setup: list(_choices(setup)),
    chance=_chance,
    actor_numbers=(ABILITY_VALUE, _DICE, _SIDES, _BONUS),
    target_numbers=(DODGE_VALUE,),
    hint="A test, a Dodge, then damage. That order is ours: the battle chapter is unpublished.",
)
