"""An open character: its current state, what the rules say of it, and its undo history."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from herofolio_rules import files
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation import C, Level
from herofolio_rules.game import Rules


class Document(QObject, Generic[C]):
    changed = Signal()
    # An edit was past a limit, and wasn't made. Carries the message.
    refused = Signal(str)
    # Undo or redo changed this field, which may be out of sight.
    revisited = Signal(str)

    def __init__(self, rules: Rules[C], character: C, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rules = rules
        self.history = QUndoStack(self)
        self.become(character)

    def edit(self, change: Callable[[C], C], field: str = "", *, typing: bool = False) -> bool:
        """Make one undoable step. Keystrokes in one field merge into one."""
        try:
            after = change(self.character)
            files.to_bytes(after)
        except HerofolioError as error:
            self.changed.emit()  # Puts the widget back as it was.
            self.refused.emit(str(error))
            return False
        if after == self.character:
            self.changed.emit()
        else:
            self.history.push(_Snapshot(self, after, field, typing))
        return True

    def judge_by(self, rules: Rules[C]) -> None:
        if rules is not self.rules:
            self.rules = rules
            self.become(self.character)

    def become(self, character: C) -> None:
        """For the history. A change of the character goes through `edit`."""
        self.evaluation = self.rules.evaluate(character)
        self.character = character
        self.wrong_fields = {p.field for p in self.evaluation.problems if p.level is Level.ERROR}
        self.changed.emit()


class _Snapshot(QUndoCommand, Generic[C]):
    """The whole character before and after, so that undo can't forget part of an edit."""

    def __init__(self, document: Document[C], after: C, field: str, typing: bool) -> None:
        super().__init__()
        self._document, self._field, self._typing = document, field, typing
        self._before, self._after = document.character, after
        self._undone = False

    def id(self) -> int:
        return 1 if self._typing else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Snapshot) or other._field != self._field:
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True

    def redo(self) -> None:
        self._restore(self._after)

    def undo(self) -> None:
        self._undone = True
        self._restore(self._before)

    def _restore(self, character: C) -> None:
        self._document.become(character)
        if self._undone and self._field:
            self._document.revisited.emit(self._field)
