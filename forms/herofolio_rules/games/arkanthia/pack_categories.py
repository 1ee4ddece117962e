"""What an Arkanthia content pack holds."""

from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.games.arkanthia.model import Ability, Equipment, Trait
from herofolio_rules.text.wording import joined


def _describe_ability(ability: Ability) -> str:
    return ability.talent.label


def _describe_trait(trait: Trait) -> str:
    return joined(": ", trait.kind.label, trait.description)


def _describe_equipment(thing: Equipment) -> str:
    damage = f"Damage {thing.damage}" if thing.damage else ""
    return joined(", ", damage, thing.description)


ABILITIES = PackCategory("abilities", "Abilities", Ability, _describe_ability, personal=("value",))
TRAITS = PackCategory("traits", "Traits", Trait, _describe_trait)
EQUIPMENT = PackCategory(
    "equipment", "Equipment", Equipment, _describe_equipment, personal=("quantity",)
)

PACK_CATEGORIES = (ABILITIES, TRAITS, EQUIPMENT)
