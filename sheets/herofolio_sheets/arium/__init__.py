"""The sheet for Arium: Discover."""

from herofolio_rules.arium.book import PRIMARY
from herofolio_sheets.arium.guide import GUIDE, RULES
from herofolio_sheets.arium.look import LOOK
from herofolio_sheets.arium.pages import in_brief, pages
from herofolio_sheets.design import Design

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
