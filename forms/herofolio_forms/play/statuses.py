"""How a character stands, on one line of the Play view's header."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy

from herofolio_forms.kit.basics import label, set_tip, set_words
from herofolio_forms.kit.layout import fill
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.records import record


@record
class Status:
    """A few words that stay in view on every page: "Health 6 of 8", "Unconscious"."""

    words: str
    icon: str = ""
    urgent: bool = False


class StatusLine(QFrame):
    """It has one height, so that no status moves the page. What has no room is counted instead."""

    def __init__(self) -> None:
        super().__init__()
        self.statuses: Sequence[Status] = ()
        self._pills: list[QLabel] = []
        self._rest = label("", "status", wrap=False)
        self._layout = fill(QHBoxLayout(self), self._rest, None, gap=GAP)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sized(self, height=1.3, plus=10)

    def display(self, statuses: Sequence[Status]) -> None:
        self.statuses = statuses
        while len(self._pills) < len(statuses):
            self._pills.append(label("", "status", wrap=False))
            self._layout.insertWidget(len(self._pills) - 1, self._pills[-1])
        for pill, status in zip(self._pills, statuses, strict=False):
            set_words(pill, status.words, status.icon or ("warning" if status.urgent else ""))
            restyle(pill, level="error" if status.urgent else "")
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The last give way first, and the urgent ones only after all the others."""
        everyone = range(len(self.statuses))
        shown = sorted(everyone, key=lambda index: not self.statuses[index].urgent)
        while True:
            left_out = [self.statuses[index].words for index in everyone if index not in shown]
            set_words(self._rest, f"{len(left_out)} more")
            pills = [self._pills[index] for index in shown] + ([self._rest] if left_out else [])
            if not shown or sum(each.sizeHint().width() + GAP for each in pills) <= self.width():
                break
            shown.pop()
        set_tip(self._rest, "\n".join(left_out))
        for each in (*self._pills, self._rest):
            each.setVisible(each in pills)
