"""Editing the tree of paths: renaming letter by letter, reordering, and a new character's start."""

from herofolio_rules.documents import edits
from herofolio_rules.games.ars_memoria.creation.changes import rename_path
from herofolio_rules.games.ars_memoria.creation.evaluate import evaluate
from herofolio_rules.games.ars_memoria.creation.tree import PathTree
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter


class PathRenaming:
    """Renames a path letter by letter, so that what is tied to it stays tied.

    Paths and talents are tied to a path by its name, and a half-typed name may be empty or another
    path's. So each keystroke renames the paths as they were before the first keystroke.
    """

    def __init__(self) -> None:
        self._index: int | None = None
        # The character before the first keystroke, and after the latest.
        self._before = self._after = ArsMemoriaCharacter()

    def rename(self, character: ArsMemoriaCharacter, index: int, name: str) -> ArsMemoriaCharacter:
        """Give the path at `index` the `name` that has been typed so far."""
        before = self._before_typing(character) if index == self._index else character
        after = rename_path(before, index, name)
        self._index, self._before, self._after = index, before, after
        return edits.revised(character, paths=after.paths, talents=after.talents)

    def order(self, character: ArsMemoriaCharacter) -> list[int]:
        """List the paths' positions in tree order, which holds still while a name is typed."""
        return [place.path for place in PathTree(self._before_typing(character).paths).walk()]

    def _before_typing(self, character: ArsMemoriaCharacter) -> ArsMemoriaCharacter:
        """Any other edit of the paths or the talents ends a spell of typing."""
        if character.paths == self._after.paths and character.talents == self._after.talents:
            return self._before
        return character


def move_up(character: ArsMemoriaCharacter, index: int) -> ArsMemoriaCharacter:
    """Swap a path with the one before it under the same parent. The paths under each follow."""
    earlier = PathTree(character.paths).earlier_sibling(index)
    return character if earlier is None else edits.swap(character, "paths", earlier, index)


def mark_starting_paths(
    before: ArsMemoriaCharacter, after: ArsMemoriaCharacter
) -> ArsMemoriaCharacter:
    """Mark the paths that an edit has added as starting paths, where they seem to be.

    That is so for the first path of each kind, until a talent point has been spent.
    """
    if any(budget.spent for budget in evaluate(before).budgets.values()):
        return after
    parents = PathTree(after.paths).parents
    for index in range(len(before.paths), len(after.paths)):
        kind, parent = after.paths[index].kind, parents[index]
        is_first = not any(path.starting and path.kind is kind for path in after.paths)
        if is_first and (parent is None or after.paths[parent].starting):
            after = edits.put(after, f"paths.{index}.starting", True)
    return after
