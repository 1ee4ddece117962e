"""Naming a content pack, and editing its entries: a table for each category."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from herofolio_desktop.dialogs import messages
from herofolio_desktop.library.open_pack import OpenPack, PackChange
from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import Elided, Pressable, button, label, set_tip
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import column, fill, row
from herofolio_forms.kit.note import show_note
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_forms.tables.editor import TableEditor
from herofolio_forms.tables.frame import TableDialog
from herofolio_rules.documents.schema import AnyCategory
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_files.entry_table import ListTable
from herofolio_rules.game_files.pack_categories import RowEntry
from herofolio_rules.tables.columns import Table
from herofolio_rules.tables.entry_tables import EntryTable, ModelTable, starter_column

_LOOK_AGAIN_MS = 2000
_SAVED = "Each change is saved at once."


def entry_table(category: AnyCategory) -> EntryTable:
    return ListTable(category) if issubclass(category.model, RowEntry) else ModelTable(category)


class _CategoryLink(Pressable):
    def __init__(self, category: AnyCategory, choose: Callable[[], object]) -> None:
        super().__init__(category.label, choose, "bare")
        self.setCheckable(True)
        self.setProperty("place", "nav")
        self._count = label("", "small", wrap=False)
        fill(self.content, (Elided(category.label), 1), self._count, margins=(12, GAP))

    def display(self, count: int, is_chosen: bool) -> None:
        self.setChecked(is_chosen)
        self._count.setText(f"{count:,}" if count else "")
        self.setAccessibleDescription(f"{count:,} in this pack")


class PackEditor(TableDialog):
    def __init__(self, parent: QWidget, opened: OpenPack) -> None:
        game = opened.store.game
        called = opened.pack.name if opened.is_own else "A pack"
        super().__init__(parent, f"{called} for {game.title}")
        self._opened, self._categories = opened, game.rules().categories
        self._tables = {each.key: entry_table(each) for each in self._categories}
        filled = (each for each in self._categories if opened.pack.on(each))
        self._category = next(filled, self._categories[0])
        self._links = [
            _CategoryLink(each, partial(self._turn_to, each)) for each in self._categories
        ]
        self.name = line_edit("The pack's name")
        self.name.setText(opened.pack.name)
        self.name.editingFinished.connect(self._rename)
        self.editor = TableEditor(self._change, starter_column, ordered=not opened.is_own)
        self._undoing = button("Undo", self._undo, "arrow-counter-clockwise")
        self._redoing = button("Redo", self._redo, "arrow-clockwise")
        self._status = Elided(_SAVED, "small")
        naming = row(label("Name", "caption", wrap=False), (self.name, 1))
        links = sized(column(*self._links, None, gap=0, margins=GAP // 2, look="card"), width=11)
        done = button("Done", self.accept, look="primary")
        self.compose(
            [(row(links, (self.editor, 1), gap=2 * GAP), 1)],
            [self._undoing, self._redoing, (self._status, 1), done],
            beside_title=sized(naming, most_width=30),
        )
        naming.setHidden(opened.is_own)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, self._redo)
        QShortcut(QKeySequence.StandardKey.Paste, self, self.editor.paste)
        self._watch = QTimer(self, interval=_LOOK_AGAIN_MS)
        self._watch.timeout.connect(self.catch_up)
        self._watch.start()
        self._display()
        self.editor.take_focus()

    def done(self, result: int) -> None:
        if self.editor.finish_typing() and (self._rename() or not result):
            self._watch.stop()
            super().done(result)

    def enter_pressed(self) -> None:
        if self.name.hasFocus() and not self.name.isModified():
            self.editor.take_focus()

    def catch_up(self) -> None:
        """Show what has changed on disk, but never under a cell or a dialog that is open."""
        is_idle = QApplication.activeModalWidget() is self and not QApplication.activePopupWidget()
        if is_idle and not self.editor.is_typing and self._opened.catch_up():
            self._display("The pack was changed elsewhere, and those changes are here too.")

    def _turn_to(self, category: AnyCategory) -> None:
        if self.editor.finish_typing():
            self._category = category
        self._display()

    def _change(self, table: Table, what: str) -> None:
        entries = [self._tables[self._category.key].entry_of(each) for each in table.rows]
        with messages.busy():
            self._opened.change(self._category, entries, what)
        self._display()

    def _rename(self) -> bool:
        """Returns False if the name is refused. It then stays in its box, to be corrected."""
        is_refused = False
        if self.name.isModified():
            try:
                self._opened.rename(self.name.text())
            except HerofolioError as error:
                show_note(self.name, str(error))
                is_refused = True
            else:
                self.name.setModified(False)
                self._display()
        restyle(self.name, refused=is_refused)
        return not is_refused

    def _undo(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            self._display()
        elif self.editor.finish_typing() and self._opened.done:
            self._step(self._opened.undo, "Undone")

    def _redo(self) -> None:
        if self.editor.finish_typing() and self._opened.undone:
            self._step(self._opened.redo, "Redone")

    def _step(self, take: Callable[[], PackChange], said: str) -> None:
        with messages.reporting(self):
            step = take()
            self._category = step.category or self._category
            self._display(f"{said}: {step.what}.")

    def _display(self, status: str = _SAVED) -> None:
        opened = self._opened
        if not self.name.isModified():
            self.name.setText(opened.pack.name)
            restyle(self.name, refused=False)
        for link, category in zip(self._links, self._categories, strict=True):
            link.display(len(opened.pack.on(category)), category is self._category)
        entries = opened.pack.on(self._category)
        self.editor.display(self._tables[self._category.key].table_of(entries))
        for widget, steps in ((self._undoing, opened.done), (self._redoing, opened.undone)):
            widget.setEnabled(bool(steps))
            set_tip(widget, steps[-1].what if steps else "")
        self._status.setText(status)
        if status != _SAVED:
            announce(self, status)
