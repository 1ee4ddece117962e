"""Adventurers! Revised Edition."""

from herofolio_rules.evaluation.rules import Rules, TableChoice
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.model import AdventurersCharacter
from herofolio_rules.games.adventurers.pack_categories import PACK_CATEGORIES


def _tagline(hero: AdventurersCharacter) -> str:
    words = (", ".join(filter(str.strip, hero.concept.definitions)), hero.concept.archetype)
    return " ".join(words).strip()


RULES = Rules(
    AdventurersCharacter,
    evaluate,
    PACK_CATEGORIES,
    table_choices=(
        TableChoice("method", "Method"),
        TableChoice("exp_earned", "Starting Exp", lambda exp: None),
    ),
    tagline=_tagline,
)
