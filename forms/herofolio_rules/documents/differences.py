"""What changed between two versions of a character, in words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from herofolio_rules.documents.model import Choice, Merging, Model
from herofolio_rules.documents.pairing import paired, parts_of
from herofolio_rules.text.matching import gaps, matches
from herofolio_rules.text.wording import counted, numeral, quoted, tidy

# Nobody wants every roll listed, and a member is stored as an id.
_ONLY_COUNTED = (["Play", "Log"], ["Members"])
_WORD = re.compile(r"\S+")
_SHORT_TEXT = 40
_MOST_PASSAGES = 3


class Difference(NamedTuple):
    where: str
    what: str


def differences(before: Model, after: Model) -> list[Difference]:
    return list(_compare([], before, after))


def label_of(key: str) -> str:
    """A file's key as a player would write it."""
    return key[:1].upper() + key[1:].replace("_", " ")


def in_words(value: object) -> str:
    """A value in a few words."""
    match value:
        case None | "" | ():
            return "none"
        case bool():
            return "yes" if value else "no"
        case Choice():
            return value.label
        case int():
            return numeral(value)
        case tuple() | list():
            return ", ".join(map(in_words, value))
        case {"name": str(name)}:
            return quoted(name)
        case Model():
            named = getattr(value, "name", "")
            parts = (in_words(part) for _, part in value if part)
            return quoted(named) if named else ", ".join(parts)[:80] or "an empty one"
    return quoted(str(value))


def in_full(value: object) -> str:
    """A value with nothing cut short, for a player who must choose between two."""
    if isinstance(value, str) and not isinstance(value, Choice):
        return value
    if isinstance(value, tuple | list) and value:
        return ", ".join(f"({in_full(x)})" if parts_of(x) else in_full(x) for x in value)
    if isinstance(value, Model):
        parts = {key: part for key, part in value if part != _default(value, key)}
        parts = {key: part for key, part in parts.items() if not _is_bookkeeping(value, key)}
    elif isinstance(value, dict):
        parts = {key: part for key, part in value.items() if part}
    else:
        return in_words(value)
    words = [str(parts.pop("name"))] if "name" in parts else []
    words += [f"{label_of(key)}: {in_full(part)}" for key, part in parts.items()]
    return "; ".join(words) or in_words(value)


def _default(model: Model, key: str) -> object:
    return type(model).model_fields[key].get_default(call_default_factory=True)


def _compare(place: list[str], before: object, after: object) -> Iterator[Difference]:
    if before == after:
        return
    where = " › ".join(place)
    if place == ["Portrait"]:
        yield Difference(where, "removed" if not after else "changed" if before else "added")
    elif isinstance(before, Model | dict) and isinstance(after, Model | dict):
        old, new = parts_of(before), parts_of(after)
        for key in old | new:
            if (place or key != "id") and not _is_bookkeeping(before, key):
                yield from _compare([*place, label_of(key)], old.get(key), new.get(key))
    elif isinstance(before, tuple | list) and isinstance(after, tuple | list):
        yield from _compare_lists(place, before, after)
    elif isinstance(before, str) and isinstance(after, str) and _are_long(before, after):
        yield Difference(where, _changed_words(before, after))
    elif in_words(before) == in_words(after):
        yield Difference(where, "changed")
    else:
        yield Difference(where, f"{in_words(before)} → {in_words(after)}")


def _is_bookkeeping(owner: object, key: str) -> bool:
    info = type(owner).model_fields.get(key) if isinstance(owner, Model) else None
    return info is not None and Merging.BOOKKEEPING in info.metadata


def _are_long(before: str, after: str) -> bool:
    return bool(before and after) and max(len(tidy(before)), len(tidy(after))) > _SHORT_TEXT


def _changed_words(before: str, after: str) -> str:
    """The first few passages of a long text that were added, removed or reworded."""
    old, new = _WORD.findall(before), _WORD.findall(after)
    passages = []
    for gap in gaps(matches(old, new), len(old), len(new)):
        gone = " ".join(old[gap.old.start : gap.old.stop])
        come = " ".join(new[gap.new.start : gap.new.stop])
        if gone and come:
            passages.append(f"{quoted(gone)} → {quoted(come)}")
        else:
            passages.append(f"added {quoted(come)}" if come else f"removed {quoted(gone)}")
    if len(passages) > _MOST_PASSAGES:
        passages[_MOST_PASSAGES:] = [f"and {len(passages) - _MOST_PASSAGES} more"]
    return "; ".join(passages) or "changed its spacing"


def _compare_lists(
    place: list[str], before: Sequence[object], after: Sequence[object]
) -> Iterator[Difference]:
    where = " › ".join(place)
    if place in _ONLY_COUNTED:
        count = f"{counted(len(before), 'entry', 'entries')} → {len(after)}"
        yield Difference(where, f"{count} others" if len(before) == len(after) else count)
        return
    pairs = paired(before, after, guess=any(map(parts_of, before)))
    for i, old in enumerate(before):
        if i not in pairs:
            yield Difference(where, f"removed {in_words(old)}")
        elif old != after[pairs[i]]:
            yield from _compare([*place, in_words(old)], old, after[pairs[i]])
    still_there = set(pairs.values())
    for j, new in enumerate(after):
        if j not in still_there:
            yield Difference(where, f"added {in_words(new)}")
    if [pairs[i] for i in sorted(pairs)] != sorted(still_there):
        yield Difference(where, "put in another order")


# OLD NAMES
Change = Difference
