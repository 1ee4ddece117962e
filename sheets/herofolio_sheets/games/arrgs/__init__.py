"""The sheet for ARRGS."""

from herofolio_sheets.design import Design
from herofolio_sheets.games.arrgs.guide import GUIDE, RULES, table_guide
from herofolio_sheets.games.arrgs.look import LOOK
from herofolio_sheets.games.arrgs.pages import pages

SHEET = Design(LOOK, pages, GUIDE, RULES, table_guide=table_guide)
