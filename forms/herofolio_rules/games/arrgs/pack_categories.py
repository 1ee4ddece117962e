"""What an ARRGS content pack holds."""

from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.games.arrgs.model import Armour, Attack, Gear, Option, Race, Spell
from herofolio_rules.text.wording import joined, numeral, signed


def _describe_race(race: Race) -> str:
    return joined(" · ", f"Vitality {numeral(race.vitality)}", race.size.label, race.description)


def _describe_option(option: Option) -> str:
    return joined(
        " · ",
        f"{option.from_list.label} list" if option.from_list else "",
        f"{signed(option.vitality)} Vitality" if option.vitality else "",
        option.description,
    )


def _describe_armour(armour: Armour) -> str:
    return joined(
        " · ",
        f"Item bonus {signed(armour.item_bonus)}",
        f"damage resistance {numeral(armour.damage_resistance)}",
        f"check penalty {numeral(armour.check_penalty)}",
        armour.properties,
    )


def _describe_attack(attack: Attack) -> str:
    damage = f"{attack.damage} {attack.damage_type}".strip()
    return joined(" · ", damage, attack.costs_in_words, attack.properties)


def _describe_spell(spell: Spell) -> str:
    return joined(" · ", f"Level {numeral(spell.level)}", spell_facts(spell))


def spell_facts(spell: Spell) -> str:
    """Say what a spell costs and does."""
    damage = f"damage {spell.damage}" if spell.damage else ""
    return joined(" · ", spell.costs_in_words, damage, spell.description)


RACES = PackCategory("races", "Races", Race, _describe_race)
OPTIONS = PackCategory("options", "Options", Option, _describe_option, personal=("source",))
ARMOUR = PackCategory(
    "armour", "Armour", Armour, _describe_armour, personal=("stowed",), one="piece of armour"
)
ATTACKS = PackCategory("attacks", "Attacks", Attack, _describe_attack)
EQUIPMENT = PackCategory(
    "equipment",
    "Equipment",
    Gear,
    lambda gear: gear.description,
    personal=("quantity",),
    one="piece of equipment",
)
SPELLS = PackCategory("spells", "Spells", Spell, _describe_spell)

PACK_CATEGORIES = (RACES, OPTIONS, ARMOUR, ATTACKS, EQUIPMENT, SPELLS)
