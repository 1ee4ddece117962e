"""Skipping the parts of an evaluation whose inputs are as they were the last time.

A part is a function of a module, never a closure or a method, so its arguments are all that it can
read. Its ledger has no character and no numbers. That is why its result can't be stale. An edit
shares every row that it doesn't change, so most parts are given the very same rows again.
"""

from collections.abc import Callable, Sequence
from operator import is_
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from herofolio_rules.evaluation.ledger import Ledger

Inputs = TypeVarTuple("Inputs")
T = TypeVar("T")
Row = TypeVar("Row")

_ROWS_AT_A_TIME = 25


class _Outcome(NamedTuple):
    inputs: object
    written: Ledger
    result: Any


# The latest outcome of each part, at each place in a character.
_latest: dict[tuple[object, str], _Outcome] = {}


def reusing(
    ledger: Ledger, place: str, write: Callable[[Ledger, *Inputs], T], *arguments: *Inputs
) -> T:
    """Do as `write(ledger, *arguments)` would. Later calls share the result, so never change it.

    `place` tells apart the calls of one function within one evaluation.
    """
    if ledger.has_game_file:  # Its formulas may read anything.
        return write(ledger, *arguments)
    inputs = (ledger.house_rules, arguments)
    outcome = _latest.get((write, place))
    if outcome is None or not _is_same(outcome.inputs, inputs):
        part = ledger.empty_part()
        outcome = _latest[write, place] = _Outcome(inputs, part, write(part, *arguments))
    ledger.add_part(outcome.written)
    result: T = outcome.result
    return result


def for_each_row(
    ledger: Ledger,
    path: str,
    rows: Sequence[Row],
    write: Callable[[Ledger, str, Row, *Inputs], T],
    *arguments: *Inputs,
) -> list[T]:
    """List `write(ledger, "path.0", row, *arguments)` for each row, reusing those that it can."""
    results: list[T] = []
    for start in range(0, len(rows), _ROWS_AT_A_TIME):
        some = rows[start : start + _ROWS_AT_A_TIME]
        place = f"{write.__name__} {path}.{start}"
        results += reusing(ledger, place, _write_rows, path, start, some, write, arguments)
    return results


def _write_rows(
    ledger: Ledger,
    path: str,
    start: int,
    rows: Sequence[object],
    write: Callable[..., Any],
    arguments: tuple[object, ...],
) -> list[Any]:
    numbered = enumerate(rows, start)
    return [write(ledger, f"{path}.{index}", row, *arguments) for index, row in numbered]


def _is_same(one: object, other: object) -> bool:
    """Equal rows won't do: a result holds its rows, and a sheet may look for one with `is`."""
    if isinstance(one, (tuple, list)) and isinstance(other, (tuple, list)):
        if len(one) != len(other):
            return False
        return all(map(is_, one, other)) or all(map(_is_same, one, other))
    return one is other or (type(one) is type(other) and type(one) in (str, int) and one == other)
