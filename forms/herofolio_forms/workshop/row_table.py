"""Pasting a choice's options or a list's entries, and editing them all in one table."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from herofolio_forms.kit.basics import button, cut_short, label
from herofolio_forms.kit.layout import set_shown
from herofolio_forms.kit.note import show_note
from herofolio_forms.look.theme import restyle
from herofolio_forms.tables.editor import TableEditor
from herofolio_forms.tables.frame import TableDialog
from herofolio_forms.tables.paste_dialog import ask_to_paste
from herofolio_forms.workshop.field import Subject
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_editing.row_changes import with_table
from herofolio_rules.game_editing.row_columns import Rows
from herofolio_rules.tables.columns import Table


def paste_rows(beside: QWidget, subject: Subject) -> None:
    """Show how the clipboard reads, and add it if the author agrees. A refusal goes `beside`."""
    rows = _rows(subject)
    try:
        if paste := ask_to_paste(
            beside, QApplication.clipboard().text(), rows.table(), rows.new_column
        ):
            _keep(subject, rows, paste.result())
    except HerofolioError as error:
        show_note(beside, str(error))


class RowsDialog(TableDialog):
    """Each change counts at once, and is a step of the game's undo."""

    def __init__(self, parent: QWidget, subject: Subject) -> None:
        self._subject, self._rows = subject, _rows(subject)
        name = cut_short(subject.game.name_of(subject.part), 16)
        super().__init__(parent, f"The {self._rows.kind.table} of {name}")
        self._history = subject.game.document.history
        self._first_step = self._history.index()
        self.editor = TableEditor(self._change, lambda column: self._rows.new_column(column))
        self._mistake = label("", "small")
        restyle(self._mistake, level="error")
        done = button("Done", self.accept, look="primary")
        self.compose([(self.editor, 1), self._mistake], [None, done])
        QShortcut(QKeySequence(QKeySequence.StandardKey.Undo), self, self._undo)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Redo), self, self._history.redo)
        subject.game.changed.connect(self._show)
        self._show()
        self.editor.take_focus()

    def done(self, result: int) -> None:
        if self.editor.finish_typing():
            self._subject.game.changed.disconnect(self._show)
            super().done(result)

    def _show(self) -> None:
        self._rows = _rows(self._subject)
        self.editor.display(self._rows.table())
        mistake = self._subject.game.mistake_at((*self._rows.outer.place, self._rows.kind.table))
        self._mistake.setText(mistake)
        set_shown(self._mistake, bool(mistake and self._rows.parts))

    def _change(self, table: Table, _: str) -> None:
        _keep(self._subject, self._rows, table)

    def _undo(self) -> None:
        if self._history.index() > self._first_step:
            self._history.undo()


def _rows(subject: Subject) -> Rows:
    return Rows(subject.draft, subject.game.base, subject.part)


def _keep(subject: Subject, rows: Rows, table: Table) -> None:
    if subject.draft != rows.draft:
        raise HerofolioError("The game's file was changed meanwhile. Try that again.")
    subject.game.edit(with_table(rows, table), subject.part.place)
