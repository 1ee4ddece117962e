"""How paths nest. Any list of paths makes a tree, even one whose parents go round in a circle."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from herofolio_rules.documents.model import folded
from herofolio_rules.games.ars_memoria.book import PARENTS, PathKind
from herofolio_rules.games.ars_memoria.model import Path


class PlaceInTree(NamedTuple):
    """Where a path sits. `path` and `parent` are positions in the character's list of paths."""

    path: int
    parent: int | None
    depth: int


class PathTree:
    """A character's paths, each tied to the one that it names as its parent."""

    def __init__(self, paths: Sequence[Path]) -> None:
        # For each name, the position of the first path of each kind that has it.
        self._named: dict[str, dict[PathKind, int]] = {}
        for index, path in enumerate(paths):
            self._named.setdefault(folded(path.name), {}).setdefault(path.kind, index)
        # The position of each path's parent, or None if it has none.
        self.parents = [self.find(path.parent, PARENTS[path.kind]) for path in paths]

    def find(self, name: str | None, preferred: Sequence[PathKind] = ()) -> int | None:
        """Return the position of the first path of this name, of a `preferred` kind if any is."""
        if name is None:
            return None
        namesakes = self._named.get(folded(name), {})
        for kind in preferred:
            if kind in namesakes:
                return namesakes[kind]
        return min(namesakes.values(), default=None)

    def earlier_sibling(self, index: int) -> int | None:
        """Return the position of the nearest path before this one that has the same parent."""
        for earlier in reversed(range(index)):
            if self.parents[earlier] == self.parents[index]:
                return earlier
        return None

    def walk(self) -> list[PlaceInTree]:
        """List every path once, each straight before the paths under it."""
        children: defaultdict[int | None, list[int]] = defaultdict(list)
        for index, parent in enumerate(self.parents):
            children[parent].append(index)
        places: dict[int, PlaceInTree] = {}
        # No root leads to the paths in a circle, so the first of them that is met becomes a root.
        for root in (*children[None], *range(len(self.parents))):
            if root in places:
                continue
            waiting = [PlaceInTree(root, None, 0)]
            while waiting:
                place = waiting.pop()
                if place.path not in places:
                    places[place.path] = place
                    for child in reversed(children[place.path]):
                        waiting.append(PlaceInTree(child, place.path, place.depth + 1))
        return list(places.values())
