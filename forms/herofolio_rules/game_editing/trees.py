"""Looking into parsed TOML, whose keys a game file may write in any case."""

import tomllib
from decimal import Decimal
from functools import lru_cache

from herofolio_rules.documents.model import folded
from herofolio_rules.game_files.mistakes import Place


@lru_cache(maxsize=8)
def tree_of(text: str) -> dict[str, object]:
    """What valid TOML says. It is shared, so don't change it."""
    return tomllib.loads(text, parse_float=Decimal)


def written_key(table: object, key: str) -> str | None:
    """`key` as `table` writes it, if it has it."""
    if not isinstance(table, dict):
        return None
    if key in table:
        return key
    wanted = folded(key)
    return next((str(each) for each in table if folded(each) == wanted), None)


def reach(tree: object, place: Place) -> tuple[Place, object]:
    """As much of `place` as `tree` has, spelled as it is there, and what is at the end of that."""
    reached: list[str | int] = []
    for step in place:
        if isinstance(step, int) and isinstance(tree, list) and step < len(tree):
            tree = tree[step]
            reached.append(step)
        elif isinstance(step, str) and (key := written_key(tree, step)) is not None:
            assert isinstance(tree, dict)
            tree = tree[key]
            reached.append(key)
        else:
            break
    return tuple(reached), tree


def held_at(tree: object, place: Place) -> object:
    """What is at `place`, or None."""
    reached, held = reach(tree, place)
    return held if len(reached) == len(place) else None


def is_same(one: object, other: object) -> bool:
    """As `==`, but `true` isn't 1."""
    return repr(one) == repr(other)
