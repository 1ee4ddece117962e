"""What changed between two versions of a character, in words."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple

from herofolio_rules.model import Choice, Model
from herofolio_rules.wording import counted, numeral, quoted

# Nobody wants every roll listed, and a member is stored as an id.
_ONLY_COUNTED = (["Play", "Log"], ["Members"])


class Change(NamedTuple):
    where: str
    what: str


def differences(before: Model, after: Model) -> list[Change]:
    return list(_compare([], before, after))


def in_words(value: object) -> str:
    match value:
        case None | "" | ():
            return "none"
        case bool():
            return "yes" if value else "no"
        case Choice():
            return value.label
        case int():
            return numeral(value)
        case tuple():
            return ", ".join(map(in_words, value))
        case {"name": str(name)}:
            return quoted(name)
        case Model():
            named = getattr(value, "name", "")
            parts = (in_words(part) for _, part in value if part)
            return quoted(named) if named else ", ".join(parts)[:80] or "an empty one"
    return quoted(str(value))


def _compare(place: list[str], before: Any, after: Any) -> Iterator[Change]:
    if before == after:
        return
    where = " › ".join(place)
    if place == ["Portrait"]:
        yield Change(where, "removed" if not after else "changed" if before else "added")
    elif place in _ONLY_COUNTED:
        others = " others" * (len(before) == len(after))
        yield Change(where, f"{counted(len(before), 'entry', 'entries')} → {len(after)}{others}")
    elif isinstance(before, Model | dict) and isinstance(after, Model | dict):
        old, new = dict(before), dict(after)
        for key in old | new:
            if place or key != "id":
                label = key[:1].upper() + key[1:].replace("_", " ")
                yield from _compare([*place, label], old.get(key), new.get(key))
    elif isinstance(before, tuple) and isinstance(after, tuple):
        yield from _compare_lists(place, before, after)
    elif in_words(before) == in_words(after):
        yield Change(where, "rewritten")
    else:
        yield Change(where, f"{in_words(before)} → {in_words(after)}")


def _compare_lists(
    place: list[str], before: tuple[Any, ...], after: tuple[Any, ...]
) -> Iterator[Change]:
    where = " › ".join(place)
    matcher = SequenceMatcher(None, list(map(repr, before)), list(map(repr, after)))
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        if kind == "equal":
            continue
        for old, new in zip_longest(before[start:end], after[new_start:new_end]):
            if isinstance(old, Model) and isinstance(new, Model):
                yield from _compare([*place, in_words(old)], old, new)
                continue
            if old is not None and new is not None and in_words(old) == in_words(new):
                yield Change(where, f"changed {in_words(old)}")
                continue
            if old is not None:
                yield Change(where, f"removed {in_words(old)}")
            if new is not None:
                yield Change(where, f"added {in_words(new)}")
