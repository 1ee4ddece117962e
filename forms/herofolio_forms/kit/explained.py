"""Tiles that say what a number or a term of the game is for."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.figures import FigureTile, ValueKey
from herofolio_forms.kit.layout import column, fill
from herofolio_forms.look.lengths import GAP, sized
from herofolio_rules.documents.document import Doc


def explained_figure(form: Form[Doc], key: ValueKey, use: str, *, strong: bool = False) -> QWidget:
    """Make a tile for a value, with what it is used for between its name and its reason."""
    tile = FigureTile(form, key, "figure")
    tile.setProperty("strong", strong)
    sized(tile.number, least_width=2.2)
    words = column(None, tile.name, label(use), tile.reason, None, gap=0)
    fill(QHBoxLayout(tile), tile.number, (words, 1), margins=(GAP, GAP, 12, GAP))
    return tile


def term(name: str, meaning: str) -> QWidget:
    """Make a tile that explains one of the game's words."""
    words = (label(name, "heading"), label(meaning, "small"))
    return column(*words, None, gap=2, margins=(12, GAP), look="tile")
