"""What an Adventurers! content pack holds, and the line that sums up each kind of entry."""

from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.games.adventurers.details import RelicLine
from herofolio_rules.games.adventurers.model import (
    POTION,
    Armor,
    Creature,
    Gear,
    Item,
    Minion,
    RaceEntry,
    Relic,
    Skill,
    Stats,
    Weapon,
)
from herofolio_rules.games.adventurers.races import traits
from herofolio_rules.games.adventurers.starter_armor import starter_effect
from herofolio_rules.text.wording import counted, joined, numeral, signed


def _race_summary(race: RaceEntry) -> str:
    return joined(", ", f"Costs {counted(race.price, 'Stat point')}", *traits(race))


def _skill_summary(skill: Skill) -> str:
    return joined(", ", skill.focus, skill.limitation, skill.basic_effect)


def _gear_summary(gear: Gear, *figures: str) -> str:
    return joined(", ", counted(gear.cost, "Coin"), *figures, gear.keywords)


def _item_summary(item: Item) -> str:
    # Our own potion's keywords say this already.
    is_unsaid = item.restores and item.keywords != POTION.keywords
    return _gear_summary(item, f"restores {item.restores} Endurance" if is_unsaid else "")


def _weapon_summary(weapon: Weapon) -> str:
    reach = f"range {numeral(weapon.range)}" if weapon.range else ""
    return _gear_summary(
        weapon, weapon.group, f"{weapon.stat.label} {signed(weapon.modifier)}", reach
    )


def _armor_summary(armor: Armor) -> str:
    roll = f"Armor Roll {armor.armor_roll}" if armor.armor_roll else ""
    if effect := starter_effect(armor):
        roll = f"{roll} ({effect.words.lower()})"
    burden = f"Encumbrance {numeral(armor.encumbrance)}"
    return _gear_summary(armor, armor.group.label, f"Defense {signed(armor.defense)}", roll, burden)


def _stats_and_skills(stats: Stats, skills: tuple[Skill, ...]) -> list[str]:
    scores = [f"{stat.label} {numeral(score)}" for stat, score in stats.scores().items()]
    return scores + [skill.name for skill in skills]


def _minion_summary(minion: Minion) -> str:
    numbers = joined(", ", *_stats_and_skills(minion.stats, minion.skills))
    return joined(" · ", numbers, minion.description)


def _creature_summary(creature: Creature) -> str:
    numbers = joined(", ", *_stats_and_skills(creature.stats, creature.skills), *creature.abilities)
    return joined(" · ", creature.kind.label, numbers, creature.description)


def _relic_summary(relic: Relic) -> str:
    return joined(" · ", *RelicLine(relic, None).effects)


RACES = PackCategory("races", "Races", RaceEntry, _race_summary)
SKILLS = PackCategory(
    "skills", "Skills", Skill, _skill_summary, personal=("advanced",), qualifiers=("focus",)
)
WEAPONS = PackCategory("weapons", "Weapons", Weapon, _weapon_summary, personal=("source",))
ARMOR = PackCategory(
    "armor", "Armor", Armor, _armor_summary, personal=("source", "worn"), one="piece of armor"
)
ITEMS = PackCategory("items", "Items", Item, _item_summary, personal=("source", "quantity", "used"))
MINIONS = PackCategory(
    "minions", "Minions", Minion, _minion_summary, personal=("advancements", "hirelings")
)
RELICS = PackCategory("relics", "Relics", Relic, _relic_summary)
CREATURES = PackCategory("creatures", "Creatures", Creature, _creature_summary)

PACK_CATEGORIES = (RACES, SKILLS, WEAPONS, ARMOR, ITEMS, MINIONS, RELICS, CREATURES)
