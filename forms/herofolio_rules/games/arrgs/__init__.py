"""ARRGS."""

from herofolio_rules.documents.schema import TableChoice
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.games.arrgs.creation.evaluate import evaluate
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.games.arrgs.pack_categories import PACK_CATEGORIES

RULES = Rules(
    ArrgsCharacter,
    evaluate,
    PACK_CATEGORIES,
    table_choices=(
        TableChoice("allow_ability_bonus", "Levels raise ability scores"),
        TableChoice("starts_improved", "Start with one improvement"),
    ),
    tagline=lambda character: character.race.name or character.notes,
)
