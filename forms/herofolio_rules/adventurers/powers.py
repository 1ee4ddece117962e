"""Each Sphere's roll, and the figures that some Spheres add."""

from collections.abc import Iterator

from herofolio_rules.adventurers.book import PROTECTION_ARMOR_ROLL, ArmorGroup
from herofolio_rules.adventurers.details import PowerLine, Progress
from herofolio_rules.adventurers.figures import racial
from herofolio_rules.adventurers.gear import worn_armor
from herofolio_rules.adventurers.model import AdventurersCharacter, RaceEntry
from herofolio_rules.adventurers.skills import POWER, book_sphere
from herofolio_rules.ledger import Ledger
from herofolio_rules.model import folded
from herofolio_rules.terms import Term, half, plain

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


def write_powers(
    ledger: Ledger,
    character: AdventurersCharacter,
    race: RaceEntry,
    figures: dict[str, Term],
    progress: Progress,
) -> Iterator[PowerLine]:
    """`figures` holds the Stats, Defense and Initiative."""
    worn = worn_armor(character)
    mage_armor = worn is not None and worn.group is ArmorGroup.POWER
    for skill in progress.skills:
        if skill.book is not POWER or not skill.focus:
            continue
        roll_key = f"power:{skill.focus}"
        roll = ledger.value(
            roll_key,
            f"Power roll ({skill.focus})",
            figures["mind"],
            plain(2 * skill.advanced, "for the Advanced Skill"),
            racial(race, race.power_rolls),
        )
        keys = []
        for key, label, term, ruling in _further(skill.focus, character, figures, roll, mage_armor):
            ledger.value(key, label, term, ruling=ruling)
            keys.append(key)
        armor_roll = (
            PROTECTION_ARMOR_ROLL + " +1" * mage_armor if skill.focus == "Protection" else ""
        )
        yield PowerLine(skill, book_sphere(skill.focus), roll_key, tuple(keys), armor_roll)


def _further(
    sphere: str,
    character: AdventurersCharacter,
    figures: dict[str, Term],
    roll: Term,
    mage_armor: bool,
) -> Iterator[tuple[str, str, Term, str]]:
    """The key, label, arithmetic and ruling of each."""
    mind, agility = figures["mind"], figures["agility"]
    match sphere:
        case "Damage":
            yield "damage_range", "Range of Damage", (mind * 10).at_least(0), ""
            if any(folded(weapon.group) == "power" for weapon in character.weapons):
                armed = roll + plain(1, "for the weapon")
                yield "power_weapon_attack", "Damage with a Power Weapon", armed, _POWER_WEAPON
        case "Healing":
            yield "healing_endurance", "Endurance healed", mind.at_least(1), ""
        case "Illusion":
            endurance = half(mind).rounded("up").at_least(0)
            yield "illusion_endurance", "Endurance of a false foe", endurance, ""
        case "Investigation":
            initiative = figures["initiative"] - agility + mind
            yield "investigation_initiative", "Initiative with Investigation", initiative, ""
        case "Protection":
            defense = figures["defense"] - agility + mind
            if mage_armor:
                defense += plain(1, "for Mage Armor")
            yield "protection_defense", "Defense with Protection", defense, _PROTECTION
