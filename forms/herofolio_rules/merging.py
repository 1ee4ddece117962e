"""Making a change again, or taking it back, in a character that has moved on meanwhile."""

from collections import defaultdict
from difflib import SequenceMatcher
from typing import Any

from herofolio_rules import edits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.model import Model
from herofolio_rules.play import JournalEntry, Logged


def carried(old: Any, new: Any, current: Any) -> Any:
    """`current`, changed in the way that `old` was changed into `new`, and in no other."""
    if old == new:
        return current
    if current == old or not type(old) is type(new) is type(current):
        return new
    if type(current) is int:
        return current + new - old
    if isinstance(current, tuple):
        return _carried_list(old, new, current)
    if isinstance(current, dict):
        return {key: carried(old.get(key), new.get(key), now) for key, now in current.items()}
    if isinstance(current, Model):
        for key, now in current:
            try:
                value = carried(getattr(old, key), getattr(new, key), now)
                current = current if value is now else edits.put(current, key, value)
            except HerofolioError:  # The two changes together would pass a limit.
                current = edits.put(current, key, getattr(new, key))
        return current
    return new


def _carried_list(
    old: tuple[Any, ...], new: tuple[Any, ...], current: tuple[Any, ...]
) -> tuple[Any, ...]:
    in_new, in_current = _places(old, new), _places(old, current)
    kept = dict(enumerate(current))
    for index, place in in_current.items():
        if index in in_new:
            kept[place] = carried(old[index], new[in_new[index]], current[place])
        else:
            del kept[place]
    # What was added goes after the item that it followed.
    origins = {place: index for index, place in in_new.items()}
    added, anchor = defaultdict(list), -1
    for place, item in enumerate(new):
        if place in origins:
            anchor = in_current.get(origins[place], anchor)
        else:
            added[anchor].append(item)
    merged = added[-1]
    for place in range(len(current)):
        merged += [kept[place], *added[place]] if place in kept else added[place]
    return tuple(merged)


def _places(old: tuple[Any, ...], new: tuple[Any, ...]) -> dict[int, int]:
    """Where each item of `old` is in `new`, as it was or edited."""
    first, second = [repr(item) for item in old], [repr(item) for item in new]
    shorter = min(len(old), len(new))
    same = next((index for index in range(shorter) if first[index] != second[index]), shorter)
    places = {index: index for index in range(same)}
    matcher = SequenceMatcher(None, first[same:], second[same:])
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        pairs = zip(range(start, end), range(new_start, new_end), strict=False)
        # A line of the journal or the log is never edited: one that differs is another line.
        if kind == "equal" or not (old and isinstance(old[0], JournalEntry | Logged)):
            places |= {same + index: same + place for index, place in pairs}
    return places
