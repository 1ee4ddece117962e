"""Arium: Discover."""

from typing import Any

from herofolio_rules.arium.evaluate import evaluate
from herofolio_rules.arium.model import AriumCharacter
from herofolio_rules.arium.shelves import SHELVES
from herofolio_rules.character import Character
from herofolio_rules.evaluation import Evaluation
from herofolio_rules.game import OpponentKind, Rules, TableChoice


def _fodder() -> OpponentKind:
    from herofolio_rules.arium.fodder import FODDER

    return FODDER


def _evaluate(thing: Character) -> Evaluation[Any]:
    """Fodder too, so that whatever checks or prints a character takes them as they come."""
    return evaluate(thing) if isinstance(thing, AriumCharacter) else _fodder().rules.evaluate(thing)


RULES = Rules(
    AriumCharacter,
    _evaluate,
    SHELVES,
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
