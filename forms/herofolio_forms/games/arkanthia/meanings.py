"""A few words of ours on what each attribute feeds, and what each talent is for."""

from herofolio_rules.games.arkanthia.book import Talent
from herofolio_rules.games.arkanthia.model import InitiativeFrom

TALENT_MEANINGS = {
    Talent.ACTION: "What you do with your body.",
    Talent.KNOWLEDGE: "What you have studied, and the crafts.",
    Talent.SOCIAL: "What you do with words.",
}


def attribute_uses(initiative_from: InitiativeFrom) -> str:
    """Say which numbers each attribute feeds."""
    return (
        "Strength and Constitution give Hit Points, Intelligence gives Mana, and Charisma gives "
        f"Mental Resilience. Dexterity gives Dodge. {initiative_from.label} lets you act more "
        "often, and Strength less often."
    )
