"""What an Arkanthia content pack holds."""

from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.games.arkanthia.meanings import ability_meaning
from herofolio_rules.games.arkanthia.model import Ability, Equipment, Spell, Trait
from herofolio_rules.text.wording import joined, numeral


def _describe_ability(ability: Ability) -> str:
    return joined(": ", ability.talent.label, ability_meaning(ability.name))


def _describe_trait(trait: Trait) -> str:
    return joined(": ", trait.kind.label, trait.description)


def _describe_equipment(thing: Equipment) -> str:
    damage = f"Damage {thing.damage}" if thing.damage else ""
    return joined(" · ", damage, thing.ability, thing.description)


def _describe_spell(spell: Spell) -> str:
    return joined(" · ", f"{numeral(spell.mana)} Mana", spell_effects(spell))


def spell_effects(spell: Spell) -> str:
    """Say what a spell does, with its dice."""
    damage = f"Damage {spell.damage}" if spell.damage else ""
    healing = f"Heals {spell.healing}" if spell.healing else ""
    return joined(" · ", damage, healing, spell.description)


ABILITIES = PackCategory(
    "abilities", "Abilities", Ability, _describe_ability, personal=("value",), one="Ability"
)
TRAITS = PackCategory("traits", "Traits", Trait, _describe_trait)
EQUIPMENT = PackCategory(
    "equipment",
    "Equipment",
    Equipment,
    _describe_equipment,
    personal=("quantity",),
    one="piece of equipment",
)
SPELLS = PackCategory("spells", "Spells", Spell, _describe_spell)

PACK_CATEGORIES = (ABILITIES, TRAITS, EQUIPMENT, SPELLS)
