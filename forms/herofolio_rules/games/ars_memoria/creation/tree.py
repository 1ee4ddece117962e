"""How paths nest. Any list of paths makes a tree, even one whose parents go round in a circle."""

from collections import defaultdict
from collections.abc import Sequence

from herofolio_rules.documents.model import folded
from herofolio_rules.games.ars_memoria.book import PARENTS, PathKind
from herofolio_rules.games.ars_memoria.model import Path


class Tree:
    def __init__(self, paths: Sequence[Path]) -> None:
        self._named: dict[str, dict[PathKind, int]] = {}
        for index, path in enumerate(paths):
            self._named.setdefault(folded(path.name), {}).setdefault(path.kind, index)
        self.parents = [self.find(path.parent, PARENTS[path.kind]) for path in paths]

    def find(self, name: str | None, preferred: Sequence[PathKind] = ()) -> int | None:
        """The first path of this name, and of a `preferred` kind if there is one."""
        kinds = {} if name is None else self._named.get(folded(name), {})
        fitting = (kinds[kind] for kind in preferred if kind in kinds)
        return next(fitting, next(iter(kinds.values()), None))

    def walk(self) -> list[tuple[int, int | None, int]]:
        """Each path's index, parent and depth, in tree order. A circle is cut where it is met."""
        children: defaultdict[int | None, list[int]] = defaultdict(list)
        for index, parent in enumerate(self.parents):
            children[parent].append(index)
        rows: dict[int, tuple[int, int | None, int]] = {}
        for root in (*children[None], *range(len(self.parents))):
            waiting: list[tuple[int, int | None, int]] = [(root, None, 0)]
            while waiting:
                index, _, depth = row = waiting.pop()
                if index not in rows:
                    rows[index] = row
                    waiting += [(child, index, depth + 1) for child in reversed(children[index])]
        return list(rows.values())
