"""What changed between two versions of a character, in words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from herofolio_rules.documents.model import Choice, Merging, Model
from herofolio_rules.documents.pairing import paired, parts_of
from herofolio_rules.text.matching import gaps, matches
from herofolio_rules.text.wording import counted, numeral, quoted, tidy

# Nobody wants every roll listed, and a member is stored as an id.
_ONLY_COUNTED = (("play", "log"), ("members",))
_WORD = re.compile(r"\S+")
_SHORT_TEXT = 40
_LONGEST_SUMMARY = 80
_MOST_PASSAGES = 3


class Difference(NamedTuple):
    """One change, for the player: "Boons › “Quick”" and "removed"."""

    where: str
    what: str


class _Place(NamedTuple):
    """The steps into a document, as its file has them and as the player reads them."""

    keys: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()

    def inside(self, key: str, label: str) -> "_Place":
        return _Place((*self.keys, key), (*self.labels, label))

    def has(self, what: str) -> Difference:
        return Difference(" › ".join(self.labels), what)


def differences(before: Model, after: Model) -> list[Difference]:
    """All that changed from `before` to `after`, apart from the id and our own bookkeeping."""
    return list(_compare(_Place(), before, after))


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
            if name := str(parts_of(value).get("name") or ""):
                return quoted(name)
            summary = ", ".join(in_words(part) for _, part in value if part)
            return summary[:_LONGEST_SUMMARY] or "an empty one"
    return quoted(str(value))


def in_full(value: object) -> str:
    """A value with nothing cut short, for a player who must choose between two."""
    if isinstance(value, str) and not isinstance(value, Choice):
        return value
    if isinstance(value, tuple | list) and value:
        return ", ".join(map(_entry_in_full, value))
    if isinstance(value, Model):
        parts = {key: part for key, part in value if _is_worth_saying(value, key, part)}
    elif isinstance(value, dict):
        parts = {key: part for key, part in value.items() if part}
    else:
        return in_words(value)
    words = [str(parts.pop("name"))] if "name" in parts else []
    words += [f"{label_of(key)}: {in_full(part)}" for key, part in parts.items()]
    return "; ".join(words) or in_words(value)


def _entry_in_full(entry: object) -> str:
    """Brackets keep the parts of one entry together in a list."""
    return f"({in_full(entry)})" if parts_of(entry) else in_full(entry)


def _is_worth_saying(model: Model, key: str, part: object) -> bool:
    info = type(model).model_fields[key]
    is_an_id = Merging.IDS in info.metadata and isinstance(part, str)
    if is_an_id or _is_bookkeeping(model, key):
        return False
    default: object = info.get_default(call_default_factory=True)
    return part != default


def _compare(place: _Place, before: object, after: object) -> Iterator[Difference]:
    if before == after or place.keys == ("id",):
        return
    if place.keys == ("portrait",):
        yield place.has(_portrait_change(before, after))
    elif isinstance(before, Model | dict) and isinstance(after, Model | dict):
        old, new = parts_of(before), parts_of(after)
        for key in old | new:
            if not _is_bookkeeping(before, key):
                yield from _compare(place.inside(key, label_of(key)), old.get(key), new.get(key))
    elif isinstance(before, tuple | list) and isinstance(after, tuple | list):
        yield from _compare_lists(place, before, after)
    elif isinstance(before, str) and isinstance(after, str) and _are_long(before, after):
        yield place.has(_changed_words(before, after))
    elif in_words(before) == in_words(after):
        yield place.has("changed")
    else:
        yield place.has(f"{in_words(before)} → {in_words(after)}")


def _portrait_change(before: object, after: object) -> str:
    if not after:
        return "removed"
    return "changed" if before else "added"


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
    place: _Place, before: Sequence[object], after: Sequence[object]
) -> Iterator[Difference]:
    if place.keys in _ONLY_COUNTED:
        count = f"{counted(len(before), 'entry', 'entries')} → {len(after)}"
        yield place.has(f"{count} others" if len(before) == len(after) else count)
        return
    pairs = paired(before, after, guess=any(map(parts_of, before)))
    for i, old in enumerate(before):
        if i not in pairs:
            yield place.has(f"removed {in_words(old)}")
        elif old != after[pairs[i]]:
            yield from _compare(place.inside(str(i), in_words(old)), old, after[pairs[i]])
    still_there = set(pairs.values())
    for j, new in enumerate(after):
        if j not in still_there:
            yield place.has(f"added {in_words(new)}")
    if [pairs[i] for i in sorted(pairs)] != sorted(still_there):
        yield place.has("put in another order")
