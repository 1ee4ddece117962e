"""A short message beside the box that it is about. It goes by itself, and interrupts nothing."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import label, styled
from herofolio_forms.kit.layout import fill
from herofolio_forms.look.lengths import GAP, em

_NAME = "note beside a box"
_SHORTEST_MS, _MS_PER_LETTER = 3000, 50


def show_note(box: QWidget, words: str) -> None:
    """Show `words` under `box`, in place of the window's last note."""
    note = _note_in(box.window()) or _Note(box.window())
    note.show_beside(box, words)
    announce(box, words)


def hide_note(box: QWidget) -> None:
    """Hide the note in the window of `box`, if there is one."""
    if note := _note_in(box.window()):
        note.hide()


def _note_in(window: QWidget) -> "_Note | None":
    return window.findChild(_Note, _NAME, Qt.FindChildOption.FindDirectChildrenOnly)


class _Note(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName(_NAME)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._words = label()
        self._layout = fill(QHBoxLayout(styled(self, "toast")), self._words, margins=(12, GAP))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def show_beside(self, box: QWidget, words: str) -> None:
        self._words.setText(words)
        room = self.window().size()
        one_line = self.fontMetrics().horizontalAdvance(words) + 4 * GAP
        width = min(one_line, em(28), room.width() - 2 * GAP)
        height = self._layout.totalHeightForWidth(width)
        top_middle = box.mapTo(self.window(), QPoint(box.width() // 2, 0))
        x, y = top_middle.x() - width // 2, top_middle.y() + box.height() + GAP // 2
        if y + height > room.height():
            y = top_middle.y() - height - GAP // 2
        x = max(GAP, min(x, room.width() - width - GAP))
        y = max(GAP, min(y, room.height() - height - GAP))
        self.setGeometry(x, y, width, height)
        self.show()
        self.raise_()
        self._timer.start(_SHORTEST_MS + _MS_PER_LETTER * len(words))
