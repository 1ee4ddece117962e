"""Joining the workshop's edits with those that were made to the file meanwhile."""

from typing import NamedTuple

from herofolio_rules.game_editing import text_edits
from herofolio_rules.game_editing.trees import held_at, is_same, tree_of
from herofolio_rules.game_files.mistakes import Place


class Merged(NamedTuple):
    text: str
    # Where both changed one thing. The text has theirs there.
    clashes: list[Place]


def merge(start: str, ours: str, theirs: str) -> Merged:
    """Make our changes since `start` again in `theirs`, which keeps its comments."""
    if ours == start:
        return Merged(theirs, [])
    merger = _Merger(theirs)
    merger.join((), tree_of(start), tree_of(ours), tree_of(theirs))
    return Merged(merger.text, merger.clashes)


class _Merger:
    def __init__(self, text: str) -> None:
        self.text = text
        self.clashes: list[Place] = []

    def join(self, place: Place, start: object, ours: object, theirs: object) -> None:
        if is_same(ours, start) or is_same(ours, theirs):
            return
        if isinstance(ours, dict) and isinstance(theirs, dict):
            for key in {**(start if isinstance(start, dict) else {}), **ours}:
                self.join((*place, key), *(held_at(x, (key,)) for x in (start, ours, theirs)))
        elif is_same(theirs, start) and ours is None:
            self.text = text_edits.remove(self.text, place)
        elif is_same(theirs, start):
            self.text = text_edits.put(self.text, place, ours)
        elif isinstance(ours, list) and isinstance(theirs, list):
            self._join_lists(place, start if isinstance(start, list) else [], ours, theirs)
        else:
            self.clashes.append(place)

    def _join_lists(
        self, place: Place, start: list[object], ours: list[object], theirs: list[object]
    ) -> None:
        """Each item that we took out is taken out, and each that we put in goes at the end."""
        gone = [each for each in start if each not in ours]
        new = [each for each in ours if each not in start and each not in theirs]
        is_reordered = [x for x in ours if x in start] != [x for x in start if x in ours]
        if is_reordered or any(each not in theirs for each in gone):
            self.clashes.append(place)
            return
        joined = [*(each for each in theirs if each not in gone), *new]
        self.text = text_edits.put(self.text, place, joined)
