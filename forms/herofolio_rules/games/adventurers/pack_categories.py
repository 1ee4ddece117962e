"""What an Adventurers! content pack holds, and the line that sums up each kind of entry."""

from herofolio_rules.documents.schema import PackCategory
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


def _race_summary(race: RaceEntry) -> str:
    return joined(", ", f"Costs {counted(race.price, 'Stat point')}", *traits(race))


def _skill_summary(skill: Skill) -> str:
    return joined(", ", skill.focus, skill.limitation, skill.basic_effect)


def _gear_summary(gear: Gear, *figures: str) -> str:
    return joined(", ", counted(gear.cost, "Coin"), *figures, gear.keywords)


def _weapon_summary(weapon: Weapon) -> str:
    reach = f"range {numeral(weapon.range)}" if weapon.range else ""
    return _gear_summary(
        weapon, weapon.group, f"{weapon.stat.label} {signed(weapon.modifier)}", reach
    )


def _armor_summary(armor: Armor) -> str:
    roll = f"Armor Roll {armor.armor_roll}" if armor.armor_roll else ""
    burden = f"Encumbrance {numeral(armor.encumbrance)}"
    return _gear_summary(armor, armor.group.label, f"Defense {signed(armor.defense)}", roll, burden)


def _minion_summary(minion: Minion) -> str:
    stats = (f"{stat.label} {numeral(score)}" for stat, score in minion.stats.scores().items())
    return joined(", ", *stats, *(skill.name for skill in minion.skills))


def _relic_summary(relic: Relic) -> str:
    return relic.basic_effect


RACES = PackCategory("races", "Races", RaceEntry, _race_summary)
SKILLS = PackCategory(
    "skills", "Skills", Skill, _skill_summary, personal=("advanced",), qualifiers=("focus",)
)
WEAPONS = PackCategory("weapons", "Weapons", Weapon, _weapon_summary, personal=("source",))
ARMOR = PackCategory("armor", "Armor", Armor, _armor_summary, personal=("source", "worn"))
ITEMS = PackCategory("items", "Items", Item, _gear_summary, personal=("source", "quantity", "used"))
MINIONS = PackCategory(
    "minions", "Minions", Minion, _minion_summary, personal=("advancements", "hirelings")
)
RELICS = PackCategory("relics", "Relics", Relic, _relic_summary)

PACK_CATEGORIES = (RACES, SKILLS, WEAPONS, ARMOR, ITEMS, MINIONS, RELICS)
