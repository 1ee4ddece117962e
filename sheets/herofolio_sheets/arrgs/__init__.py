"""The sheet for ARRGS."""

from herofolio_rules.arrgs.book import Ability
from herofolio_sheets.arrgs.guide import GUIDE, RULES
from herofolio_sheets.arrgs.look import LOOK
from herofolio_sheets.arrgs.pages import in_brief, pages
from herofolio_sheets.design import Design

_FIGURES = (
    ("vitality", "Vitality"),
    ("initiative", "Initiative"),
    *((ability.value, ability.label) for ability in Ability),
    ("threat_range", "Threat"),
)

SHEET = Design(LOOK, pages, GUIDE, RULES, _FIGURES, in_brief)
