"""What all our buttons are: they stay under the pointer, and have their icons level."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QPushButton, QStyle, QStyleOptionButton, QStylePainter

from herofolio_forms.kit.steady import holding_still
from herofolio_forms.look.icons import is_glyph

# Between a button's icon and its words.
ICON_GAP = "  "
# An icon's middle is this share of the text's size above that of the words beside it.
_ICON_RISE = 0.14


class Button(QPushButton):
    """The second click of a double click counts only on the button that had the first.

    Where another thing takes the button's place, as the next row does, set `repeats` to False.
    """

    def __init__(self) -> None:
        super().__init__()
        self.repeats = True
        self._pressed_at: int | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.timestamp()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        with holding_still(self):
            super().mouseReleaseEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        interval = QApplication.doubleClickInterval()
        had_first = (
            self._pressed_at is not None and event.timestamp() - self._pressed_at <= interval
        )
        if had_first and self.repeats:
            super().mouseDoubleClickEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The icon font stands its icons on the baseline, so the two are drawn apart."""
        mark, gap, words = self.text().partition(ICON_GAP)
        if not (words and is_glyph(mark)):
            super().paintEvent(event)
            return
        option = QStyleOptionButton()
        self.initStyleOption(option)
        metrics = self.fontMetrics()
        room = self.style().subElementRect(QStyle.SubElement.SE_PushButtonContents, option, self)
        mark_width = metrics.horizontalAdvance(mark)
        words_width = metrics.size(Qt.TextFlag.TextShowMnemonic, words).width()
        drop = round(self.font().pixelSize() * _ICON_RISE)
        painter = QStylePainter(self)
        with painter:
            painter.drawControl(QStyle.ControlElement.CE_PushButtonBevel, option)
            # Each is drawn in the middle of the button, and so is moved aside by half the other.
            gap_width = metrics.horizontalAdvance(gap)
            option.text, option.rect = mark, room.translated(-(words_width + gap_width) // 2, drop)
            painter.drawControl(QStyle.ControlElement.CE_PushButtonLabel, option)
            option.text, option.rect = words, room.translated((mark_width + gap_width) // 2, 0)
            painter.drawControl(QStyle.ControlElement.CE_PushButtonLabel, option)
