"""The sheet for Adventurers!"""

from herofolio_sheets.adventurers.guide import GUIDE, RULES
from herofolio_sheets.adventurers.look import LOOK
from herofolio_sheets.adventurers.pages import in_brief, pages
from herofolio_sheets.design import Design

_FIGURES = ("endurance", "defense", "initiative", "strength", "agility", "mind", "heroism", "move")

SHEET = Design(LOOK, pages, GUIDE, RULES, [(key, key.title()) for key in _FIGURES], in_brief)
