"""Adventurers! Revised Edition."""

from herofolio_rules.adventurers.evaluate import evaluate
from herofolio_rules.adventurers.model import AdventurersCharacter
from herofolio_rules.adventurers.shelves import SHELVES
from herofolio_rules.game import Rules, TableChoice


def _tagline(hero: AdventurersCharacter) -> str:
    words = (", ".join(filter(str.strip, hero.concept.definitions)), hero.concept.archetype)
    return " ".join(words).strip()


RULES = Rules(
    AdventurersCharacter,
    evaluate,
    SHELVES,
    table_choices=(
        TableChoice("method", "Method"),
        TableChoice("exp_earned", "Starting Exp", lambda exp: None),
    ),
    tagline=_tagline,
)
