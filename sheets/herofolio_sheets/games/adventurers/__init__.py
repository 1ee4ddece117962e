"""The sheet for Adventurers!"""

from herofolio_sheets.design import Design
from herofolio_sheets.games.adventurers.guide import GUIDE, RULES
from herofolio_sheets.games.adventurers.look import LOOK
from herofolio_sheets.games.adventurers.pages import in_brief, pages

_FIGURES = ("endurance", "defense", "initiative", "strength", "agility", "mind", "heroism", "move")

SHEET = Design(LOOK, pages, GUIDE, RULES, [(key, key.title()) for key in _FIGURES], in_brief)
