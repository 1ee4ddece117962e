"""The steps of both undo histories, Build's and Play's, in the order in which they were made.

The character is always its first state, changed by each step that isn't undone. Undoing a step
takes it out of that chain, and works out the steps after it anew. So undoing everything gives the
first state, in whatever order it is done, and even where the two views changed the same thing.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from herofolio_rules.documents.document import Doc


@dataclass(eq=False)
class UndoStep(Generic[Doc]):
    # The undo history that it belongs to.
    history: object
    # The character before and after it, as it was first made.
    before: Doc
    after: Doc
    # The character after it as the chain stands now, or None while it is undone.
    result: Doc | None = None


class Timeline(Generic[Doc]):
    def __init__(self, start: Doc) -> None:
        self._start = start
        self._steps: list[UndoStep[Doc]] = []

    @property
    def last(self) -> UndoStep[Doc] | None:
        return self._steps[-1] if self._steps else None

    def add(self, history: object, before: Doc, after: Doc) -> UndoStep[Doc]:
        """Add a step, which counts once it is redone. What `history` had undone is forgotten."""
        self._steps = [
            step for step in self._steps if step.result is not None or step.history is not history
        ]
        self._steps.append(UndoStep(history, before, after))
        return self._steps[-1]

    def extend(self, step: UndoStep[Doc], after: Doc) -> bool:
        """Let `step` lead to `after` instead, if it is the last and stands as it was made."""
        if step is not self._steps[-1] or step.result is not step.after:
            return False
        step.after = step.result = after
        return True

    def change_all(self, change: Callable[[Doc], Doc]) -> None:
        """Make `change` at every point in time, so that no undoing takes it back."""
        self._start = change(self._start)
        for step in self._steps:
            as_made = step.result is step.after
            step.before, step.after = change(step.before), change(step.after)
            if step.result is not None:
                step.result = step.after if as_made else change(step.result)

    def undo(self, step: UndoStep[Doc]) -> Doc:
        """Take `step` out of the chain, and return the character that is left."""
        step.result = None
        return self._work_out_from(step)

    def redo(self, step: UndoStep[Doc]) -> Doc:
        """Put `step` into the chain, and return the character that results."""
        step.result = step.after
        return self._work_out_from(step)

    def _work_out_from(self, first: UndoStep[Doc]) -> Doc:
        place = self._steps.index(first)
        character = self._state_before(place)
        for step in self._steps[place:]:
            if step.result is not None:
                character = step.result = _apply(step, character)
        return character

    def _state_before(self, place: int) -> Doc:
        for step in reversed(self._steps[:place]):
            if step.result is not None:
                return step.result
        return self._start


def _apply(step: UndoStep[Doc], character: Doc) -> Doc:
    """Change `character` as `step` did, though it may differ from what the step began with."""
    if character is step.before or character == step.before:
        return step.after
    from herofolio_rules.documents.merging import replay  # Slow to load, and seldom needed.

    return replay(step.before, step.after, character)
