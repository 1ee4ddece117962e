"""The sheet for Arium: Discover."""

from herofolio_sheets.design import Design
from herofolio_sheets.games.arium.guide import GUIDE, table_guide
from herofolio_sheets.games.arium.look import LOOK
from herofolio_sheets.games.arium.pages import pages
from herofolio_sheets.games.arium.rules import RULES

SHEET = Design(LOOK, pages, GUIDE, RULES, table_guide=table_guide)
