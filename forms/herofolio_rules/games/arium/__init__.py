"""Arium: Discover."""

from typing import TYPE_CHECKING

from herofolio_rules.documents.schema import TableChoice
from herofolio_rules.evaluation.rules import OpponentKind, Rules
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.pack_categories import PACK_CATEGORIES

if TYPE_CHECKING:
    from herofolio_rules.games.arium.fodder.model import Fodder


def _fodder() -> "OpponentKind[Fodder, None]":
    from herofolio_rules.games.arium.fodder import FODDER  # Only a GM needs it.

    return FODDER


RULES: Rules[AriumCharacter, None] = Rules(
    AriumCharacter,
    evaluate,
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
