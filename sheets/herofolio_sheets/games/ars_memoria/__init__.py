"""The sheet for Ars Memoria."""

from herofolio_sheets.design import Design
from herofolio_sheets.games.ars_memoria.guide import GUIDE, RULES, table_guide
from herofolio_sheets.games.ars_memoria.look import LOOK
from herofolio_sheets.games.ars_memoria.pages import pages

SHEET = Design(LOOK, pages, GUIDE, RULES, table_guide=table_guide)
