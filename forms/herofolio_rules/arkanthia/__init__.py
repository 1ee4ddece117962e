"""Arkanthia."""

from herofolio_rules.arkanthia.evaluate import evaluate
from herofolio_rules.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.arkanthia.shelves import SHELVES
from herofolio_rules.game import Rules

RULES = Rules(ArkanthiaCharacter, evaluate, SHELVES)
