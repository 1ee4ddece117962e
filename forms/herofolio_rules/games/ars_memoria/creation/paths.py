"""What each path costs, and whether it sits where it may."""

from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.games.ars_memoria.book import (
    COSTLY_TO_ENTER,
    HIGHEST_RANK,
    NEEDS_PARENT,
    PARENTS,
    PathKind,
    dcs,
    ranks_price,
)
from herofolio_rules.games.ars_memoria.creation.tree import Tree
from herofolio_rules.games.ars_memoria.details import PathRow, Price
from herofolio_rules.games.ars_memoria.model import Path
from herofolio_rules.text.wording import listed, quoted

_ONE_OF_EACH = Price(1, 1, 1)
_MOST_OFFERED = 3


def price_paths(paths: tuple[Path, ...], tree: Tree) -> tuple[PathRow, ...]:
    rows, costly = [], set()
    for index, parent, depth in tree.walk():
        path = paths[index]
        if path.kind in COSTLY_TO_ENTER or parent in costly:
            costly.add(index)
        first = _ONE_OF_EACH if index in costly else Price.of(1, path.pays)
        first = Price() if path.starting else first
        if path.rank < 1:
            price, following = Price(), first
        else:
            price = first + Price.of(ranks_price(1, path.rank), path.pays)
            following = Price.of(path.rank + 1, path.pays)
        next_price = following if path.rank < HIGHEST_RANK else None
        rows.append(PathRow(index, path, parent, depth, price, next_price, dcs(path.rank)))
    return tuple(rows)


def check_paths(ledger: Ledger, paths: tuple[Path, ...], tree: Tree) -> None:
    if not paths:
        ledger.todo("no_paths", "paths", "Choose a path: it is what the character is good at.")
    homes = _homes(paths)
    names: set[str] = set()
    started: set[PathKind] = set()
    for index, path in enumerate(paths):
        field, name = f"paths.{index}", folded(path.name)
        parent = None if (above := tree.parents[index]) is None else paths[above]
        if not name:
            ledger.todo("unnamed", f"{field}.name", "A path needs a name.")
        elif name in names:
            message = f"Two paths are called {quoted(path.name)}, and each is paid for."
            ledger.note("repeated_path", f"{field}.name", message)
        names.add(name)
        rank = f"The rank of {quoted(path.name, 'a path')}"
        ledger.within(f"{field}.rank", rank, path.rank, 1, HIGHEST_RANK)
        _check_parent(ledger, f"{field}.parent", path, parent, homes[path.kind])
        if path.starting:
            _check_start(ledger, f"{field}.starting", path, parent, path.kind in started)
            started.add(path.kind)


def _homes(paths: tuple[Path, ...]) -> dict[PathKind, list[str]]:
    """For each kind, the first few paths that could hold it."""
    return {
        kind: [p.name for p in paths if p.kind in parents and p.name.strip()][:_MOST_OFFERED]
        for kind, parents in PARENTS.items()
    }


def _check_parent(
    ledger: Ledger, field: str, path: Path, parent: Path | None, homes: list[str]
) -> None:
    if parent is not None and parent.kind in PARENTS[path.kind]:
        return
    name = quoted(path.name, "A path")
    fitting = listed([kind.one for kind in PARENTS[path.kind]], "or")
    if parent is not None:
        rule, place = "wrong_parent", f"can sit only under {fitting}" if fitting else "stands alone"
        message = (
            f"{name} is under {quoted(parent.name, 'another path')}, {parent.kind.one}, "
            f"but {path.kind.one} {place}."
        )
    elif path.parent and path.parent.strip():
        rule = "missing_parent"
        message = f"{name} is under {quoted(path.parent)}, a path that the character lacks."
    elif path.kind in NEEDS_PARENT:
        rule, message = "no_parent", f"{name} is {path.kind.one}, so it must sit under {fitting}."
    else:
        return
    fixes: list[Fix] = [setting(f"Put it under {quoted(home)}", field, home) for home in homes]
    if path.kind not in NEEDS_PARENT:
        fixes.append(setting("Let it stand alone", field, None))
    ledger.error(rule, field, message, *fixes)


def _check_start(ledger: Ledger, field: str, path: Path, parent: Path | None, second: bool) -> None:
    name, pay = quoted(path.name, "A path"), setting("Pay for its first rank", field, False)
    if second:
        message = f"{name} is not the only starting {path.kind.noun}. Each gets rank 1 free."
        ledger.note("second_start", field, message, pay)
    if parent is not None and not parent.starting:
        above = quoted(parent.name, "the path")
        message = f"{name} is a starting path, but {above} above it is not."
        ledger.note("parent_not_starting", field, message, pay)
