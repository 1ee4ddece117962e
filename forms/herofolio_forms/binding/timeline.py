"""The steps of both undo histories, in the order in which they were made.

The character is the first one, changed by each step that isn't undone. So whatever the order of
undoing, and even where the two views changed the same thing, undoing everything gives the start.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from herofolio_rules.documents.character import C


@dataclass(eq=False)
class UndoStep(Generic[C]):
    history: object
    # As it was first made.
    before: C
    after: C
    # What it gives now, or None while it is undone.
    result: C | None = None


class Timeline(Generic[C]):
    def __init__(self, start: C) -> None:
        self._start = start
        self._steps: list[UndoStep[C]] = []

    def add(self, history: object, before: C, after: C) -> UndoStep[C]:
        """What `history` had undone can no longer be redone."""
        self._steps = [s for s in self._steps if s.result is not None or s.history is not history]
        self._steps.append(UndoStep(history, before, after))
        return self._steps[-1]

    def extend(self, step: UndoStep[C], after: C) -> bool:
        """Let `step` lead to `after`, if it is the last and stands as it was made."""
        if step is not self._steps[-1] or step.result is not step.after:
            return False
        step.after = step.result = after
        return True

    @property
    def last(self) -> UndoStep[C] | None:
        return self._steps[-1] if self._steps else None

    def change_all(self, change: Callable[[C], C]) -> None:
        """Make `change` at every point in time, so that no undoing takes it back."""
        self._start = change(self._start)
        for step in self._steps:
            as_made = step.result is step.after
            step.before, step.after = change(step.before), change(step.after)
            if step.result is not None:
                step.result = step.after if as_made else change(step.result)

    def turn(self, step: UndoStep[C], made: bool) -> C:
        """Undo or redo `step`, make the later ones again, and give the character."""
        place = self._steps.index(step)
        earlier = (each.result for each in reversed(self._steps[:place]))
        character = next((result for result in earlier if result is not None), self._start)
        step.result = step.after if made else None
        for each in self._steps[place:]:
            if each.result is not None:
                character = each.result = _again(each, character)
        return character


def _again(step: UndoStep[C], character: C) -> C:
    if character is step.before or character == step.before:
        return step.after
    from herofolio_rules.documents.merging import replay

    changed: C = replay(step.before, step.after, character)
    return changed


# FORMER NAMES
Step = UndoStep
