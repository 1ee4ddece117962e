"""Input widgets, not yet bound to anything.

Undo is the document's, and the wheel and the Page keys only scroll.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QListView,
    QSizePolicy,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from herofolio_forms.kit.basics import Pressable, icon, label, named, styled, tool
from herofolio_forms.kit.layout import column, fill
from herofolio_forms.kit.number_box import NumberBox
from herofolio_forms.kit.unfinished import can_take_back
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_rules import limits

W = TypeVar("W", bound=QWidget)

_KEYS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
_PAGE_KEYS = (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_UNDO, _REDO = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo


class _InputFilter(QObject):
    """Passes on to the window the keys and the wheel that an input would keep for itself."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _KEYS and isinstance(event, QKeyEvent):
            if event.matches(_UNDO) and (take_back := can_take_back(watched)):
                event.accept()  # The key is the box's, and not the menu's.
                if kind == QEvent.Type.KeyPress:
                    take_back()
                return True
            passed_on = _belongs_to_window(watched, event)
        else:
            passed_on = kind == QEvent.Type.Wheel and _changes_on_scroll(watched)
        if passed_on:
            event.ignore()
        return passed_on


def _changes_on_scroll(widget: QObject) -> bool:
    return isinstance(widget, QSpinBox | QComboBox)


def _belongs_to_window(widget: QObject, event: QKeyEvent) -> bool:
    if event.key() in _PAGE_KEYS and _changes_on_scroll(widget):
        return True
    return event.matches(_UNDO) or event.matches(_REDO) or _pastes_a_picture(event)


def _pastes_a_picture(event: QKeyEvent) -> bool:
    if not event.matches(QKeySequence.StandardKey.Paste):
        return False
    copied = QApplication.clipboard().mimeData()
    return copied is not None and copied.hasImage() and not copied.hasText()


def prepare_input(widget: W, name: str) -> W:
    """Make a Qt input behave like all of ours, and give it its `name` for a screen reader."""
    widget.installEventFilter(_InputFilter(widget))
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    widget.setAcceptDrops(False)  # A dropped file is the window's to open.
    widget.setAccessibleName(name)
    return widget


def line_edit(name: str, placeholder: str = "") -> QLineEdit:
    """Make a box for one line of text."""
    widget = prepare_input(QLineEdit(), name)
    widget.setPlaceholderText(placeholder)
    widget.setMaxLength(limits.FILE_BYTES)  # Qt's own limit would cut a paste short in silence.
    sized(widget, least_width=5)
    return widget


def search_box(name: str, changed: Callable[[str], object]) -> QLineEdit:
    """Make a box that calls `changed` with its text at every key."""
    widget = line_edit(name, name)
    fill(QHBoxLayout(widget), icon("magnifying-glass", "inline"), None, margins=(GAP + 2, 0))
    widget.setTextMargins(em(1.4), 0, 0, 0)
    widget.setAccessibleDescription("Narrows the list as you type.")  # And not the placeholder.
    widget.textChanged.connect(changed)
    return widget


class Stepper(QFrame):
    """− 3 +. `least` and `most` stop the buttons only: any number can be typed."""

    def __init__(
        self,
        name: str,
        changed: Callable[[int, bool], object],
        least: int | None = None,
        most: int | None = None,
        *,
        large: bool = False,
    ) -> None:
        """`changed` gets the number, and whether it was typed."""
        super().__init__()
        self._least = -limits.NUMBER if least is None else least
        self._most = limits.NUMBER if most is None else most
        self._digit_ems = 1.3 if large else 0.65
        box = NumberBox(lambda up: (self.more if up else self.less).click())
        self.box = styled(prepare_input(box, name), "figure" if large else "number")
        self.box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.lineEdit().setAcceptDrops(False)
        self.box.valueChanged.connect(lambda number: changed(number, True))
        self.less = tool(
            "minus", f"Lower {name}", lambda: changed(self.box.value() - 1, False), "step"
        )
        self.more = tool(
            "plus", f"Raise {name}", lambda: changed(self.box.value() + 1, False), "step"
        )
        for step in (self.less, self.more):
            step.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The arrow keys do it.
        self._layout = fill(QHBoxLayout(self), self.less, self.box, self.more, gap=GAP // 2)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def put_after_number(self, widget: QWidget) -> None:
        self._layout.insertWidget(self._layout.indexOf(self.more), widget)

    def display(self, number: int) -> None:
        self.box.display(number)
        # Room for a sign or a second digit, whose coming would move the buttons.
        sized(self.box, width=max(3, 1 + self._digit_ems * max(2, len(str(number)))))
        self.less.setEnabled(number > self._least)
        self.more.setEnabled(number < self._most)


class Dropdown(QComboBox):
    """A list that drops down. `chosen` gets the position of what the player picks."""

    def __init__(self, name: str, chosen: Callable[[int], object]) -> None:
        super().__init__()
        styled(prepare_input(self, name), "dropdown").setView(named(QListView(), name))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(14)
        # On Linux, Qt gives the chosen option as its name.
        self.setAccessibleDescription(name)
        self.activated.connect(chosen)

    def offer(self, labels: Sequence[str]) -> None:
        self.clear()
        self.addItems(list(labels))

    def paintEvent(self, event: QPaintEvent) -> None:
        option, inside = QStyleOptionComboBox(), self.rect().adjusted(GAP + 1, 0, -GAP, 0)
        self.initStyleOption(option)
        room, middle = inside.width() - em(1.2), Qt.AlignmentFlag.AlignVCenter
        words = self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            # Qt would cut long words off in the middle of a letter.
            painter.drawText(inside, middle, words)
            # A style sheet can draw an arrow only from an image, which wouldn't follow the theme.
            painter.drawText(inside, middle | Qt.AlignmentFlag.AlignRight, glyph("caret-down"))

    def showPopup(self) -> None:
        """The list is as wide as its longest line, within reason."""
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 2 * GAP, em(30)))
        super().showPopup()


class OptionCard(Pressable):
    """A choice with a line on what it means: one of several, or a `switch` on its own.

    One that `adds` something to a list shows a plus until it is chosen.
    """

    def __init__(
        self,
        title: str,
        hint: str,
        choose: Callable[[], object],
        *,
        switch: bool = False,
        adds: bool = False,
    ) -> None:
        super().__init__(title, choose, "bare" if switch else "option")
        self.setCheckable(True)
        self.setAccessibleDescription(hint)
        self._unticked = "plus-circle" if adds else "circle"
        self._ticked = "check-circle-fill"
        if switch:
            self._unticked, self._ticked = "square", "check-square-fill"
        self._mark = icon(self._unticked, "mark")
        hints = [label(hint, "small")] if hint else []
        lines = column(label(title, "" if switch else "heading"), *hints, None, gap=2)
        fill(self.content, self._mark, (lines, 1), margins=4 if switch else (12, 10))
        self.content.setAlignment(self._mark, Qt.AlignmentFlag.AlignTop)

    def display(self, chosen: bool) -> None:
        self.setChecked(chosen)
        self._mark.setText(glyph(self._ticked if chosen else self._unticked))
