"""The sheet for Ars Memoria."""

from herofolio_sheets.ars_memoria.guide import GUIDE, RULES
from herofolio_sheets.ars_memoria.look import LOOK
from herofolio_sheets.ars_memoria.pages import in_brief, pages
from herofolio_sheets.design import Design

_FIGURES = ("health", "evasion", "armor", "focus", "stamina", "mana", "mind", "body", "soul")

SHEET = Design(LOOK, pages, GUIDE, RULES, [(key, key.title()) for key in _FIGURES], in_brief)
