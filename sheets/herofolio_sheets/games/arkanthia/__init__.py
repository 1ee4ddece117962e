"""The sheet for Arkanthia."""

from herofolio_sheets.design import Design
from herofolio_sheets.games.arkanthia.guide import GUIDE, RULES, table_guide
from herofolio_sheets.games.arkanthia.look import LOOK
from herofolio_sheets.games.arkanthia.pages import pages

SHEET = Design(LOOK, pages, GUIDE, RULES, table_guide=table_guide)
