"""ARRGS."""

from herofolio_rules.arrgs.evaluate import evaluate
from herofolio_rules.arrgs.model import ArrgsCharacter
from herofolio_rules.arrgs.shelves import SHELVES
from herofolio_rules.game import Rules

RULES = Rules(ArrgsCharacter, evaluate, SHELVES)
