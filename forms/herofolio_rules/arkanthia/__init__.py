"""Arkanthia."""

from herofolio_rules.arkanthia.evaluate import evaluate
from herofolio_rules.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.arkanthia.shelves import SHELVES
from herofolio_rules.game import Rules, TableChoice
from herofolio_rules.wording import numeral


def _tagline(character: ArkanthiaCharacter) -> str:
    best = sorted(character.abilities, key=lambda ability: -ability.value)[:3]
    names = ", ".join(a.name for a in best if a.name.strip() and a.value > 0)
    return " · ".join(filter(None, (f"Level {numeral(character.level)}", names)))


RULES = Rules(
    ArkanthiaCharacter,
    evaluate,
    SHELVES,
    table_choices=(
        TableChoice("options.rounding", "Rounding"),
        TableChoice("options.initiative_from", "What quickens Initiative"),
        TableChoice("level", "Starting level", lambda level: None),
    ),
    tagline=_tagline,
)
