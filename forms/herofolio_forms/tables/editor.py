"""Adding, changing, deleting, moving and pasting the rows of a table."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QFrame, QMenu, QVBoxLayout, QWidget

from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import (
    button,
    escape_ampersands,
    icon,
    label,
    named,
    set_caption,
    tool,
)
from herofolio_forms.kit.layout import column, fill, row
from herofolio_forms.kit.note import show_note
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.tables.cell_boxes import CellBoxes, are_rows
from herofolio_forms.tables.editing_grid import EditingGrid, Shortcuts
from herofolio_forms.tables.frame import TableDialog
from herofolio_forms.tables.paste_dialog import ask_to_paste
from herofolio_forms.tables.table_model import TableModel, is_typed_in
from herofolio_rules.errors import HerofolioError
from herofolio_rules.tables import row_edits
from herofolio_rules.tables.columns import (
    Column,
    OptionsColumn,
    RowsColumn,
    Table,
    TickColumn,
    rows_in,
)
from herofolio_rules.tables.sources import NewColumn
from herofolio_rules.text.wording import counted, quoted, shortened, with_article

# Gets the whole new table, and what was done. It refuses that by raising a HerofolioError.
Changed = Callable[[Table, str], object]
_Key = QKeySequence.StandardKey
_LONGEST_HINT = 300


class TableEditor(QFrame):
    """It stores nothing: its owner calls `display` after each change."""

    def __init__(
        self, changed: Changed, new_column: NewColumn | None = None, *, ordered: bool = True
    ) -> None:
        """Rows can be moved only in a table that is `ordered`."""
        super().__init__()
        self._changed, self._new_column, self._ordered = changed, new_column, ordered
        self._cells = TableModel(self, self._set_cell)
        up, down = partial(self._move, -1), partial(self._move, 1)
        shortcuts: Shortcuts = {
            _Key.Paste: self._paste_by_key,
            _Key.Copy: self._copy,
            _Key.Delete: self._delete,
            "Alt+Up": up,
            "Alt+Down": down,
        }
        self.grid = EditingGrid(self._cells, self._open, shortcuts)
        self._boxes = CellBoxes(self.grid, self._cells, self.paste)
        self.grid.setItemDelegate(self._boxes)
        self.grid.selectionModel().selectionChanged.connect(self._enable_buttons)
        self._adding = button("Add", self._add, "plus", "quiet")
        self._up, self._down = (
            tool("arrow-up", "Move up", up),
            tool("arrow-down", "Move down", down),
        )
        self._deleting = tool("trash", "Delete the chosen rows", self._delete)
        pasting = button("Paste…", self.paste, "clipboard-text", "quiet")
        moving = [self._up, self._down] if ordered else []
        buttons = row(self._adding, pasting, None, *moving, self._deleting, gap=GAP // 2)
        self._none_yet, self._how = label("", "heading"), label("", "muted")
        self._headings = label("", "small")
        invitation = (icon("table"), self._none_yet, self._how, self._headings)
        for each in invitation:
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._empty = column(None, *invitation, None, gap=GAP // 2, margins=2 * GAP)
        sheet = column(self.grid, self._empty, margins=GAP // 2, look="card")
        fill(QVBoxLayout(self), buttons, (sized(sheet, least_height=11), 1), gap=GAP // 2)

    @property
    def table(self) -> Table:
        return self._cells.table

    def display(self, table: Table) -> None:
        """Show `table`. In a table of the same name, the chosen cell stays."""
        is_another, current = table.name != self.table.name, self.grid.currentIndex()
        at = (0, 0) if is_another else (current.row(), current.column())
        had_focus = self.grid.hasFocus()
        self._cells.display(table)
        named(self.grid, table.name).setHidden(not table.rows)
        self._empty.setHidden(bool(table.rows))
        set_caption(self._adding, f"Add {with_article(table.one or 'row')}", "plus")
        self._none_yet.setText(f"No {table.name} yet")
        self._how.setText("Add one, or copy some rows in a spreadsheet and press Paste.")
        headings = " · ".join(each.label for each in table.columns)
        self._headings.setText(f"Columns: {shortened(headings, _LONGEST_HINT)}")
        self.grid.fit_columns()
        if is_another:
            self.grid.horizontalScrollBar().setValue(0)
        if is_another or not self.grid.currentIndex().isValid():
            self._choose([at[0]], at[1])
        if had_focus and not table.rows:
            self._adding.setFocus()
        self._enable_buttons()

    @property
    def is_typing(self) -> bool:
        return self.grid.state() is self.grid.State.EditingState

    def take_focus(self) -> None:
        (self.grid if self.table.rows else self._adding).setFocus()

    def finish_typing(self) -> bool:
        """Make what is being typed in a cell count. Returns False if it is refused."""
        return self._boxes.finish()

    @property
    def _chosen(self) -> list[int]:
        ranges = self.grid.selectionModel().selection()
        spans = (ranges.at(i) for i in range(ranges.count()))
        return sorted({place for span in spans for place in range(span.top(), span.bottom() + 1)})

    def _choose(self, places: Sequence[int], across: int = 0) -> None:
        """Select these rows, or the nearest that there are."""
        cells, selection = self._cells, QItemSelection()
        last_row, last_column = cells.rowCount() - 1, cells.columnCount() - 1
        places = [max(0, min(place, last_row)) for place in places]
        if last_row < 0 or not places:
            return
        for place in places:
            selection.select(cells.index(place, 0), cells.index(place, last_column))
        self.grid.setCurrentIndex(cells.index(places[0], max(0, min(across, last_column))))
        self.grid.selectionModel().select(
            selection, QItemSelectionModel.SelectionFlag.ClearAndSelect
        )

    def _enable_buttons(self) -> None:
        chosen = self._chosen
        self._deleting.setEnabled(bool(chosen))
        self._up.setEnabled(bool(chosen) and chosen[0] > 0)
        self._down.setEnabled(bool(chosen) and chosen[-1] < len(self.table.rows) - 1)

    def _attempt(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except HerofolioError as error:
            show_note(self._adding, str(error))
            return False
        return True

    def _set_cell(self, place: int, heading: Column, cell: object) -> None:
        if cell != heading.of(self.table.rows[place]):
            table = row_edits.with_cell(self.table, place, heading, cell)
            self._changed(table, f"Change {heading.label}")

    def _add(self) -> None:
        def add() -> None:
            self._changed(row_edits.with_new_row(self.table), f"Add {with_article(self.table.one)}")

        if self.finish_typing() and self._attempt(add):
            self._choose([len(self.table.rows) - 1])
            self.grid.setFocus()
            if is_typed_in(self.table.columns[0]):
                self.grid.edit(self.grid.currentIndex())

    def _delete(self) -> None:
        if not self.finish_typing() or not (chosen := self._chosen):
            return
        name = quoted(self.table.name_of(self.table.rows[chosen[0]]), "a row")
        what = name if len(chosen) == 1 else counted(len(chosen), "row")
        table, across = (
            row_edits.without_rows(self.table, chosen),
            self.grid.currentIndex().column(),
        )
        if self._attempt(partial(self._changed, table, f"Delete {what}")):
            self._choose(chosen[:1], across)
            announce(self, f"Deleted {what}.")

    def _move(self, step: int) -> None:
        can_move = self._ordered and (self._up if step < 0 else self._down).isEnabled()
        if not (can_move and self.finish_typing()):
            return
        chosen, across = self._chosen, self.grid.currentIndex().column()
        table = row_edits.with_rows_moved(self.table, chosen, step)
        if self._attempt(partial(self._changed, table, f"Move {counted(len(chosen), 'row')}")):
            self._choose([place + step for place in chosen], across)

    def _copy(self) -> None:
        QApplication.clipboard().setText(row_edits.copied(self.table, self._chosen))

    def _paste_by_key(self) -> None:
        text, index = QApplication.clipboard().text(), self.grid.currentIndex()
        if text.strip() and not are_rows(text) and index.isValid():
            self._attempt(partial(self._cells.enter, index, text))
        else:
            self.paste()

    def paste(self) -> None:
        """Show how the clipboard reads as rows, and add them if the player agrees."""
        if self.finish_typing():
            self._attempt(self._paste_rows)

    def _paste_rows(self) -> None:
        before = len(self.table.rows)
        paste = ask_to_paste(self, QApplication.clipboard().text(), self.table, self._new_column)
        if paste:
            self._changed(paste.result(), f"Paste {counted(paste.count, 'row')}")
            self._choose([before])
            self.grid.setFocus()

    def _open(self, index: QModelIndex) -> None:
        """Change a cell that isn't typed in."""
        heading, cell = self._cells.column_at(index), self._cells.cell_at(index)
        put = partial(self._set_cell, index.row(), heading)
        if isinstance(heading, TickColumn):
            self._attempt(partial(put, not cell))
        elif isinstance(heading, OptionsColumn):
            self._offer(index, heading, put)
        elif isinstance(heading, RowsColumn):
            owner = quoted(
                self.table.name_of(self.table.rows[index.row()]), f"this {self.table.one}"
            )
            inner = Table(heading.label, heading.one, heading.parts, rows_in(cell))
            _InnerDialog(self, f"{heading.label} of {owner}", inner, put).run(56, 32)

    def _offer(
        self, index: QModelIndex, heading: OptionsColumn, put: Callable[[object], None]
    ) -> None:
        menu = named(QMenu(self), heading.label)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for pick in row_edits.menu_items(heading, self._cells.cell_at(index)):
            choose = partial(self._attempt, partial(put, pick.cell))
            action = menu.addAction(escape_ampersands(pick.label), choose)
            action.setCheckable(True)
            action.setChecked(pick.is_chosen)
            if pick.is_chosen or not menu.activeAction():
                menu.setActiveAction(action)
        menu.popup(self.grid.viewport().mapToGlobal(self.grid.visualRect(index).bottomLeft()))


class _InnerDialog(TableDialog):
    """The table that is inside a cell. Each change counts at once."""

    def __init__(
        self, parent: QWidget, title: str, table: Table, put: Callable[[object], None]
    ) -> None:
        super().__init__(parent, title)
        self._put = put
        self._earlier: list[Table] = []
        self.editor = TableEditor(self._change)
        self.compose([(self.editor, 1)], [None, button("Done", self.accept, look="primary")])
        self.editor.display(table)
        self.editor.take_focus()
        QShortcut(QKeySequence(_Key.Undo), self, self._undo)

    def done(self, result: int) -> None:
        if self.editor.finish_typing():
            super().done(result)

    def _change(self, table: Table, _: str) -> None:
        self._put(table.rows)
        self._earlier.append(self.editor.table)
        self.editor.display(table)

    def _undo(self) -> None:
        if self._earlier:
            self._put(self._earlier[-1].rows)
            self.editor.display(self._earlier.pop())
