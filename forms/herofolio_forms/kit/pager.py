"""The search box and the arrows over a list that has more than one page."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from herofolio_forms.kit.basics import label, tool
from herofolio_forms.kit.inputs import search_box
from herofolio_forms.kit.layout import fill, row
from herofolio_forms.look.lengths import GAP, sized


class Pager(QFrame):
    def __init__(self, searched: Callable[[str], None], step: Callable[[int], None]) -> None:
        super().__init__()
        self._search = search_box("Find in this list", searched)
        sized(self._search, most_width=20)
        self.place = sized(label("", "small", wrap=False), least_width=8)
        self.place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._back = tool("caret-left", "Earlier rows", lambda: step(-1))
        self._forward = tool("caret-right", "Later rows", lambda: step(1))
        line = row((self._search, 4), None, self._back, self.place, self._forward, gap=GAP // 2)
        fill(QVBoxLayout(self), line, margins=(0, 0, 0, 4))

    @property
    def query(self) -> str:
        return self._search.text()

    def clear(self) -> None:
        self._search.blockSignals(True)
        self._search.clear()
        self._search.blockSignals(False)

    def display(self, first: int, shown: int, found: int) -> None:
        self.place.setText(f"{first + 1}–{first + shown} of {found}" if found else "None found")
        self._back.setEnabled(first > 0)
        self._forward.setEnabled(first + shown < found)
