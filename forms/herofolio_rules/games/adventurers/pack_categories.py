"""What an Adventurers! content pack holds."""

from herofolio_rules.evaluation.rules import PackCategory
from herofolio_rules.games.adventurers.model import (
    Armor,
    Gear,
    Item,
    Minion,
    RaceEntry,
    Relic,
    Skill,
    Weapon,
)
from herofolio_rules.games.adventurers.races import traits
from herofolio_rules.text.wording import counted, joined, numeral, signed


def _race(race: RaceEntry) -> str:
    return joined(", ", f"Costs {counted(race.price, 'Stat point')}", *traits(race))


def _skill(skill: Skill) -> str:
    return joined(", ", skill.focus, skill.limitation, skill.basic_effect)


def _gear(gear: Gear, *figures: str) -> str:
    return joined(", ", counted(gear.cost, "Coin"), *figures, gear.keywords)


def _weapon(weapon: Weapon) -> str:
    reach = f"range {numeral(weapon.range)}" if weapon.range else ""
    return _gear(weapon, weapon.group, f"{weapon.stat.label} {signed(weapon.modifier)}", reach)


def _armor(armor: Armor) -> str:
    roll = armor.armor_roll and f"Armor Roll {armor.armor_roll}"
    burden = f"Encumbrance {numeral(armor.encumbrance)}"
    return _gear(armor, armor.group.label, f"Defense {signed(armor.defense)}", roll, burden)


def _minion(minion: Minion) -> str:
    stats = (f"{key.title()} {numeral(score)}" for key, score in minion.stats)
    return joined(", ", *stats, *(skill.name for skill in minion.skills))


def _relic(relic: Relic) -> str:
    return relic.basic_effect


RACES = PackCategory("races", "Races", RaceEntry, _race)
SKILLS = PackCategory(
    "skills", "Skills", Skill, _skill, personal=("advanced",), qualifiers=("focus",)
)
WEAPONS = PackCategory("weapons", "Weapons", Weapon, _weapon, personal=("source",))
ARMOR = PackCategory("armor", "Armor", Armor, _armor, personal=("source", "worn"))
ITEMS = PackCategory("items", "Items", Item, _gear, personal=("source", "quantity"))
MINIONS = PackCategory(
    "minions", "Minions", Minion, _minion, personal=("advancements", "hirelings")
)
RELICS = PackCategory("relics", "Relics", Relic, _relic)

PACK_CATEGORIES = (RACES, SKILLS, WEAPONS, ARMOR, ITEMS, MINIONS, RELICS)
