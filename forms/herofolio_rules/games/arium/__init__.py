"""Arium: Discover."""

from collections import Counter
from typing import TYPE_CHECKING

from herofolio_rules.documents.schema import TableChoice
from herofolio_rules.evaluation.advances import with_awarded_advances
from herofolio_rules.evaluation.rules import Advance, OpponentKind, Rules
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.creation.stabilized import keep_health_if_stabilized
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.pack_categories import PACK_CATEGORIES

if TYPE_CHECKING:
    from herofolio_rules.games.arium.fodder.model import Fodder


def _fodder() -> "OpponentKind[Fodder, None]":
    from herofolio_rules.games.arium.fodder import FODDER  # Only a GM needs it.

    return FODDER


ARC: Advance[AriumCharacter] = Advance(
    "story arc",
    "advancements",
    "Choose what you gain.",
    lambda hero: Counter(arc.kind.label for arc in hero.advancements),
)

RULES: Rules[AriumCharacter, None] = Rules(
    AriumCharacter,
    with_awarded_advances(evaluate, ARC),
    PACK_CATEGORIES,
    pools=("health", "starting_tokens"),
    table_choices=(
        TableChoice("mode", "Mode"),
        TableChoice("options.extra_goodies", "Buying Goodies"),
        TableChoice("options.heroic_goodies", "Heroic Goodies"),
        TableChoice("options.heroic_features", "Heroic Features per Goody"),
        TableChoice("create", "Arium: Create", lambda create: create is not None),
        TableChoice(
            "play.death_rule",
            "The death rule",
            hint="At 0 Health, Test against death each round until stabilized.",
        ),
        TableChoice(
            "play.star_rule",
            "The Star rule",
            hint="Two or more Stars for one moment earn a Discovery Token.",
        ),
    ),
    tagline=lambda character: character.concept.who,
    opponent=_fodder,
    advance=ARC,
    after_building=keep_health_if_stabilized,
)
