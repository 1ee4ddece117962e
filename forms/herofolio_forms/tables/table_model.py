"""A `Table`, as Qt's views ask for it."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from herofolio_forms.tables.grid import CellLook, CellTone, Index, is_centred
from herofolio_rules.tables.columns import (
    NAME,
    Column,
    OptionsColumn,
    RowsColumn,
    Table,
    TextColumn,
    TickColumn,
)

TOP = QModelIndex()


def is_typed_in(column: Column) -> bool:
    """Whether its cells open a box. The others toggle, or open a menu or a table."""
    return not isinstance(column, TickColumn | OptionsColumn | RowsColumn)


class TableModel(QAbstractTableModel):
    def __init__(self, parent: QObject, set_cell: Callable[[int, Column, object], None]) -> None:
        super().__init__(parent)
        self._set_cell = set_cell
        self.table = Table("", "row", (NAME,))

    def display(self, table: Table) -> None:
        if table.columns == self.table.columns and len(table.rows) == len(self.table.rows):
            self.table = table
            last = self.index(len(table.rows) - 1, len(table.columns) - 1)
            self.dataChanged.emit(self.index(0, 0), last)
        else:
            self.beginResetModel()
            self.table = table
            self.endResetModel()

    def column_at(self, index: Index) -> Column:
        return self.table.columns[index.column()]

    def cell_at(self, index: Index) -> object:
        return self.column_at(index).of(self.table.rows[index.row()])

    def name_of(self, index: Index) -> str:
        return self.column_at(index).label

    def text_of(self, index: Index) -> str:
        return self.column_at(index).write(self.cell_at(index))

    def is_long(self, index: Index) -> bool:
        column = self.column_at(index)
        return isinstance(column, TextColumn) and column.long

    def enter(self, index: Index, text: str) -> None:
        column = self.column_at(index)
        self._set_cell(index.row(), column, column.read(text))

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.table.rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        if index.isValid() and is_typed_in(self.column_at(index)):
            return flags | Qt.ItemFlag.ItemIsEditable
        return flags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return self._look(index).data(role) if index.isValid() else None

    def headerData(self, section: int, side: Qt.Orientation, role: int = 0) -> object:
        if side is Qt.Orientation.Vertical:
            return super().headerData(section, side, role)
        column = self.table.columns[section]
        if role == Qt.ItemDataRole.TextAlignmentRole:
            across = (
                Qt.AlignmentFlag.AlignHCenter if is_centred(column) else Qt.AlignmentFlag.AlignLeft
            )
            return (
                across.value | Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextWordWrap.value
            )
        return column.label if role == Qt.ItemDataRole.DisplayRole else None

    def _look(self, index: Index) -> CellLook:
        column, words = self.column_at(index), self.text_of(index)
        if isinstance(column, TickColumn):
            return CellLook(words, ticked=bool(self.cell_at(index)))
        if isinstance(column, OptionsColumn):
            return CellLook(words, mark="caret-down")
        if isinstance(column, RowsColumn):
            return CellLook(words, mark="list-bullets")
        if index.column() == 0:
            return (
                CellLook(words, CellTone.STRONG)
                if words
                else CellLook(f"No {column.label.lower()}", CellTone.FAINT)
            )
        is_nothing = is_centred(column) and not self.cell_at(index)
        return CellLook(words, CellTone.FAINT if is_nothing else CellTone.PLAIN, is_centred(column))
