"""An open character: its current state, what the rules say of it, and its two undo histories.

A step belongs to the view in which it was made, and undoing it takes back only what it changed.
So undoing a typo heals no wound, and an advancement goes together with its line in the journal.
"""

from collections.abc import Callable, Sequence
from typing import Generic

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from herofolio_forms.binding.timeline import Timeline, UndoStep
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.character import C
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import D_co, Level
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.play.gains import Gain, record_gains


class OpenDocument(QObject, Generic[C, D_co]):
    changed = Signal()
    # An edit was past a limit, and wasn't made. Carries the message.
    refused = Signal(str)
    # Undo or redo changed this field, which may be out of sight.
    revisited = Signal(str)
    # Undo took back a step that was in no one field, such as a merge.
    version_undone = Signal()

    def __init__(self, rules: Rules[C, D_co], character: C, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rules = rules
        self.build_history, self.play_history = QUndoStack(self), QUndoStack(self)
        self.timeline = Timeline(character)
        # Whether the Play view is the one showing.
        self.playing = False
        # Lists what a character has gained, so that an edit in the builder can go in the journal.
        self.gains: Callable[[C], Sequence[Gain]] = lambda character: ()
        self.chronicle: Callable[[C, C], C] = self._with_gains_recorded  # FORMER NAME
        self.become(character)

    @property
    def history(self) -> QUndoStack:
        """That of the view which is showing."""
        return self.play_history if self.playing else self.build_history

    def edit(self, change: Callable[[C], C], field: str = "", *, typing: bool = False) -> bool:
        """Make one undoable step. Keystrokes in one field merge into one.

        With no field, it may bring in a whole other version. If that replaces what the other view
        looks after, the other view's steps no longer fit, and are forgotten.
        """
        if field:
            return self._step(self.history, lambda c: self.chronicle(c, change(c)), field, typing)
        before = self.character
        made = self._step(self.history, change, field, typing)
        if not self.playing and before.play != self.character.play:
            self.play_history.clear()
        if self.playing and edits.put(before, "play", self.character.play) != self.character:
            self.build_history.clear()
        return made

    def play(self, change: Callable[[C], C], field: str = "", *, typing: bool = False) -> bool:
        """Make one step at the table, whichever view is showing. It may change the build too."""
        return self._step(self.play_history, change, field, typing)

    def rewind_typing(self, character: C, field: str) -> None:
        """Go back to `character`, as it was before the last keys typed in `field`."""
        self._step(self.history, lambda _: character, field, typing=True)

    def take_identity(self, id: str | None) -> None:
        """Become another document with the same content. Undo never brings the old id back."""

        def with_id(character: C) -> C:
            return edits.put(edits.with_new_id(character), "id", id)

        self.timeline.change_all(with_id)
        self.become(with_id(self.character))

    def judge_by(self, rules: Rules[C, D_co]) -> None:
        if rules is not self.rules:
            self.rules = rules
            self.become(self.character)

    def become(self, character: C) -> None:
        """For the histories. A change of the character goes through `edit` or `play`."""
        self.evaluation = self.rules.evaluate(character)
        self.character = character
        self.wrong_fields = {p.field for p in self.evaluation.problems if p.level is Level.ERROR}
        self.changed.emit()

    def _with_gains_recorded(self, before: C, after: C) -> C:
        return record_gains(after, self.gains(before), self.gains(after))

    def _step(
        self, history: QUndoStack, change: Callable[[C], C], field: str, typing: bool
    ) -> bool:
        try:
            after = change(self.character)
            files.to_bytes(after)
        except HerofolioError as error:
            self.changed.emit()  # Puts the widget back as it was.
            self.refused.emit(str(error))
            return False
        if after == self.character:
            self.changed.emit()
        elif not (typing and self._type_on(history, field, after)):
            step = self.timeline.add(history, self.character, after)
            history.push(_Snapshot(self, step, field, typing))
        return True

    def _type_on(self, history: QUndoStack, field: str, after: C) -> bool:
        """Add a keystroke to the last step. PySide never frees a command that Qt has merged."""
        last = history.command(history.count() - 1)
        if not (isinstance(last, _Snapshot) and last.typing and last.field == field):
            return False
        if not self.timeline.extend(last.step, after):
            return False
        self.become(after)
        if after == last.step.before:
            last.setObsolete(True)
            history.undo()  # This only drops it.
        return True


class _Snapshot(QUndoCommand, Generic[C]):
    """The whole character before and after, so that undo can't forget part of an edit."""

    def __init__(
        self, document: OpenDocument[C], step: UndoStep[C], field: str, typing: bool
    ) -> None:
        super().__init__()
        self._document, self.step, self.field, self.typing = document, step, field, typing
        self._undone = False

    def redo(self) -> None:
        self._turn(True)

    def undo(self) -> None:
        self._undone = True
        self._turn(False)
        if not self.field:
            self._document.version_undone.emit()

    def _turn(self, made: bool) -> None:
        self._document.become(self._document.timeline.turn(self.step, made))
        if self._undone and self.field:
            self._document.revisited.emit(self.field)


# FORMER NAMES
Document = OpenDocument
