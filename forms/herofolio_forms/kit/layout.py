"""Arranging widgets on the 8 px grid, in ways that survive a narrow window and large text."""

import math
from collections.abc import Iterator
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QVBoxLayout,
    QWidget,
)

from herofolio_forms.kit.basics import label, named, styled
from herofolio_forms.kit.steady import SteadyArea
from herofolio_forms.look.lengths import GAP, em, sized

B = TypeVar("B", bound=QBoxLayout)
W = TypeVar("W", bound=QWidget)
# A widget, a widget with its share of the spare room, or None for the spare room itself.
LayoutPart = QWidget | tuple[QWidget, int] | None
# In pixels: one for all sides, or (sides, top and bottom), or (left, top, right, bottom).
Margins = int | tuple[int, int] | tuple[int, int, int, int]

_UNLIMITED_WIDTH = 1_000_000


def fill(layout: B, *parts: LayoutPart, gap: int = GAP, margins: Margins = 0) -> B:
    """Add `parts` to `layout`, `gap` pixels apart, and return it."""
    layout.setContentsMargins(*_four_sides(margins))
    layout.setSpacing(gap)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, tuple):
            layout.addWidget(*part)
        else:
            layout.addWidget(part)
    return layout


def _four_sides(margins: Margins) -> tuple[int, int, int, int]:
    if isinstance(margins, int):
        return margins, margins, margins, margins
    if len(margins) == 2:
        across, down = margins
        return across, down, across, down
    return margins


def column(*parts: LayoutPart, gap: int = GAP, margins: Margins = 0, look: str = "") -> QFrame:
    """Put `parts` one under another."""
    frame = styled(QFrame(), look)
    fill(QVBoxLayout(frame), *parts, gap=gap, margins=margins)
    return frame


def row(*parts: LayoutPart, gap: int = GAP, margins: Margins = 0, look: str = "") -> QFrame:
    """Put `parts` side by side."""
    frame = styled(QFrame(), look)
    fill(QHBoxLayout(frame), *parts, gap=gap, margins=margins)
    return frame


def stack(*parts: LayoutPart) -> QFrame:
    """Put the cards of a section one under another."""
    return column(*parts, gap=2 * GAP)


def card(title: str, *parts: LayoutPart, hint: str = "", aside: QWidget | None = None) -> QFrame:
    """Make a titled group. `aside`, such as a budget, stands at the right of the title."""
    asides = [aside] if aside else []
    heading = row((label(title, "heading"), 1), *asides)
    top = column(heading, label(hint, "small"), gap=2) if hint else heading
    return named(column(top, *parts, gap=12, margins=2 * GAP, look="card"), title)


def captioned(caption: str, widget: QWidget, hint: str = "") -> QFrame:
    """Put `caption` above `widget`, and `hint` below it."""
    hints = [label(hint, "small")] if hint else []
    if not widget.accessibleName():  # Chips, say, which make sense only under their caption.
        widget.setAccessibleName(caption)
    return column(label(caption, "caption"), widget, *hints, None, gap=GAP // 2)


def scrolling(content: QWidget, reading: str = "") -> SteadyArea:
    """Put `content` in an area that scrolls.

    If it may have no control in it, give it a name as `reading`. Tab then stops at the area
    whenever there is something to scroll.
    """

    def follow_range(_: int, furthest: int) -> None:
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus if furthest else Qt.FocusPolicy.ClickFocus)

    area = SteadyArea()
    if reading:
        area.setAccessibleName(reading)
        area.verticalScrollBar().rangeChanged.connect(follow_range)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
    # Ours paints no background. Asking for Qt's own would load every kind of widget.
    area.setViewport(QWidget())
    area.setWidget(content)
    content.setAutoFillBackground(False)
    return area


def keeping_its_room(widget: W) -> W:
    """Have `widget` take up as much room while it is hidden, and return it."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)
    return widget


def set_shown(widget: QWidget, shown: bool) -> None:
    """Show or hide `widget`. With no parent yet, showing it would open it as a window."""
    if not shown or widget.parentWidget():
        widget.setVisible(shown)


def discard(widget: QWidget) -> None:
    """Take `widget` away. It is deleted later, since a button inside it may be being pressed."""
    widget.hide()
    widget.deleteLater()
    if (parent := widget.parentWidget()) and (layout := parent.layout()):
        layout.removeWidget(widget)


class Grid(QFrame):
    """Equal columns, each at least `least` ems wide: as many as fit, in rows that come out even."""

    def __init__(self, *cells: QWidget, columns: int = 0, least: float = 10) -> None:
        super().__init__()
        self._cells, self._most, self._least = cells, columns or len(cells), least
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)
        self._columns = 0
        for each in (self, *cells):
            sized(each, least_width=least)
        self._arrange(self._most)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit = max(1, min(self._most, (self.width() + GAP) // (em(self._least) + GAP)))
        rows = math.ceil(len(self._cells) / fit)
        self._arrange(math.ceil(len(self._cells) / rows))

    def _arrange(self, columns: int) -> None:
        if columns == self._columns:
            return
        self._columns = columns
        for index, cell in enumerate(self._cells):
            self._grid.removeWidget(cell)
            self._grid.addWidget(cell, *divmod(index, columns))
        for index in range(self._most):
            self._grid.setColumnStretch(index, 1 if index < columns else 0)


def flow(*widgets: QWidget, gap: int = 6) -> QFrame:
    """Put `widgets` side by side at their own widths, wrapping like words."""
    frame = QFrame()
    layout = FlowLayout(frame, gap)
    for widget in widgets:
        layout.addWidget(widget)
    return frame


class FlowLayout(QLayout):
    """The layout of `flow`."""

    def __init__(self, parent: QWidget, gap: int = 6) -> None:
        super().__init__(parent)
        self._items: list[QLayoutItem] = []
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return self._extent(_UNLIMITED_WIDTH)

    def minimumSize(self) -> QSize:
        return QSize(self._extent(0).width(), self.sizeHint().height())

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in self._places(area.width()):
            item.setGeometry(place.translated(area.topLeft()))

    def _extent(self, width: int) -> QSize:
        whole = QRect(0, 0, 1, 1)
        for _, place in self._places(width):
            whole |= place
        return whole.size()

    def _places(self, width: int) -> Iterator[tuple[QLayoutItem, QRect]]:
        x = y = tallest = 0
        for item in self._items:
            if item.isEmpty():
                continue
            size = item.sizeHint()
            if x and x + size.width() > width:
                x, y, tallest = 0, y + tallest + self._gap, 0
            yield item, QRect(QPoint(x, y), size)
            x, tallest = x + size.width() + self._gap, max(tallest, size.height())
