"""The sheet for Arkanthia."""

from herofolio_sheets.arkanthia.guide import GUIDE, RULES
from herofolio_sheets.arkanthia.look import LOOK
from herofolio_sheets.arkanthia.pages import in_brief, pages
from herofolio_sheets.design import Design

_FIGURES = (
    ("hit_points", "Hit Pts"),
    ("mana_points", "Mana"),
    ("mental_resilience", "Resilience"),
    *(
        (key, key.title())
        for key in ("initiative", "dodge", "range", "action", "knowledge", "social")
    ),
)

SHEET = Design(LOOK, pages, GUIDE, RULES, _FIGURES, in_brief)
