"""The sheet for Ars Memoria."""

from herofolio_sheets.design import Design
from herofolio_sheets.games.ars_memoria.guide import GUIDE, RULES
from herofolio_sheets.games.ars_memoria.look import LOOK
from herofolio_sheets.games.ars_memoria.pages import in_brief, pages

_FIGURES = ("health", "evasion", "armor", "focus", "stamina", "mana", "mind", "body", "soul")

SHEET = Design(LOOK, pages, GUIDE, RULES, [(key, key.title()) for key in _FIGURES], in_brief)
