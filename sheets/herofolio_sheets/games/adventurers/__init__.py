"""The sheet for Adventurers!"""

from herofolio_sheets.design import Design
from herofolio_sheets.games.adventurers.guide import GUIDE, table_guide
from herofolio_sheets.games.adventurers.look import LOOK
from herofolio_sheets.games.adventurers.pages import pages
from herofolio_sheets.games.adventurers.rules import RULES

SHEET = Design(LOOK, pages, GUIDE, RULES, table_guide=table_guide)
