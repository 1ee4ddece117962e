"""The rows of a paste as they were read, for its preview."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from herofolio_forms.tables.grid import CellLook, CellTone, Index, is_centred
from herofolio_forms.tables.table_model import TOP
from herofolio_rules.tables.answers import PasteAnswers
from herofolio_rules.tables.columns import TickColumn
from herofolio_rules.tables.pasting import Paste
from herofolio_rules.tables.sources import PastedColumn
from herofolio_rules.tables.splitting import PastedLine

# Before the pasted columns are each row's tick and its number.
TICK, NUMBER, LEADING = 0, 1, 2


class PasteModel(QAbstractTableModel):
    def __init__(
        self, parent: QObject, paste: Paste, answer: Callable[[PasteAnswers], None]
    ) -> None:
        super().__init__(parent)
        self._answer = answer
        self._take(paste)

    def display(self, paste: Paste) -> None:
        old = self._paste
        if (len(paste.lines), len(paste.sources)) == (len(old.lines), len(old.sources)):
            self._take(paste)
            last = self.index(self.rowCount() - 1, self.columnCount() - 1)
            self.dataChanged.emit(self.index(0, 0), last)
        else:
            self.beginResetModel()
            self._take(paste)
            self.endResetModel()

    def toggle(self, index: Index) -> None:
        self._answer(self._paste.answers.toggling(self._line_at(index).number))

    def name_of(self, index: Index) -> str:
        return f"Row {self._line_at(index).number}, {self._source_at(index).name}"

    def text_of(self, index: Index) -> str:
        return self._line_at(index).cells[self._source_at(index).index]

    def is_long(self, index: Index) -> bool:
        return "\n" in self.text_of(index)

    def enter(self, index: Index, text: str) -> None:
        line, source = self._line_at(index), self._source_at(index)
        self._answer(self._paste.answers.correcting(line.number, source.index, text))

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self._paste.lines)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else LEADING + len(self._paste.sources)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() >= LEADING else flags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return self._look(index).data(role) if index.isValid() else None

    def headerData(self, section: int, side: Qt.Orientation, role: int = 0) -> object:
        if side is Qt.Orientation.Vertical or role != Qt.ItemDataRole.DisplayRole:
            return None
        return ["Pasted", "Row", *(source.name for source in self._paste.sources)][section]

    def _take(self, paste: Paste) -> None:
        self._paste = paste
        self._wrong = {(each.line, each.index): each.message for each in paste.problems}

    def _line_at(self, index: Index) -> PastedLine:
        return self._paste.lines[index.row()]

    def _source_at(self, index: Index) -> PastedColumn:
        return self._paste.sources[index.column() - LEADING]

    def _look(self, index: Index) -> CellLook:
        number = self._line_at(index).number
        read = self._paste.rows.get(number)
        if index.column() == TICK:
            return CellLook("no" if read is None else "yes", ticked=read is not None)
        if index.column() == NUMBER:
            return CellLook(str(number), CellTone.FAINT, is_centred=True)
        source, text = self._source_at(index), self.text_of(index)
        target, centred = source.target, is_centred(source.target)
        if message := self._wrong.get((number, source.index)):
            return CellLook(text, CellTone.WRONG, centred, tip=message)
        if read is None or target is None:
            return CellLook(text, CellTone.FAINT, centred)
        words = target.write(target.of(read))
        if isinstance(target, TickColumn):
            return CellLook(words, ticked=bool(target.of(read)))
        if target.key not in read:
            return CellLook(words, CellTone.FAINT, centred)
        return CellLook(
            words,
            CellTone.STRONG if target == self._paste.table.columns[0] else CellTone.PLAIN,
            centred,
        )
