"""ARRGS."""

from herofolio_rules.arrgs.evaluate import evaluate
from herofolio_rules.arrgs.model import ArrgsCharacter
from herofolio_rules.arrgs.shelves import SHELVES
from herofolio_rules.game import Rules, TableChoice

RULES = Rules(
    ArrgsCharacter,
    evaluate,
    SHELVES,
    table_choices=(TableChoice("allow_ability_bonus", "Levels raise ability scores"),),
    tagline=lambda character: character.race.name or character.notes,
)
