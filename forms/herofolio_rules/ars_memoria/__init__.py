"""Ars Memoria."""

from herofolio_rules.ars_memoria.evaluate import evaluate
from herofolio_rules.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.ars_memoria.shelves import SHELVES
from herofolio_rules.game import Rules

RULES = Rules(ArsMemoriaCharacter, evaluate, SHELVES)
