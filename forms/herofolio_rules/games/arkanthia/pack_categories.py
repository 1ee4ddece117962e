"""What an Arkanthia content pack holds."""

from herofolio_rules.evaluation.rules import PackCategory
from herofolio_rules.games.arkanthia.model import Ability, Equipment, Trait
from herofolio_rules.text.wording import joined


def _talent(ability: Ability) -> str:
    return ability.talent.label


def _trait(trait: Trait) -> str:
    return joined(": ", trait.kind.label, trait.description)


def _equipment(thing: Equipment) -> str:
    return joined(", ", thing.damage and f"Damage {thing.damage}", thing.description)


ABILITIES = PackCategory("abilities", "Abilities", Ability, _talent, personal=("value",))
TRAITS = PackCategory("traits", "Traits", Trait, _trait)
EQUIPMENT = PackCategory("equipment", "Equipment", Equipment, _equipment, personal=("quantity",))

PACK_CATEGORIES = (ABILITIES, TRAITS, EQUIPMENT)
