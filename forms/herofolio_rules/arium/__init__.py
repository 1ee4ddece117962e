"""Arium: Discover."""

from herofolio_rules.arium.evaluate import evaluate
from herofolio_rules.arium.model import AriumCharacter
from herofolio_rules.arium.shelves import SHELVES
from herofolio_rules.game import Rules

RULES = Rules(AriumCharacter, evaluate, SHELVES)
