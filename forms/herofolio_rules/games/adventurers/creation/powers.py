"""Each Sphere's roll, and the values that some Spheres add."""

from collections.abc import Iterator
from typing import NamedTuple

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.formulas.tree import (
    ZERO,
    Bonus,
    ByChoice,
    Fact,
    Formula,
    Half,
    Number,
    Rounding,
    ValueOf,
)
from herofolio_rules.games.adventurers import spheres
from herofolio_rules.games.adventurers.book import PROTECTION_ARMOR_ROLL, ArmorGroup
from herofolio_rules.games.adventurers.creation.values import HeroOrMinion
from herofolio_rules.games.adventurers.details import Alternative, Development, PowerLine
from herofolio_rules.games.adventurers.model import AdventurersCharacter as Hero
from herofolio_rules.games.adventurers.races import RaceBonus
from herofolio_rules.games.adventurers.skills import POWER
from herofolio_rules.games.adventurers.spheres import Sphere, book_sphere

ILLUSION_ENDURANCE = Half(ValueOf("mind")).rounded(Rounding.UP).at_least(0)
_ALTERNATIVES = {
    "defense": Alternative(spheres.PROTECTION, "protection_defense"),
    "initiative": Alternative(spheres.INVESTIGATION, "investigation_initiative"),
}
_POWER_WEAPON_RULING = "a Power Weapon is any weapon of the Power group."
_PROTECTION_RULING = (
    "Mind takes Agility's place and the rest of Defense stays. "
    "Mage Armor is any worn armor of the Power group."
)


class _SphereValue(NamedTuple):
    """A value that a Sphere adds."""

    key: str
    label: str
    formula: Formula
    ruling: str = ""


def alternatives(development: Development) -> dict[str, Alternative]:
    """What the hero's Spheres offer in place of the usual Defense or Initiative."""
    return {
        usual: alternative
        for usual, alternative in _ALTERNATIVES.items()
        if development.has(POWER, alternative.sphere.name)
    }


def write_powers(ledger: Ledger, hero: Hero, development: Development) -> Iterator[PowerLine]:
    """Define the roll and the further values of each Sphere that the hero has."""
    who = HeroOrMinion(development, hero)
    for skill in development.skills:
        if skill.book is not POWER or not skill.focus:
            continue
        sphere, roll_key = book_sphere(skill.focus), f"power:{skill.focus}"
        roll = ledger.value(
            roll_key,
            f"Power roll ({skill.focus})",
            ValueOf("mind"),
            Fact(2 if skill.advanced else 0).described("for the Advanced Skill"),
            who.race_bonus(RaceBonus.POWER_ROLLS),
            minor=True,
        )
        keys = []
        for value in _further_values(sphere, hero, who, roll):
            ledger.value(value.key, value.label, value.formula, ruling=value.ruling)
            keys.append(value.key)
        armor_roll = _protection_armor_roll(hero) if sphere is spheres.PROTECTION else ""
        yield PowerLine(skill, sphere, roll_key, tuple(keys), armor_roll)


def _protection_armor_roll(hero: Hero) -> str:
    if hero.worn_armor and hero.worn_armor.is_mage_armor:
        return f"{PROTECTION_ARMOR_ROLL} +1"
    return PROTECTION_ARMOR_ROLL


def _further_values(
    sphere: Sphere | None, hero: Hero, who: HeroOrMinion, roll: Formula
) -> Iterator[_SphereValue]:
    mind, agility = ValueOf("mind"), ValueOf("agility")
    match sphere:
        case spheres.DAMAGE:
            yield _SphereValue("damage_range", "Range of Damage", (mind * 10).at_least(0))
            if any(weapon.is_power_weapon for weapon in hero.weapons):
                armed = roll + Number(1).described("for the weapon")
                label = "Attack with a Power Weapon"
                yield _SphereValue("power_weapon_attack", label, armed, _POWER_WEAPON_RULING)
        case spheres.HEALING:
            yield _SphereValue("healing_endurance", "Endurance healed", mind.at_least(1))
        case spheres.ILLUSION:
            yield _SphereValue("illusion_endurance", "Endurance of a false foe", ILLUSION_ENDURANCE)
        case spheres.INVESTIGATION:
            initiative = ValueOf("initiative") - agility + mind
            label = "Initiative with Investigation"
            yield _SphereValue("investigation_initiative", label, initiative)
        case spheres.PROTECTION:
            of_power = ByChoice(".group", {ArmorGroup.POWER: Number(1)}, otherwise=ZERO)
            mage_armor = Bonus(who.in_worn_armor(of_power).described("for Mage Armor"))
            defense = ValueOf("defense") - agility + mind + mage_armor
            label = "Defense with Protection"
            yield _SphereValue("protection_defense", label, defense, _PROTECTION_RULING)
