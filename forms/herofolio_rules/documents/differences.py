"""What changed between two versions of a character, in words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from herofolio_rules.documents.carried_game import Counts, Fields, GameText
from herofolio_rules.documents.labels import field_label, figure_label
from herofolio_rules.documents.model import Choice, Merging, Model, PositionIn
from herofolio_rules.documents.pairing import paired, parts_of
from herofolio_rules.text.matching import gaps, matches
from herofolio_rules.text.wording import counted, joined, numeral, quoted, tidy

# Nobody wants every roll listed, and a member is stored as an id.
_ONLY_COUNTED: dict[tuple[str, ...], tuple[str, str]] = {
    ("play", "log"): ("entry", "entries"),
    ("members",): ("character", "characters"),
}
# A party holds its packs as plain JSON, whose keys have no marks.
_BOOKKEEPING_IN_PACKS = ("format", "game", "starter")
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


def in_words(value: object) -> str:
    """A value in a few words."""
    match value:
        case None | "" | ():
            return "none"
        case bool():
            return "yes" if value else "no"
        case Choice():
            return value.label
        case GameText():
            return joined(" ", value.game_title, value.version)
        case int():
            return numeral(value)
        case float():
            return str(value).replace("-", "−")
        case tuple() | list():
            return ", ".join(map(in_words, value))
        case {"name": str(name)}:
            return quoted(name)
        case Model():
            if name := str(parts_of(value).get("name") or ""):
                return quoted(name)
            summary = value.as_words() or _summary(value)
            if len(summary) > _LONGEST_SUMMARY:
                return summary[:_LONGEST_SUMMARY] + "…"
            return summary or "an empty one"
        case dict():
            return "an unnamed one"
    return quoted(str(value))


def _summary(model: Model) -> str:
    """What stands for an entry that has no name."""
    words = []
    for key, part in model:
        if _is_hidden(model, key):
            continue
        identifies = Merging.IDENTIFIES in _marks(model, key) and part not in ("", None)
        if isinstance(part, Choice) and (key == "kind" or identifies or not _has_name(model)):
            words.append(part.label)
        elif identifies or not _is_default(model, key):
            words.append(in_words(part) if isinstance(part, str) else _labelled(model, key, part))
    return ", ".join(words)


def _has_name(model: Model) -> bool:
    return "name" in type(model).model_fields


def in_full(value: object) -> str:
    """A value with nothing cut short, for a player who must choose between two."""
    if isinstance(value, str) and not isinstance(value, Choice | GameText):
        return value
    if isinstance(value, tuple | list) and value:
        return ", ".join(map(_entry_in_full, value))
    if isinstance(value, Model) and value.as_words():
        return value.as_words()
    parts = {key: part for key, part in parts_of(value).items() if _is_worth_saying(value, key)}
    words = [str(parts.pop("name"))] if "name" in parts else []
    words += [_labelled(value, key, part) for key, part in parts.items()]
    return "; ".join(words) or in_words(value)


def _labelled(owner: object, key: str, part: object) -> str:
    label = field_label(owner, key)
    if part is True:
        return label
    if isinstance(part, Model) and not part.as_words():
        return f"{label} ({in_full(part)})"
    return f"{label}: {in_full(part)}"


def _entry_in_full(entry: object) -> str:
    """Brackets keep the parts of one entry together in a list."""
    return f"({in_full(entry)})" if parts_of(entry) else in_full(entry)


def _marks(owner: object, key: str) -> Sequence[object]:
    return type(owner).model_fields[key].metadata if isinstance(owner, Model) else ()


def _is_default(model: Model, key: str) -> bool:
    default: object = type(model).model_fields[key].get_default(call_default_factory=True)
    return bool(getattr(model, key) == default)


def _is_worth_saying(owner: object, key: str) -> bool:
    if _is_hidden(owner, key):
        return False
    part = parts_of(owner)[key]
    if not isinstance(owner, Model):
        return bool(part)
    identifies = Merging.IDENTIFIES in _marks(owner, key) and bool(part)
    return identifies or not _is_default(owner, key)


def _is_hidden(owner: object, key: str) -> bool:
    """Whether this part is left out when a whole entry or document is described."""
    if key in ("id", "starter"):
        return True
    return _is_bookkeeping(owner, key) or Merging.IDS in _marks(owner, key)


def _is_bookkeeping(owner: object, key: str) -> bool:
    if isinstance(owner, dict):
        if isinstance(owner, Fields | Counts):
            return False
        return key in _BOOKKEEPING_IN_PACKS or (key, owner.get(key)) == ("kind", "pack")
    marks = _marks(owner, key)
    return Merging.BOOKKEEPING in marks or Merging.LATEST_ROLL in marks


def _compare(place: _Place, before: object, after: object) -> Iterator[Difference]:
    if before == after or place.keys == ("id",):
        return
    if place.keys == ("portrait",):
        yield place.has(_portrait_change(before, after))
    elif isinstance(before, Model | dict) and isinstance(after, Model | dict):
        for key in parts_of(before) | parts_of(after):
            if not _is_bookkeeping(before, key):
                inner = place.inside(key, field_label(before, key))
                yield from _compare_part(inner, key, before, after)
    elif isinstance(before, tuple | list) and isinstance(after, tuple | list):
        yield from _compare_lists(place, before, after)
    elif isinstance(before, str) and isinstance(after, str) and _are_long(before, after):
        yield place.has(_changed_words(before, after))
    elif in_words(before) == in_words(after):
        yield place.has("changed")
    else:
        yield place.has(f"{in_words(before)} → {in_words(after)}")


def _compare_part(place: _Place, key: str, before: object, after: object) -> Iterator[Difference]:
    """Compare what two models or dicts have at `key`, as that field's marks would have it."""
    old, new = parts_of(before).get(key), parts_of(after).get(key)
    if old == new:
        return
    marks = _marks(before, key)
    positions = [mark.list for mark in marks if isinstance(mark, PositionIn)]
    if Merging.IDS in marks and not isinstance(old, tuple):
        yield place.has("changed")
    elif Merging.FIGURE_KEY in marks and figure_label(str(old)) != figure_label(str(new)):
        yield place.has(f"{figure_label(str(old)) or 'none'} → {figure_label(str(new)) or 'none'}")
    elif Merging.FIGURE_KEY in marks:
        yield place.has("changed")
    elif positions:
        was, now = _entry_at(before, positions[0], old), _entry_at(after, positions[0], new)
        if was != now:
            yield place.has(f"{was} → {now}")
    else:
        yield from _compare(place, old, new)


def _entry_at(owner: object, list_key: str, position: object) -> str:
    entries = parts_of(owner)[list_key]
    if isinstance(entries, tuple) and isinstance(position, int) and 0 <= position < len(entries):
        return in_words(entries[position])
    return "none"


def _portrait_change(before: object, after: object) -> str:
    if not after:
        return "removed"
    return "changed" if before else "added"


def _are_long(before: str, after: str) -> bool:
    if isinstance(before, GameText):
        return False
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
        count = f"{counted(len(before), *_ONLY_COUNTED[place.keys])} → {len(after)}"
        yield place.has(f"{count} others" if len(before) == len(after) else count)
        return
    if len(before) == len(after) and all(isinstance(each, int) for each in (*before, *after)):
        yield place.has(f"{in_words(before)} → {in_words(after)}")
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
