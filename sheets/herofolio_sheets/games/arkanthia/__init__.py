"""The sheet for Arkanthia."""

from herofolio_sheets.design import Design
from herofolio_sheets.games.arkanthia.guide import GUIDE, RULES
from herofolio_sheets.games.arkanthia.look import LOOK
from herofolio_sheets.games.arkanthia.pages import in_brief, pages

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
