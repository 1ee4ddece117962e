"""Editing the tree of paths: renaming letter by letter, reordering, and a new character's start."""

from herofolio_rules.documents import edits
from herofolio_rules.games.ars_memoria.creation.changes import rename_path
from herofolio_rules.games.ars_memoria.creation.evaluate import evaluate
from herofolio_rules.games.ars_memoria.creation.tree import Tree
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter


class Renaming:
    """A path's name as it is typed.

    Paths are tied by name, and a half-typed one may be empty or another path's. So each keystroke
    renames the tree as it was before the first, and nothing changes hands on the way.
    """

    def __init__(self) -> None:
        self._index = -1
        self._before = self._after = ArsMemoriaCharacter()

    def typed(self, character: ArsMemoriaCharacter, index: int, name: str) -> ArsMemoriaCharacter:
        before = self._start(character) if index == self._index else character
        after = rename_path(before, index, name)
        self._index, self._before, self._after = index, before, after
        return edits.revised(character, paths=after.paths, talents=after.talents)

    def order(self, character: ArsMemoriaCharacter) -> list[int]:
        """The paths in tree order, which holds still while a name is typed."""
        return [index for index, _, _ in Tree(self._start(character).paths).walk()]

    def _start(self, character: ArsMemoriaCharacter) -> ArsMemoriaCharacter:
        same = (character.paths, character.talents) == (self._after.paths, self._after.talents)
        return self._before if same else character


def move_up(character: ArsMemoriaCharacter, index: int) -> ArsMemoriaCharacter:
    """Change places with the path before it under the same parent. Those under each follow."""
    earlier = earlier_sibling(Tree(character.paths).parents, index)
    return character if earlier is None else edits.swap(character, "paths", earlier, index)


def earlier_sibling(parents: list[int | None], index: int) -> int | None:
    return next((i for i in reversed(range(index)) if parents[i] == parents[index]), None)


def start_with(before: ArsMemoriaCharacter, after: ArsMemoriaCharacter) -> ArsMemoriaCharacter:
    """Until a point has been spent, the first path added of each kind is a starting path."""
    if any(budget.spent for budget in evaluate(before).budgets.values()):
        return after
    parents = Tree(after.paths).parents
    for index in range(len(before.paths), len(after.paths)):
        kind, parent = after.paths[index].kind, parents[index]
        first = not any(path.starting and path.kind is kind for path in after.paths)
        if first and (parent is None or after.paths[parent].starting):
            after = edits.put(after, f"paths.{index}.starting", True)
    return after
