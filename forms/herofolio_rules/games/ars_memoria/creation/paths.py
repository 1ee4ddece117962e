"""The checks of paths: their names, their ranks, and whether each sits where it may."""

from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.fixes import adding, removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK, NEEDS_PARENT, PARENTS, PathKind
from herofolio_rules.games.ars_memoria.creation.tree import PathTree
from herofolio_rules.games.ars_memoria.model import Path
from herofolio_rules.text.wording import listed, quoted, with_article

_MOST_PARENTS_OFFERED = 3


def check_paths(ledger: Ledger, paths: tuple[Path, ...], tree: PathTree) -> None:
    """Report what is wrong with each path, in the order in which they are stored."""
    if not paths:
        ledger.todo("no_paths", "paths", "Choose a path: it is what the character is good at.")
    checker = _PathChecker(ledger, paths, tree)
    for index in range(len(paths)):
        checker.check(index)


class _PathChecker:
    """Checks one path after another, and remembers the names and starting kinds that it met."""

    def __init__(self, ledger: Ledger, paths: tuple[Path, ...], tree: PathTree) -> None:
        self._ledger, self._paths, self._tree = ledger, paths, tree
        self._parents_to_offer = {kind: _possible_parents(paths, kind) for kind in PathKind}
        self._holding_others = set(tree.parents)
        self._first_by_name: dict[str, Path] = {}
        self._starting_kinds: set[PathKind] = set()

    def check(self, index: int) -> None:
        path = self._paths[index]
        self._check_name(index)
        label = f"The rank of {quoted(path.name, 'a path')}"
        self._ledger.within(f"paths.{index}.rank", label, path.rank, 1, HIGHEST_RANK)
        self._check_parent(index)
        if path.starting:
            self._check_start(index)

    def _check_name(self, index: int) -> None:
        path, field = self._paths[index], f"paths.{index}"
        name, fixes = folded(path.name), []
        if not name:
            if _is_empty(path) and index not in self._holding_others:
                fixes.append(removing("Remove the empty path", field))
            self._ledger.todo("unnamed", f"{field}.name", "A path needs a name.", *fixes)
        elif name in self._first_by_name:
            if _adds_nothing(path, self._first_by_name[name]):
                fixes.append(removing("Remove the second one", field))
            message = f"Two paths are called {quoted(path.name)}, and each is paid for."
            self._ledger.note("repeated_path", f"{field}.name", message, *fixes)
        else:
            self._first_by_name[name] = path

    def _check_parent(self, index: int) -> None:
        path, field = self._paths[index], f"paths.{index}.parent"
        parent_index = self._tree.parents[index]
        if parent_index is not None:
            parent = self._paths[parent_index]
            if parent.kind not in PARENTS[path.kind]:
                message = _describe_wrong_parent(path, parent)
                self._ledger.error("wrong_parent", field, message, *self._moves(path, field))
        elif path.parent and path.parent.strip():
            name = quoted(path.name, "A path")
            message = f"{name} is under {quoted(path.parent)}, a path that the character lacks."
            fixes = self._moves(path, field)
            if path.kind in NEEDS_PARENT:
                fixes.append(_adding_parent(path, path.parent))
            self._ledger.error("missing_parent", field, message, *fixes)
        elif path.kind in NEEDS_PARENT:
            name, kind = quoted(path.name, "A path"), with_article(path.kind.noun)
            message = f"{name} is {kind}, so it must sit under {_kinds_above(path.kind)}."
            self._ledger.error("no_parent", field, message, *self._moves(path, field))

    def _moves(self, path: Path, field: str) -> list[Fix]:
        """The fixes that put a path somewhere that it may sit."""
        names = self._parents_to_offer[path.kind]
        fixes = [setting(f"Put it under {quoted(name)}", field, name) for name in names]
        if path.kind not in NEEDS_PARENT:
            fixes.append(setting("Let it stand alone", field, None))
        return fixes

    def _check_start(self, index: int) -> None:
        path, field = self._paths[index], f"paths.{index}.starting"
        name, pay = quoted(path.name, "A path"), setting("Pay for its first rank", field, False)
        if path.kind in self._starting_kinds:
            message = f"{name} is not the only starting {path.kind.noun}. Each gets rank 1 free."
            self._ledger.note("second_start", field, message, pay)
        self._starting_kinds.add(path.kind)
        parent = self._tree.parents[index]
        if parent is not None and not self._paths[parent].starting:
            above = quoted(self._paths[parent].name, "the path")
            message = f"{name} is a starting path, but {above} above it is not."
            start = setting(f"Start with {above} too", f"paths.{parent}.starting", True)
            self._ledger.note("parent_not_starting", field, message, pay, start)


def _possible_parents(paths: tuple[Path, ...], kind: PathKind) -> list[str]:
    """The names of the first few paths that could hold one of this kind."""
    names = [path.name for path in paths if path.kind in PARENTS[kind] and path.name.strip()]
    return names[:_MOST_PARENTS_OFFERED]


def _kinds_above(kind: PathKind) -> str:
    """What this kind may sit under, as a sentence says it: "a class or an archetype"."""
    return listed([with_article(parent.noun) for parent in PARENTS[kind]], "or")


def _describe_wrong_parent(path: Path, parent: Path) -> str:
    rule = f"can sit only under {_kinds_above(path.kind)}" if PARENTS[path.kind] else "stands alone"
    return (
        f"{quoted(path.name, 'A path')} is under {quoted(parent.name, 'another path')}, "
        f"{with_article(parent.kind.noun)}, but {with_article(path.kind.noun)} {rule}."
    )


def _adding_parent(path: Path, name: str) -> Fix:
    """A path that needs a parent can sit under only one kind, so there is nothing to choose."""
    (kind,) = PARENTS[path.kind]
    parent = Path(name=name, kind=kind, pays=path.pays, starting=path.starting)
    return adding(f"Add the {kind.noun} {quoted(name)}", "paths", parent)


def _is_empty(path: Path) -> bool:
    """Say whether the player has written nothing in a path, and bought no rank past the first."""
    return path.rank <= 1 and not (path.description.strip() or path.choices.strip() or path.grants)


def _adds_nothing(second: Path, first: Path) -> bool:
    """Say whether `first` has all that `second` has, as when a path was added twice."""
    return (
        (second.kind, second.parent, second.pays) == (first.kind, first.parent, first.pays)
        and second.rank <= first.rank
        and (first.starting or not second.starting)
        and second.description in ("", first.description)
        and second.choices in ("", first.choices)
        and second.grants in ((), first.grants)
    )
