"""The sheet for Arium: Discover."""

from herofolio_rules.games.arium.book import PRIMARY
from herofolio_sheets.design import Design
from herofolio_sheets.games.arium.guide import GUIDE, RULES
from herofolio_sheets.games.arium.look import LOOK
from herofolio_sheets.games.arium.pages import in_brief, pages

_FIGURES = ("health", "resistance", "awareness", "defense", "offense", "willpower", *PRIMARY)
_SHORT = {"resistance": "Resist.", "awareness": "Aware.", "willpower": "Will"}

SHEET = Design(
    LOOK,
    pages,
    GUIDE,
    RULES,
    figures=[(key, _SHORT.get(key, key.title())) for key in _FIGURES],
    in_brief=in_brief,
)
