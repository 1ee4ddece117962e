"""The last thing that happened, always in sight."""

from PySide6.QtWidgets import QFrame, QHBoxLayout

from herofolio_forms.kit.basics import Elided, set_tip, styled
from herofolio_forms.kit.layout import column, fill
from herofolio_forms.look.lengths import GAP, em
from herofolio_forms.look.theme import restyle
from herofolio_forms.play.faces import Faces
from herofolio_rules.documents.play_state import LogEntry
from herofolio_rules.text.wording import joined


class LatestEvent(QFrame):
    """Its height never changes, so that the rows don't move from under the pointer."""

    def __init__(self) -> None:
        super().__init__()
        self._faces, self._headline, self._words = _InOneLine(), Elided("", "heading"), Elided()
        self._roomy = True
        words = column(None, self._headline, self._words, None, gap=2)
        dice = column(None, self._faces, None, gap=0)
        fill(QHBoxLayout(styled(self, "footer")), (words, 1), dice, margins=(2 * GAP, 0))

    def make_room(self, roomy: bool) -> None:
        """Be tall and show the dice, or in a narrow window, be low and show only words."""
        self._roomy = roomy
        self.setFixedHeight(em(4.6 if roomy else 3.2))
        ems_for_dice = min(24, 3 * len(self._faces.dice)) if roomy else 0
        self._faces.setFixedWidth(em(ems_for_dice))

    def display(self, entry: LogEntry | None) -> None:
        restyle(self._words, look="" if entry else "muted")
        entry = entry or LogEntry(text="Rolls and wounds will be told here.")
        self._headline.setText(joined(": ", entry.title, entry.verdict))
        self._headline.setVisible(bool(entry.title))
        self._words.setText(entry.text)
        self._words.setVisible(bool(entry.text))
        set_tip(self, entry.text)
        self._faces.display(entry.shown, thrown=self.isVisible())
        self.make_room(self._roomy)


class _InOneLine(Faces):
    def _grid(self, width: int) -> tuple[int, int]:
        count = max(1, len(self.dice))
        return min(em(3), width // count), count
