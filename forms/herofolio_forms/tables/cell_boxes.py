"""The box that opens over a cell, for typing in it."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QRect, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QStyleOptionViewItem,
    QWidget,
)

from herofolio_forms.kit.inputs import line_edit, prepare_input
from herofolio_forms.kit.note import show_note
from herofolio_forms.kit.unfinished import Unfinished
from herofolio_forms.look.lengths import em
from herofolio_forms.tables.grid import CellGrid, CellPainter, Index
from herofolio_rules.errors import HerofolioError

_Hint = QAbstractItemDelegate.EndEditHint
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_TABS = {Qt.Key.Key_Tab.value: _Hint.EditNextItem, Qt.Key.Key_Backtab.value: _Hint.EditPreviousItem}


class Cells(Protocol):
    """What the boxes need to know of a table."""

    def name_of(self, index: Index) -> str: ...

    def text_of(self, index: Index) -> str: ...

    def is_long(self, index: Index) -> bool: ...

    def enter(self, index: Index, text: str) -> None:
        """Make `text` count, or raise a HerofolioError that says why it can't."""


class CellBoxes(CellPainter):
    """A box stays open while what is typed in it is refused. Escape gives up."""

    def __init__(
        self, grid: CellGrid, cells: Cells, paste_rows: Callable[[], object] | None
    ) -> None:
        super().__init__(grid)
        self._grid, self._cells, self._paste_rows = grid, cells, paste_rows
        self._box: QLineEdit | QPlainTextEdit | None = None
        # What the open box began with, or last entered.
        self._entered = ""
        self._is_refused = False

    def finish(self, hint: _Hint = _Hint.NoHint) -> bool:
        """Enter what is being typed, if anything. Returns False if it is refused."""
        if box := self._box:
            self.commitData.emit(box)
            if self._is_refused:
                return False
            self._close(hint)
        return True

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        name, self._entered = self._cells.name_of(index), self._cells.text_of(index)
        self._is_refused = False
        box: QLineEdit | QPlainTextEdit
        if self._cells.is_long(index) or "\n" in self._entered:
            box = prepare_input(QPlainTextEdit(self._entered), name)
            box.setAccessibleDescription("Shift+Enter begins a new line.")
        else:
            box = line_edit(name)
            box.setMinimumWidth(0)
            box.setText(self._entered)
        box.setParent(parent)
        box.selectAll()
        Unfinished(box, self._not_entered, self.finish, self._close)
        self._box = box
        return box

    def destroyEditor(self, editor: QWidget, index: Index) -> None:
        if editor is self._box:
            self._box = None
        super().destroyEditor(editor, index)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Qt calls this whenever the table changes, and would wipe out the typing."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        text, self._is_refused = self._typed(), False
        if text == self._entered:
            return
        try:
            self._cells.enter(index, text)
            self._entered = text
        except HerofolioError as error:
            self._is_refused = True
            show_note(editor, str(error))

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, _: Index) -> None:
        area, room = QRect(option.rect), self._grid.viewport().rect()
        if isinstance(editor, QPlainTextEdit):
            area.setWidth(min(max(area.width(), em(22)), room.width()))
            area.setHeight(min(em(6), room.height()))
            area.moveRight(min(area.right(), room.right()))
            area.moveBottom(min(area.bottom(), room.bottom()))
        editor.setGeometry(area)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            if event.key() in _ENTER and is_shifted and isinstance(watched, QPlainTextEdit):
                watched.insertPlainText("\n")
                return True
            if event.key() in _ENTER or event.key() in _TABS:
                self.finish(_TABS.get(event.key(), _Hint.NoHint))
                return True
            if self._paste_rows and _pastes_rows(watched, event):
                self._paste_rows()
                return True
        return super().eventFilter(watched, event)

    def _typed(self) -> str:
        if isinstance(self._box, QPlainTextEdit):
            # `toPlainText` would turn a no-break space into an ordinary one.
            return self._box.document().toRawText().replace("\u2029", "\n")
        return self._box.text() if self._box else self._entered

    def _not_entered(self) -> str:
        return "" if self._typed() == self._entered else self._typed()

    def _close(self, hint: _Hint = _Hint.NoHint) -> None:
        if self._box:
            self.closeEditor.emit(self._box, hint)


def are_rows(text: str) -> bool:
    """Whether `text` is more than one cell of a spreadsheet."""
    return "\t" in text.strip() or "\n" in text.strip()


def _pastes_rows(box: QObject, event: QKeyEvent) -> bool:
    if not event.matches(QKeySequence.StandardKey.Paste) or not isinstance(box, QLineEdit):
        return False
    return are_rows(QApplication.clipboard().text())
