"""What an ARRGS content pack holds."""

from herofolio_rules.arrgs.model import Armour, Attack, Gear, Option, Race, Spell
from herofolio_rules.game import Shelf
from herofolio_rules.wording import joined, numeral, signed


def _race(race: Race) -> str:
    modifier = f"Size Modifier {numeral(race.size_modifier)}"
    return joined(" · ", f"Vitality {numeral(race.vitality)}", race.size.label, modifier)


def _option(option: Option) -> str:
    return joined(
        " · ",
        f"{option.from_list.label} list" if option.from_list else "",
        f"{signed(option.vitality)} Vitality" if option.vitality else "",
        option.description,
    )


def _armour(armour: Armour) -> str:
    return joined(
        " · ",
        f"Item bonus {signed(armour.item_bonus)}",
        f"damage resistance {numeral(armour.damage_resistance)}",
        f"check penalty {numeral(armour.check_penalty)}",
    )


def _attack(attack: Attack) -> str:
    return joined(" · ", f"{attack.damage} {attack.damage_type}".strip(), attack.properties)


def _spell(spell: Spell) -> str:
    return joined(" · ", f"Level {numeral(spell.level)}", spell.description)


RACES = Shelf("races", "Races", Race, _race)
OPTIONS = Shelf("options", "Options", Option, _option, personal=("source",))
ARMOUR = Shelf("armour", "Armour", Armour, _armour)
ATTACKS = Shelf("attacks", "Attacks", Attack, _attack)
EQUIPMENT = Shelf(
    "equipment", "Equipment", Gear, lambda gear: gear.description, personal=("quantity",)
)
SPELLS = Shelf("spells", "Spells", Spell, _spell)

SHELVES = (RACES, OPTIONS, ARMOUR, ATTACKS, EQUIPMENT, SPELLS)
