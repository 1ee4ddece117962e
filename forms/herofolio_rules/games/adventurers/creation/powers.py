"""Each Sphere's roll, and the figures that some Spheres add."""

from collections.abc import Iterator
from typing import NamedTuple

from herofolio_rules.documents.model import folded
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
from herofolio_rules.games.adventurers.book import PROTECTION_ARMOR_ROLL, ArmorGroup
from herofolio_rules.games.adventurers.creation.figures import Owner
from herofolio_rules.games.adventurers.creation.gear import worn_armor
from herofolio_rules.games.adventurers.details import PowerLine, Progress
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.skills import POWER, book_sphere

_ALTERNATIVES = {
    "defense": ("Protection", "protection_defense"),
    "initiative": ("Investigation", "investigation_initiative"),
}
_POWER_WEAPON = "a Power Weapon is any weapon of the Power group."
_PROTECTION = (
    "Mind takes Agility's place and the rest of Defense stays. "
    "Mage Armor is any worn armor of the Power group."
)


def alternatives(progress: Progress) -> dict[str, str]:
    return {
        usual: key
        for usual, (sphere, key) in _ALTERNATIVES.items()
        if progress.skill(POWER, sphere)
    }


class _Figure(NamedTuple):
    """A value that a Sphere adds."""

    key: str
    label: str
    formula: Formula
    ruling: str = ""


def write_powers(
    ledger: Ledger, character: AdventurersCharacter, progress: Progress
) -> Iterator[PowerLine]:
    owner = Owner(progress, character)
    for skill in progress.skills:
        if skill.book is not POWER or not skill.focus:
            continue
        roll_key = f"power:{skill.focus}"
        roll = ledger.value(
            roll_key,
            f"Power roll ({skill.focus})",
            ValueOf("mind"),
            Fact(2 if skill.advanced else 0).described("for the Advanced Skill"),
            owner.racial("power_rolls"),
        )
        figures = list(_figures_of(skill.focus, character, owner, roll))
        for figure in figures:
            ledger.value(figure.key, figure.label, figure.formula, ruling=figure.ruling)
        keys = tuple(figure.key for figure in figures)
        armor_roll = _protection_roll(character) if skill.focus == "Protection" else ""
        yield PowerLine(skill, book_sphere(skill.focus), roll_key, keys, armor_roll)


def _protection_roll(character: AdventurersCharacter) -> str:
    worn = worn_armor(character)
    if worn is not None and worn.group is ArmorGroup.POWER:
        return f"{PROTECTION_ARMOR_ROLL} +1"
    return PROTECTION_ARMOR_ROLL


def _figures_of(
    sphere: str, character: AdventurersCharacter, owner: Owner, roll: Formula
) -> Iterator[_Figure]:
    mind, agility = ValueOf("mind"), ValueOf("agility")
    match sphere:
        case "Damage":
            yield _Figure("damage_range", "Range of Damage", (mind * 10).at_least(0))
            if any(folded(weapon.group) == "power" for weapon in character.weapons):
                armed = roll + Number(1).described("for the weapon")
                label = "Damage with a Power Weapon"
                yield _Figure("power_weapon_attack", label, armed, _POWER_WEAPON)
        case "Healing":
            yield _Figure("healing_endurance", "Endurance healed", mind.at_least(1))
        case "Illusion":
            endurance = Half(mind).rounded(Rounding.UP).at_least(0)
            yield _Figure("illusion_endurance", "Endurance of a false foe", endurance)
        case "Investigation":
            initiative = ValueOf("initiative") - agility + mind
            yield _Figure("investigation_initiative", "Initiative with Investigation", initiative)
        case "Protection":
            of_power = ByChoice(".group", {ArmorGroup.POWER: Number(1)}, otherwise=ZERO)
            mage_armor = Bonus(owner.in_worn_armor(of_power).described("for Mage Armor"))
            defense = ValueOf("defense") - agility + mind + mage_armor
            yield _Figure("protection_defense", "Defense with Protection", defense, _PROTECTION)
