"""Adventurers! Revised Edition."""

from herofolio_rules.adventurers.evaluate import evaluate
from herofolio_rules.adventurers.model import AdventurersCharacter
from herofolio_rules.adventurers.shelves import SHELVES
from herofolio_rules.game import Rules

RULES = Rules(AdventurersCharacter, evaluate, SHELVES)
