"""Changing a frozen document. A place in it is a dotted path, such as `boons.0.name`.

Each function returns a new, validated document that shares all that didn't change. A change
that a file couldn't hold raises `RefusedEdit`.
"""

from bisect import bisect
from collections.abc import Callable, Iterable
from typing import Any, TypeVar
from uuid import uuid4

from pydantic import ValidationError

from herofolio_rules.documents.document import Ancestry, Doc
from herofolio_rules.documents.error_wording import describe_cause
from herofolio_rules.documents.model import Model
from herofolio_rules.errors import RefusedEdit

M = TypeVar("M", bound=Model)

ALLOWED = "house_rules.allowed"


def get(node: object, path: str) -> Any:
    """What is at `path`. Its type follows from the path, which mypy can't read."""
    for key in path.split("."):
        if key:
            node = _child(node, key)
    return node


def put(model: M, path: str, value: object) -> M:
    """Put `value` at `path`, in place of what is there."""
    key, *rest = path.split(".")
    if rest:
        value = _put(_child(model, key), rest, value)
    return revised(model, **{key: value})


def revised(model: M, /, **changes: object) -> M:
    """`model` with these keys changed. Use this and never `model_copy`, which skips the limits."""
    try:
        return type(model).model_validate({**vars(model), **changes})
    except ValidationError as error:
        raise RefusedEdit(f"{describe_cause(error.errors()[0])}.") from error


def with_new_id(document: Doc) -> Doc:
    """A copy with a life of its own: it has a new id, and no ancestors."""
    return revised(document, id=str(uuid4()), ancestry=Ancestry())


def append(model: M, path: str, *items: object) -> M:
    """Add `items` at the end of the list at `path`."""
    return put(model, path, (*get(model, path), *items))


def remove(document: Doc, path: str) -> Doc:
    """Remove the list item at `path`."""
    parent, _, last = path.rpartition(".")
    return without(document, parent, [int(last)])


def without(document: Doc, path: str, indices: Iterable[int]) -> Doc:
    """Remove these items of the list at `path`."""
    in_order = sorted(indices)
    removed = set(in_order)

    def new_index(index: int) -> int | None:
        return None if index in removed else index - bisect(in_order, index)

    kept = tuple(item for index, item in enumerate(get(document, path)) if index not in removed)
    return _move_allowances(put(document, path, kept), path, new_index)


def swap(document: Doc, path: str, first: int, second: int) -> Doc:
    """Exchange two items of the list at `path`."""
    items = list(get(document, path))
    items[first], items[second] = items[second], items[first]
    moves = {first: second, second: first}
    swapped = put(document, path, tuple(items))
    return _move_allowances(swapped, path, lambda index: moves.get(index, index))


def _child(node: object, key: str) -> object:
    if isinstance(node, tuple):
        return node[int(key)]
    return node[key] if isinstance(node, dict) else getattr(node, key)


def _put(node: object, keys: list[str], value: object) -> object:
    key, *rest = keys
    if rest:
        value = _put(_child(node, key), rest, value)
    if isinstance(node, tuple):
        return (*node[: int(key)], value, *node[int(key) + 1 :])
    if isinstance(node, dict):
        return {**node, key: value}
    if isinstance(node, Model):
        return revised(node, **{key: value})
    raise AttributeError(f"{type(node).__name__} has no key {key}")


def _move_allowances(document: Doc, path: str, new_index: Callable[[int], int | None]) -> Doc:
    """Keep what the GM allowed with its own row when the rows at `path` move or go."""
    allowed = []
    for allowance in document.house_rules.allowed:
        index, dot, rest = allowance.field.removeprefix(f"{path}.").partition(".")
        is_in_a_row = allowance.field.startswith(f"{path}.") and index.isdecimal()
        if not is_in_a_row:
            allowed.append(allowance)
        elif (now := new_index(int(index))) is not None:
            allowed.append(put(allowance, "field", f"{path}.{now}{dot}{rest}"))
    return put(document, ALLOWED, tuple(allowed))
