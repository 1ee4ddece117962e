"""Arkanthia."""

from herofolio_rules.evaluation.rules import Rules, TableChoice
from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.pack_categories import PACK_CATEGORIES
from herofolio_rules.text.wording import numeral


def _tagline(character: ArkanthiaCharacter) -> str:
    best = sorted(character.abilities, key=lambda ability: -ability.value)[:3]
    names = ", ".join(a.name for a in best if a.name.strip() and a.value > 0)
    return " · ".join(filter(None, (f"Level {numeral(character.level)}", names)))


RULES = Rules(
    ArkanthiaCharacter,
    evaluate,
    PACK_CATEGORIES,
    table_choices=(
        TableChoice("options.rounding", "Rounding"),
        TableChoice("options.initiative_from", "What quickens Initiative"),
        TableChoice("level", "Starting level", lambda level: None),
    ),
    tagline=_tagline,
)
