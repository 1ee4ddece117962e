"""What an Arkanthia content pack holds."""

from herofolio_rules.arkanthia.model import Ability, Equipment, Trait
from herofolio_rules.game import Shelf
from herofolio_rules.wording import joined


def _talent(ability: Ability) -> str:
    return ability.talent.label


def _trait(trait: Trait) -> str:
    return joined(": ", trait.kind.label, trait.description)


def _equipment(thing: Equipment) -> str:
    return joined(", ", thing.damage and f"Damage {thing.damage}", thing.description)


ABILITIES = Shelf("abilities", "Abilities", Ability, _talent, personal=("value",))
TRAITS = Shelf("traits", "Traits", Trait, _trait)
EQUIPMENT = Shelf("equipment", "Equipment", Equipment, _equipment, personal=("quantity",))

SHELVES = (ABILITIES, TRAITS, EQUIPMENT)
