"""An open character: its current state, what the rules say of it, and its two undo histories.

A step belongs to the view in which it was made, and undoing it takes back only what it changed.
So undoing a typo heals no wound, and an advancement goes together with its line in the journal.

Rolls that wait are saved with the character, but are in neither history. Nothing has come of them
yet, and one that Undo brought back could be applied twice.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from herofolio_forms.binding.timeline import Timeline, UndoStep
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.play_edits import with_waiting
from herofolio_rules.documents.waiting_rolls import WaitingRoll
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.advances import note_spent_awards
from herofolio_rules.evaluation.results import D_co, Level
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.play.gains import Gain, record_gains
from herofolio_rules.tuning.garbage import uncollected


class OpenDocument(QObject, Generic[Doc, D_co]):
    """`character` is what is open, which may also be a party or an encounter."""

    changed = Signal()
    # An edit was past a limit, and wasn't made. Carries the message.
    refused = Signal(str)
    # Undo or redo changed this field, which may be out of sight.
    revisited = Signal(str)
    # Undo took back a step that was in no one field, such as a merge.
    version_undone = Signal()

    def __init__(
        self, rules: Rules[Doc, D_co], character: Doc, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.rules = rules
        self.build_history, self.play_history = QUndoStack(self), QUndoStack(self)
        self.timeline = Timeline(with_waiting(character, ()))
        # Whether the Play view is the one showing.
        self.playing = False
        # Lists what a character has gained, so that an edit in the builder can go in the journal.
        self.gains: Callable[[Doc], Sequence[Gain]] = lambda character: ()
        self._size_guard = files.SizeGuard()
        self.become(character)

    @property
    def history(self) -> QUndoStack:
        """The undo history of the view that is showing."""
        return self.play_history if self.playing else self.build_history

    def edit(self, change: Callable[[Doc], Doc], field: str = "", *, typing: bool = False) -> bool:
        """Make one undoable step in the view that is showing. Return False if it was refused.

        Steps of `typing` in one `field` merge into one. A step with no field may bring in a whole
        other version. If that changes what the other view looks after, the other view's steps no
        longer fit, and are forgotten.
        """
        before = self.character
        if field:
            with_journal = partial(self._change_and_record_gains, change)
            return self._make_step(self.history, with_journal, field, typing)
        made = self._make_step(self.history, change, field, typing)
        if self.playing:
            build_changed = edits.put(before, "play", self.character.play) != self.character
            if build_changed:
                self.build_history.clear()
        elif before.play != self.character.play:
            self.play_history.clear()
        return made

    def play(self, change: Callable[[Doc], Doc], field: str = "", *, typing: bool = False) -> bool:
        """Make one step at the table, whichever view is showing. It may change the build too."""
        with_awards = partial(self._change_and_spend_awards, change)
        return self._make_step(self.play_history, with_awards, field, typing)

    def set_waiting(self, rolls: tuple[WaitingRoll, ...]) -> None:
        """Have these rolls wait. A `HerofolioError` says that there is no room for them."""
        after = with_waiting(self.character, rolls)
        files.to_bytes(after)
        self.become(after)

    def go_to(self, state: Doc) -> None:
        """Show a state of the timeline, with the rolls that wait now."""
        self.become(with_waiting(state, self.character.play.waiting))

    def rewind_typing(self, character: Doc, field: str) -> None:
        """Go back to `character`, as it was before the last keys typed in `field`."""
        self._make_step(self.history, lambda _: character, field, typing=True)

    def take_identity(self, id: str | None) -> None:
        """Become another document with the same content. Undo never brings the old id back."""

        def with_id(character: Doc) -> Doc:
            return edits.put(edits.with_new_id(character), "id", id)

        self.timeline.change_all(with_id)
        self.become(with_id(self.character))

    def judge_by(self, rules: Rules[Doc, D_co]) -> None:
        """Evaluate the character by other `rules` from now on, such as its party's."""
        if rules is not self.rules:
            self.rules = rules
            self.become(self.character)

    @uncollected()  # Until the last evaluation has gone, and left nothing to collect.
    def become(self, character: Doc) -> None:
        """Show `character`, with no step to undo. An edit goes through `edit` or `play`."""
        self.evaluation = self.rules.evaluate(character)
        self.character = character
        self.wrong_fields = {
            problem.field for problem in self.evaluation.problems if problem.level is Level.ERROR
        }
        self.changed.emit()

    def _change_and_record_gains(self, change: Callable[[Doc], Doc], before: Doc) -> Doc:
        after = self.rules.after_building(before, self._change_and_spend_awards(change, before))
        return record_gains(after, self.gains(before), self.gains(after))

    def _change_and_spend_awards(self, change: Callable[[Doc], Doc], before: Doc) -> Doc:
        return note_spent_awards(self.rules, before, change(before))

    def _make_step(
        self, history: QUndoStack, change: Callable[[Doc], Doc], field: str, typing: bool
    ) -> bool:
        try:
            after = change(self.character)
            self._size_guard.check(after)
        except HerofolioError as error:
            self.changed.emit()  # Puts the widget back as it was.
            self.refused.emit(str(error))
            return False
        if after == self.character:
            self.changed.emit()
            return True
        self.character = with_waiting(self.character, after.play.waiting)
        before, after = with_waiting(self.character, ()), with_waiting(after, ())
        if typing and self._add_keystroke(history, field, after):
            return True
        step = self.timeline.add(history, before, after)
        history.push(_UndoCommand(self, step, field, typing))  # Qt calls its `redo` at once.
        return True

    def _add_keystroke(self, history: QUndoStack, field: str, after: Doc) -> bool:
        """Add a keystroke to the last step, if that was typing in the same field.

        Qt can merge commands itself, but PySide never frees one that it has merged.
        """
        last = history.command(history.count() - 1)
        if not (isinstance(last, _UndoCommand) and last.typing and last.field == field):
            return False
        if not self.timeline.extend(last.step, after):
            return False
        self.go_to(after)
        if after == last.step.before:
            last.setObsolete(True)
            history.undo()  # This only drops it.
        return True


class _UndoCommand(QUndoCommand, Generic[Doc]):
    """Qt's handle on one step of the timeline."""

    def __init__(
        self, document: OpenDocument[Doc], step: UndoStep[Doc], field: str, typing: bool
    ) -> None:
        super().__init__()
        self._document, self.step, self.field, self.typing = document, step, field, typing
        self._was_undone = False

    def redo(self) -> None:
        self._document.go_to(self._document.timeline.redo(self.step))
        if self._was_undone and self.field:
            self._document.revisited.emit(self.field)

    def undo(self) -> None:
        self._was_undone = True
        self._document.go_to(self._document.timeline.undo(self.step))
        if self.field:
            self._document.revisited.emit(self.field)
        else:
            self._document.version_undone.emit()
