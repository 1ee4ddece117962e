"""The frame that every dialog shares."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QDialog,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from herofolio_forms.kit.basics import label
from herofolio_forms.kit.focus import step_focus
from herofolio_forms.kit.layout import LayoutPart, column, fill, row, scrolling
from herofolio_forms.look.lengths import GAP, em


class Dialog(QDialog):
    """A heading, a body that scrolls on a small screen, and a row of buttons."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)

    @property
    def room(self) -> QSize:
        """The size of the main window, which a dialog never exceeds."""
        window = self.window()
        while parent := window.parentWidget():
            window = parent.window()
        return window.size()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def room_for(self, ems: float) -> int:
        """Return a height for the main part: `ems`, or less where it would have to scroll."""
        return max(em(8), min(em(ems), self.room.height() - em(16)))

    def compose(
        self, body: Sequence[LayoutPart], buttons: Sequence[LayoutPart], width: float = 34
    ) -> None:
        """Lay the dialog out under its title. `width` is in ems."""
        sides = 3 * GAP
        heading = label(self.windowTitle(), "title")
        content = column(heading, *body, gap=12, margins=(sides, sides, sides, GAP))
        footer = row(*buttons, margins=(sides, GAP, sides, 2 * GAP))
        fill(QVBoxLayout(self), (scrolling(content, self.windowTitle()), 1), footer, gap=0)
        for main in footer.findChildren(QPushButton):
            # Qt must be told again once the button is inside, or Enter presses the first of all.
            if main.isDefault():
                main.setDefault(False)
                main.setDefault(True)
        self.ensurePolished()
        room = self.room
        wide = min(max(em(width), footer.sizeHint().width()), room.width())
        tall = content.heightForWidth(wide) + footer.sizeHint().height() + GAP
        self.resize(wide, min(tall, room.height() - 2 * GAP))

    def run(self) -> int:
        """Show the dialog until it is answered, and then let it go. Returns 0 for Escape."""
        try:
            return self.exec()
        finally:
            self.deleteLater()


def main_button(widget: QPushButton) -> QPushButton:
    """Make `widget` the button that Enter presses."""
    widget.setProperty("look", "primary")
    widget.setDefault(True)
    return widget
