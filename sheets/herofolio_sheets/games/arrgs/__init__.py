"""The sheet for ARRGS."""

from herofolio_rules.games.arrgs.book import Ability
from herofolio_sheets.design import Design
from herofolio_sheets.games.arrgs.guide import GUIDE, RULES
from herofolio_sheets.games.arrgs.look import LOOK
from herofolio_sheets.games.arrgs.pages import in_brief, pages

_FIGURES = (
    ("vitality", "Vitality"),
    ("initiative", "Initiative"),
    *((ability.value, ability.label) for ability in Ability),
    ("threat_range", "Threat"),
)

SHEET = Design(LOOK, pages, GUIDE, RULES, _FIGURES, in_brief)
