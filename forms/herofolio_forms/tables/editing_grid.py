"""The grid of the table editor: its columns' widths, and what a click or a key opens."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QModelIndex, QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QTableView

from herofolio_forms.look.lengths import GAP, em, small_font
from herofolio_forms.tables.grid import MARK_EMS, CellGrid, is_centred
from herofolio_forms.tables.table_model import TableModel, is_typed_in
from herofolio_rules.tables.columns import Column, RowsColumn, TextColumn, TickColumn

_Trigger = QTableView.EditTrigger
_OPENING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, Qt.Key.Key_F2)
Shortcuts = Mapping[QKeySequence.StandardKey | str, Callable[[], object]]


class EditingGrid(CellGrid):
    """`open_cell` gets a cell that isn't typed in, when it is clicked or Enter is pressed."""

    def __init__(
        self, cells: TableModel, open_cell: Callable[[QModelIndex], object], shortcuts: Shortcuts
    ) -> None:
        super().__init__("")
        self._cells, self._open_cell, self._shortcuts = cells, open_cell, shortcuts
        self.setModel(cells)
        self.setEditTriggers(_Trigger.DoubleClicked | _Trigger.AnyKeyPressed)
        self.setAccessibleDescription("The arrow keys choose a cell, and Enter changes it.")

    def fit_columns(self) -> None:
        columns = self._cells.table.columns
        widths = [self._width_of(place, column) for place, column in enumerate(columns)]
        roomy = [place for place, column in enumerate(columns) if _is_roomy(column)] or [0]
        # The roomy ones give way first, so that the table scrolls sideways only if it must.
        lacking = sum(widths) - self.viewport().width()
        for place in roomy:
            given = max(0, min(lacking // len(roomy) + 1, widths[place] - em(9.5)))
            widths[place] -= given
        self.horizontalHeader().setFixedHeight(em(3))
        self.set_widths(widths, roomy)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()

    def event(self, event: QEvent) -> bool:
        is_asked = event.type() == QEvent.Type.ShortcutOverride
        if is_asked and isinstance(event, QKeyEvent) and self._action_for(event):
            event.accept()  # The key is the table's, and not the menu's.
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if action := self._action_for(event):
            action()
        elif event.key() not in _OPENING_KEYS or not index.isValid() or not self.hasFocus():
            super().keyPressEvent(event)
        elif is_typed_in(self._cells.column_at(index)):
            self.edit(index)
        else:
            self._open_cell(index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        is_plain = event.button() is Qt.MouseButton.LeftButton and not event.modifiers()
        if (
            is_plain
            and index.isValid()
            and self._handle_of(index).contains(event.position().toPoint())
        ):
            self._open_cell(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint()
        index = self.indexAt(spot)
        if not index.isValid() or is_typed_in(self._cells.column_at(index)):
            super().mouseDoubleClickEvent(event)
        elif not self._handle_of(index).contains(spot):
            self._open_cell(index)

    def _handle_of(self, index: QModelIndex) -> QRect:
        """The part of a cell that one click opens: a tick's box, or the icon at the right."""
        column, area = self._cells.column_at(index), self.visualRect(index)
        if is_typed_in(column):
            return QRect()
        if not isinstance(column, TickColumn):
            area.setLeft(area.right() - em(MARK_EMS) - GAP)
        return area

    def _action_for(self, event: QKeyEvent) -> Callable[[], object] | None:
        if not self.hasFocus():
            return None  # A key that a cell's box has passed on.
        pressed = QKeySequence(event.keyCombination())
        for keys, action in self._shortcuts.items():
            if pressed == QKeySequence(keys) if isinstance(keys, str) else event.matches(keys):
                return action
        return None

    def _width_of(self, place: int, column: Column) -> int:
        least = 4.5 if is_centred(column) else 7
        most = 22 if _is_roomy(column) else 14
        cells = min(self.width_of_cells(place), em(most))
        return max(em(10 if place == 0 else least), cells, _width_in_two_lines(column.label))


def _is_roomy(column: Column) -> bool:
    return isinstance(column, RowsColumn) or (isinstance(column, TextColumn) and column.long)


def _width_in_two_lines(heading: str) -> int:
    advance, words = (
        QFontMetrics(small_font(QFont.Weight.DemiBold)).horizontalAdvance,
        heading.split(),
    )
    halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words) + 1))
    narrowest = min(max(advance(first), advance(second)) for first, second in halves)
    return min(narrowest, em(14)) + 3 * GAP + 4
