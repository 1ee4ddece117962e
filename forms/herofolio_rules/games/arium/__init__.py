"""Arium: Discover."""

from typing import Any

from herofolio_rules.documents.character import Character
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.evaluation.rules import OpponentKind, Rules, TableChoice
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.pack_categories import PACK_CATEGORIES


def _fodder() -> OpponentKind:
    from herofolio_rules.games.arium.fodder import FODDER

    return FODDER


def _evaluate(thing: Character) -> Evaluation[Any]:
    """Fodder too, so that whatever checks or prints a character takes them as they come."""
    return evaluate(thing) if isinstance(thing, AriumCharacter) else _fodder().rules.evaluate(thing)


RULES = Rules(
    AriumCharacter,
    _evaluate,
    PACK_CATEGORIES,
    table_choices=(
        TableChoice("mode", "Mode"),
        TableChoice("options.extra_goodies", "Buying Goodies"),
        TableChoice("options.heroic_goodies", "Heroic Goodies"),
        TableChoice("options.heroic_features", "Heroic Features per Goody"),
        TableChoice("create", "Arium: Create", lambda create: create is not None),
    ),
    tagline=lambda character: character.concept.who,
    opponent=_fodder,
)
