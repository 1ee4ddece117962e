"""How a character stands, in a few words and a coloured icon."""

from typing import NamedTuple

from PySide6.QtWidgets import QLabel

from herofolio_forms.look.icons import glyph
from herofolio_forms.look.theme import restyle
from herofolio_rules.evaluation.results import Evaluation, Level
from herofolio_rules.text.wording import counted


class Sign(NamedTuple):
    """An icon, and the level by which the style sheet colours it."""

    icon: str
    level: str

    def show_on(self, widget: QLabel) -> None:
        widget.setText(glyph(self.icon))
        restyle(widget, level=self.level)


SIGNS = {
    Level.ERROR: Sign("warning-fill", "error"),
    Level.TODO: Sign("circle-half", "todo"),
    Level.NOTE: Sign("info", "note"),
}
ALL_GOOD = Sign("check-circle-fill", "good")


def verdict(evaluation: Evaluation) -> tuple[str, Sign]:
    """Sum up a character's problems, as in "1 broken rule · 2 to do", with the worst one's sign."""
    errors, todos = evaluation.count(Level.ERROR), evaluation.count(Level.TODO)
    parts = []
    if errors:
        parts.append(counted(errors, "broken rule"))
    if todos:
        parts.append(f"{todos} to do")
    if not errors and not todos:
        parts.append("Ready to play")
    if notes := evaluation.count(Level.NOTE):
        parts.append(counted(notes, "note"))
    words = " · ".join(parts)
    if errors:
        return words, SIGNS[Level.ERROR]
    if todos:
        return words, SIGNS[Level.TODO]
    return words, ALL_GOOD
