"""A message at the foot of the window that goes by itself, and interrupts nothing."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import label, styled
from herofolio_forms.kit.layout import fill
from herofolio_forms.look.lengths import GAP, em

_LEAST_MS = 3000
_MS_A_LETTER = 50
# Clear of a form's footer, with its to-do and its Next.
_ABOVE_EMS = 5


class Toast(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.words = label()
        self._layout = fill(QHBoxLayout(styled(self, "toast")), self.words, margins=(2 * GAP, 12))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def tell(self, message: str) -> None:
        """Show `message` for about as long as it takes to read."""
        self.words.setText(message)
        room = self.window().size()
        one_line = self.fontMetrics().horizontalAdvance(message) + 5 * GAP
        width = min(one_line, em(40), room.width() - 4 * GAP)
        self.resize(width, self._layout.totalHeightForWidth(width))
        self.move((room.width() - width) // 2, room.height() - self.height() - em(_ABOVE_EMS))
        self.show()
        self.raise_()
        announce(self, message)
        self._timer.start(_LEAST_MS + _MS_A_LETTER * len(message))
