"""The frame of a dialog that holds a table, which takes all the spare room."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from herofolio_forms.kit.basics import label
from herofolio_forms.kit.focus import step_focus
from herofolio_forms.kit.layout import LayoutPart, column, fill, row, scrolling
from herofolio_forms.look.lengths import GAP, em


class TableDialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.enter_pressed()
        else:
            super().keyPressEvent(event)

    def enter_pressed(self) -> None:
        """Enter is for finishing a cell, so by itself it presses no button."""

    def compose(
        self,
        body: Sequence[LayoutPart],
        buttons: Sequence[LayoutPart],
        beside_title: QWidget | None = None,
    ) -> None:
        """Lay the dialog out under its title. On a small screen its body scrolls."""
        sides = 3 * GAP
        title = label(self.windowTitle(), "title")
        heading = row((title, 1), (beside_title, 1), gap=2 * GAP) if beside_title else title
        content = column(heading, *body, gap=12, margins=(sides, sides, sides, GAP // 2))
        footer = row(*buttons, margins=(sides, GAP, sides, 2 * GAP))
        fill(QVBoxLayout(self), (scrolling(content), 1), footer, gap=0)

    def run(self, width: float, height: float) -> int:
        """Show it until it is answered, so many ems large if the main window has room for that."""
        window: QWidget = self
        while parent := window.parentWidget():
            window = parent.window()
        room = window.size()
        self.resize(
            min(em(width), room.width() - 2 * GAP), min(em(height), room.height() - 2 * GAP)
        )
        try:
            return self.exec()
        finally:
            self.deleteLater()
