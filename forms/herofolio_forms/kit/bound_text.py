"""Keeps a text box and its place in the character alike."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.unfinished import Unfinished
from herofolio_forms.look.theme import restyle
from herofolio_rules.documents.document import Doc


class BoundText(Generic[Doc]):
    """Every key is an edit. Text that is refused, as too long, stays in the box to be shortened."""

    def __init__(
        self,
        form: Form[Doc],
        key: str,
        box: QLineEdit | QPlainTextEdit,
        write: Callable[[Doc, str], Doc] | None = None,
    ) -> None:
        """`write(character, text)` replaces the plain edit, where other keys must follow it."""
        self._form, self._key, self._box, self._write = form, key, box, write
        # What the box shows, and what the character had when we last looked.
        self._shown = self._stored = ""
        self._refused = self._keeping = False
        self._unfinished: Unfinished | None = None
        if isinstance(box, QLineEdit):
            box.textEdited.connect(self.keep)
        else:
            # Raw, because toPlainText would turn no-break spaces into ordinary ones.
            box.textChanged.connect(
                lambda: self.keep(box.document().toRawText().replace("\u2029", "\n"))
            )
        form.watch(self._refresh)

    def keep(self, typed: str) -> None:
        """Put `typed`, which the box is showing, into the character."""
        self._shown, self._keeping = typed, True
        try:
            kept = self._edit(typed)
        finally:
            self._keeping = False
        self._set_refused(not kept)
        self._refresh()

    def _edit(self, typed: str) -> bool:
        if write := self._write:
            return self._form.edit(lambda old: write(old, typed), self._key, typing=True)
        return self._form.set(self._key, typed, typing=True)

    def _refresh(self) -> None:
        if self._keeping:
            return
        stored = self._form.get(self._key) or ""
        # Refused text stays in the box, until something else changes the field.
        if stored != self._stored or not self._refused:
            self._stored = stored
            self._show_stored()

    def _show_stored(self) -> None:
        self._set_refused(False)
        if self._shown == self._stored:
            return
        self._shown, box = self._stored, self._box
        if isinstance(box, QLineEdit):
            box.setText(self._shown)
            box.setCursorPosition(len(box.text()) if box.hasFocus() else 0)
        else:
            box.blockSignals(True)
            box.setPlainText(self._shown)
            box.blockSignals(False)
            if box.hasFocus():
                box.moveCursor(QTextCursor.MoveOperation.End)

    def _set_refused(self, refused: bool) -> None:
        if refused == self._refused:
            return
        self._refused = refused
        restyle(self._box, refused=refused)
        self._unfinished = self._unfinished or Unfinished(
            self._box,
            lambda: self._shown if self._refused else "",
            lambda: self.keep(self._shown),
            self._show_stored,
        )
