"""ARRGS."""

from collections import Counter

from herofolio_rules.documents.schema import TableChoice
from herofolio_rules.evaluation.advances import with_awarded_advances
from herofolio_rules.evaluation.rules import Advance, Rules
from herofolio_rules.games.arrgs.creation.evaluate import evaluate
from herofolio_rules.games.arrgs.model import ArrgsCharacter
from herofolio_rules.games.arrgs.pack_categories import PACK_CATEGORIES

RANK: Advance[ArrgsCharacter] = Advance(
    "Skill rank",
    "skills",
    "Choose a Skill, and raise its ranks from elsewhere.",
    lambda character: (
        +Counter({skill.value: row.granted for skill, row in character.skills.items()})
    ),
)

RULES = Rules(
    ArrgsCharacter,
    with_awarded_advances(evaluate, RANK),
    PACK_CATEGORIES,
    pools=("vitality", "action_points", "additional_action_points"),
    table_choices=(
        TableChoice("allow_ability_bonus", "Levels raise ability scores"),
        TableChoice("starts_improved", "Start with one improvement"),
    ),
    tagline=lambda character: character.race.name or character.notes,
    advance=RANK,
)
