"""Arkanthia."""

from collections import Counter

from herofolio_rules.documents.schema import TableChoice
from herofolio_rules.evaluation.advances import with_awarded_advances
from herofolio_rules.evaluation.rules import Advance, Rules
from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.pack_categories import PACK_CATEGORIES
from herofolio_rules.text.wording import joined, numeral


def _tagline(character: ArkanthiaCharacter) -> str:
    """Return the level and the three best abilities, for the character's card."""
    best = sorted(character.abilities, key=lambda ability: -ability.value)[:3]
    names = [ability.name for ability in best if ability.name.strip() and ability.value > 0]
    return joined(" · ", f"Level {numeral(character.level)}", ", ".join(names))


LEVEL: Advance[ArkanthiaCharacter] = Advance(
    "level",
    "level",
    "Raise your level.",
    lambda character: Counter(f"level {level}" for level in range(2, character.level + 1)),
)

RULES = Rules(
    ArkanthiaCharacter,
    with_awarded_advances(evaluate, LEVEL),
    PACK_CATEGORIES,
    pools=("hit_points", "mana_points", "mental_resilience"),
    table_choices=(
        TableChoice("options.rounding", "Rounding"),
        TableChoice("options.initiative_from", "What quickens Initiative"),
        # Members go on to different levels, so this choice binds nobody.
        TableChoice("level", "Starting level", lambda level: None),
    ),
    tagline=_tagline,
    advance=LEVEL,
)
