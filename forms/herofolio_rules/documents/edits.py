"""Changing a frozen character. A place in it is a dotted path, such as `boons.0.name`.

Each function returns a new, validated character that shares all that didn't change.
"""

from bisect import bisect
from collections.abc import Callable, Iterable
from typing import Any, TypeVar
from uuid import uuid4

from pydantic import ValidationError

from herofolio_rules.documents.causes import cause
from herofolio_rules.documents.character import Ancestry, C
from herofolio_rules.documents.model import Model
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Problem

M = TypeVar("M", bound=Model)

_ALLOWED = "house_rules.allowed"


def get(node: Any, path: str) -> Any:
    for key in filter(None, path.split(".")):
        node = _child(node, key)
    return node


def put(model: M, path: str, value: object) -> M:
    changed: M = _put(model, path.split("."), value)
    return changed


def revised(model: M, /, **changes: object) -> M:
    """Use this and never `model_copy`, which would skip the limits."""
    try:
        return type(model).model_validate({**vars(model), **changes})
    except ValidationError as error:
        raise HerofolioError(f"That can't be kept: {cause(error.errors()[0])}.") from error


def with_new_id(character: C) -> C:
    """A copy with a life of its own: it has a new id, and no ancestors."""
    return revised(character, id=str(uuid4()), ancestry=Ancestry())


def append(model: M, path: str, *items: object) -> M:
    return put(model, path, (*get(model, path), *items))


def remove(character: C, path: str) -> C:
    """Remove the list item at `path`."""
    parent, _, last = path.rpartition(".")
    return without(character, parent, [int(last)])


def without(character: C, path: str, indices: Iterable[int]) -> C:
    """Remove these items of the list at `path`."""
    items, gone = get(character, path), sorted(indices)
    unwanted = set(gone)
    shorter = put(character, path, tuple(x for i, x in enumerate(items) if i not in unwanted))
    return _renumber(shorter, path, lambda i: None if i in unwanted else i - bisect(gone, i))


def swap(character: C, path: str, first: int, second: int) -> C:
    """Exchange two items of the list at `path`."""
    items = list(get(character, path))
    items[first], items[second] = items[second], items[first]
    moves = {first: second, second: first}
    return _renumber(put(character, path, tuple(items)), path, lambda i: moves.get(i, i))


def allow(character: C, problem: Problem) -> C:
    """Mark `problem` as allowed by the GM, in place of any other figure allowed there."""
    others = [
        allowance
        for allowance in character.house_rules.allowed
        if (allowance.rule, allowance.field) != (problem.rule, problem.field)
    ]
    return put(character, _ALLOWED, (*others, problem.allowance))


def disallow(character: C, problem: Problem) -> C:
    kept = tuple(a for a in character.house_rules.allowed if a != problem.allowance)
    return put(character, _ALLOWED, kept)


def _child(node: Any, key: str) -> Any:
    if isinstance(node, tuple):
        return node[int(key)]
    return node[key] if isinstance(node, dict) else getattr(node, key)


def _put(node: Any, keys: list[str], value: object) -> Any:
    key, *rest = keys
    if rest:
        value = _put(_child(node, key), rest, value)
    if isinstance(node, tuple):
        return (*node[: int(key)], value, *node[int(key) + 1 :])
    if isinstance(node, dict):
        return {**node, key: value}
    return revised(node, **{key: value})


def _renumber(character: C, path: str, moved: Callable[[int], int | None]) -> C:
    """Keep what the GM allowed with its own row when the rows at `path` move."""
    allowed = []
    for allowance in character.house_rules.allowed:
        index, dot, rest = allowance.field.removeprefix(f"{path}.").partition(".")
        if not (allowance.field.startswith(f"{path}.") and index.isdecimal()):
            allowed.append(allowance)
        elif (now := moved(int(index))) is not None:
            allowed.append(put(allowance, "field", f"{path}.{now}{dot}{rest}"))
    return put(character, _ALLOWED, tuple(allowed))
