"""Labels, buttons and tooltips. Whatever text they are given is shown as typed, never as markup."""

import re
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QToolTip,
    QWidget,
)

from herofolio_forms.kit.buttons import ICON_GAP, Button
from herofolio_forms.kit.unfinished import enter_typed_number
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import em
from herofolio_rules.text.wording import joined, tidy

W = TypeVar("W", bound=QWidget)

_LONGEST_TIP = 1500
_AS_MARKUP = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>"})
# More characters than this never fit on one line.
_LONGEST_LINE = 400
# With no name at all, Qt would give a screen reader the icon's letter.
UNSPOKEN = " "
# Latin, Greek and Cyrillic. A path on Windows is left whole for longer, as it may be copied.
_LETTERS = r"!-.0-\[\]-~À-ʯͰ-ԯ"
_LONG_WORD = re.compile(rf"[{_LETTERS}\\]{{56,}}|[{_LETTERS}]{{28,}}")


def styled(widget: W, look: str) -> W:
    """Give `widget` one of the style sheet's looks, such as "card", and return it."""
    if look:
        widget.setProperty("look", look)
    return widget


def named(widget: W, name: str) -> W:
    """Give `widget` the name that a screen reader says, and return it."""
    widget.setAccessibleName(name)
    return widget


def label(text: str = "", look: str = "", *, wrap: bool = True) -> QLabel:
    """Make a label that shows its text as typed."""
    widget = styled(_Wrapping() if wrap else QLabel(), look)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    if wrap:
        widget.setWordWrap(True)
        widget.setMinimumWidth(1)  # Or one long word would widen the whole window.
    return widget


def icon(name: str, look: str = "glyph") -> QLabel:
    """Make a label that is an icon. A screen reader passes it by, so words nearby must say it."""
    return named(label(glyph(name) if name else "", look, wrap=False), UNSPOKEN)


def set_words(widget: QLabel, text: str, icon: str = "") -> QLabel:
    """Show `text` on a label after an icon, which isn't read out."""
    widget.setText(f"{glyph(icon)}  {text}" if icon else text)
    return named(widget, text)


def escape_ampersands(text: str) -> str:
    """Prepare `text` for a button, a tab or a menu, where Qt would take `&` for a shortcut."""
    return text.replace("&", "&&")


def clipped(text: str, most: int) -> str:
    """Return the first `most` characters of `text`, with an ellipsis if there were more."""
    return text if len(text) <= most else f"{text[:most]}…"


def cut_short(text: str, ems: float) -> str:
    """Shorten a player's words to a width of `ems`, for a button, which can't wrap them."""
    text = tidy(text[:_LONGEST_LINE])
    if len(text) <= ems:
        return text
    return QFontMetrics(QApplication.font()).elidedText(text, Qt.TextElideMode.ElideRight, em(ems))


def set_tip(widget: QWidget, text: str) -> None:
    """Make `text` the widget's tooltip, and its description for a screen reader."""
    text = clipped(text, _LONGEST_TIP)
    widget.setToolTip(f"<qt>{text.translate(_AS_MARKUP)}</qt>" if text else "")
    widget.setAccessibleDescription(text)


def show_tip(widget: QWidget) -> None:
    """Show the widget's tooltip now, without waiting for the pointer."""
    QToolTip.showText(widget.mapToGlobal(widget.rect().bottomLeft()), widget.toolTip(), widget)


def set_caption(widget: QPushButton, text: str, icon: str = "") -> None:
    """Show an icon and `text` on a button. With no text, it keeps the name that it had."""
    widget.setText(joined(ICON_GAP, glyph(icon) if icon else "", escape_ampersands(text)))
    if text:
        widget.setAccessibleName(text)


def connect_button(widget: QPushButton, action: Callable[[], object]) -> None:
    """Make `widget` behave like all our buttons, and call `action` when it is pressed."""
    # Only the keyboard gives a button the focus, so the focus ring never lingers after a click.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.setAutoDefault(True)  # Enter presses the button in focus, and not a dialog's main one.
    # A click leaves the cursor where it is, so a number that is being typed has yet to count.
    widget.clicked.connect(lambda: _press(action))


def _press(action: Callable[[], object]) -> None:
    enter_typed_number()
    action()


def button(text: str, action: Callable[[], object], icon: str = "", look: str = "") -> Button:
    """Make a button that calls `action`."""
    widget = styled(Button(), look)
    set_caption(widget, text, icon)
    widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    connect_button(widget, action)
    return widget


def tool(icon: str, name: str, action: Callable[[], object], look: str = "tool") -> Button:
    """Make a button that is only an icon. `name` is its tooltip."""
    widget = button("", action, icon, look)
    widget.setAccessibleName(name)
    set_tip(widget, name)
    return widget


class _Wrapping(QLabel):
    """A label of several lines."""

    def __init__(self) -> None:
        # By its width and its least height.
        self._heights: dict[tuple[int, int], int] = {}
        super().__init__()

    def setText(self, text: str) -> None:
        """Qt wraps only between words, and would cut off one that is longer than the line."""
        self._heights.clear()
        super().setText(_LONG_WORD.sub(lambda word: "\u200b".join(word[0]), text))

    def clear(self) -> None:
        self._heights.clear()
        super().clear()

    def changeEvent(self, event: QEvent) -> None:
        self._heights.clear()  # It may have another font, or other margins.
        super().changeEvent(event)

    def heightForWidth(self, width: int) -> int:
        """Qt asks hundreds of times in one edit, and would set the text anew each time."""
        key = width, self.minimumHeight()
        if key not in self._heights:
            self._heights[key] = super().heightForWidth(width)
        return self._heights[key]


class Pressable(Button):
    """A button that holds labels, in its `content`, in place of a caption."""

    def __init__(self, name: str, action: Callable[[], object], look: str) -> None:
        super().__init__()
        self.content = QHBoxLayout(self)
        styled(self, look).setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        connect_button(self, action)

    def sizeHint(self) -> QSize:
        return self.content.totalSizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.content.totalMinimumSize()


class Elided(QLabel):
    """One line that ends in an ellipsis where it doesn't fit."""

    def __init__(self, text: str = "", look: str = "") -> None:
        super().__init__()
        styled(self, look).setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(tidy(text[:_LONGEST_LINE]))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), text)
