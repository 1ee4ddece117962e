"""Adventurers! Revised Edition."""

from herofolio_rules.documents.schema import TableChoice
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.pack_categories import PACK_CATEGORIES


def _tagline(hero: AdventurersCharacter) -> str:
    definitions = ", ".join(word for word in hero.concept.definitions if word.strip())
    return f"{definitions} {hero.concept.archetype}".strip()


RULES = Rules(
    AdventurersCharacter,
    evaluate,
    PACK_CATEGORIES,
    pools=("endurance", "heroism"),
    table_choices=(
        TableChoice("method", "Method"),
        # This is only where a newcomer starts: members needn't have the same Exp.
        TableChoice("exp_earned", "Starting Exp", lambda exp: None),
    ),
    tagline=_tagline,
)
