"""Telling which entry of a list became which, in a later version of that list.

Entries have no ids. When in doubt they stay unpaired, as one removed and another added: a merge
then asks the player, where a wrong pair would put one entry's changes into another.
"""

from collections import defaultdict, deque
from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import product

from herofolio_rules.documents.model import Merging, Model, folded
from herofolio_rules.documents.play_state import JournalEntry, LogEntry
from herofolio_rules.text.matching import gaps, matches

# What stands in for a text that a sheet didn't carry. Files hold it, so it never changes.
WITHHELD = "(not on the sheet)"

# In a longer stretch of changed entries, each is only compared with the one in its place.
_MOST_COMPARISONS = 400
# Two names are similar if over this share of their first letters match.
_SIMILAR_NAMES = 0.6
_NAME_LETTERS = 60


def paired(old: Sequence[object], new: Sequence[object], *, guess: bool = True) -> dict[int, int]:
    """The position in `new` of each entry of `old` that is still there, edited or not.

    Equal entries are paired first, and then those with one identity. With `guess`, so are those
    that are alike and stand in the same place, such as an entry that was renamed.
    """
    old_texts, new_texts = [repr(entry) for entry in old], [repr(entry) for entry in new]
    in_order = matches(old_texts, new_texts)
    pairs = dict(in_order)
    _pair_by(old_texts, new_texts, pairs)
    _pair_by([identity(entry) for entry in old], [identity(entry) for entry in new], pairs)
    if not guess or are_lines(old):
        return pairs
    taken = set(pairs.values())
    for gap in gaps(in_order, len(old), len(new)):
        gone = [i for i in gap.old if i not in pairs]
        come = [j for j in gap.new if j not in taken]
        pairs |= _pair_alike(old, new, gone, come)
    return pairs


def are_lines(entries: Sequence[object]) -> bool:
    """Whether these are lines of the journal or the log, which are never edited, only replaced."""
    return bool(entries) and isinstance(entries[0], JournalEntry | LogEntry)


def identity(entry: object) -> tuple[str, ...] | None:
    """What tells an entry from its neighbours, such as its name. Some entries have nothing."""
    parts = parts_of(entry)
    if parts.get("name") in ("", WITHHELD):
        return None
    keys = _identifying_keys(type(entry)) if isinstance(entry, Model) else ["name"]
    return tuple(folded(str(parts[key])) for key in keys if key in parts) or None


def parts_of(value: object) -> dict[str, object]:
    """The fields of a model or the items of a dict, and nothing for any other value."""
    if isinstance(value, Model):
        return vars(value)
    return value if isinstance(value, dict) else {}


def agree(first: object, second: object) -> bool:
    """Whether two values are equal, where a text that was withheld may be any text."""
    if first == second:
        return True
    if isinstance(first, str) and isinstance(second, str):
        return WITHHELD in (first, second)
    if isinstance(first, tuple) and isinstance(second, tuple):
        return len(first) == len(second) and all(map(agree, first, second))
    ours, theirs = parts_of(first), parts_of(second)
    if not ours or ours.keys() != theirs.keys():
        return False
    return all(agree(ours[key], theirs[key]) for key in ours)


def likeness(old: object, new: object) -> float:
    """Above 0 if `new` may be `old` after an edit, and the higher the likelier."""
    before, after = parts_of(old), parts_of(new)
    if not before or not after:
        return 1
    changed = [key for key in before | after if not agree(before.get(key), after.get(key))]
    defaults = _defaults(type(old)) if isinstance(old, Model) else {}
    filled = [key for key, value in before.items() if value != defaults.get(key)]
    # Of the parts that had been filled in, how many are the same and how many aren't.
    unchanged = len(set(filled) - set(changed))
    lost = len(set(filled) & set(changed))
    old_name, new_name = str(before.get("name", "")), str(after.get("name", ""))
    similar = bool(old_name) and _are_similar(folded(old_name), folded(new_name))
    if "name" not in before and identity(old) != identity(new):
        return 0
    if "name" in changed and old_name:
        plausible = similar or len(changed) == 1 or unchanged >= len(changed)
    else:
        plausible = lost <= max(unchanged, 1)
    if not plausible:
        return 0
    in_common = unchanged + 1 if similar else unchanged
    return (1 + in_common) / (1 + len(changed))


def is_doubtful(old: object, new: object) -> bool:
    """Whether `new` has only its place in common with `old`, and may well be another thing."""
    before, after = parts_of(old), parts_of(new)
    if not isinstance(old, Model) or not before.get("name"):
        return False
    if _are_similar(folded(str(before["name"])), folded(str(after.get("name", "")))):
        return False
    defaults = _defaults(type(old))
    filled_in = {key: part for key, part in old if part != defaults[key]}
    return not any(agree(part, after.get(key)) for key, part in filled_in.items())


def _are_similar(first: str, second: str) -> bool:
    if first in second or second in first:
        return bool(second)
    matcher = SequenceMatcher(None, first[:_NAME_LETTERS], second[:_NAME_LETTERS])
    return matcher.ratio() > _SIMILAR_NAMES


@cache
def _identifying_keys(model: type[Model]) -> list[str]:
    fields = model.model_fields
    return [key for key in fields if key == "name" or Merging.IDENTIFIES in fields[key].metadata]


@cache
def _defaults(model: type[Model]) -> dict[str, object]:
    fields = model.model_fields.items()
    return {key: field.get_default(call_default_factory=True) for key, field in fields}


def _pair_by(old: Sequence[Hashable], new: Sequence[Hashable], pairs: dict[int, int]) -> None:
    """Add to `pairs` the entries that have equal keys, wherever they are. Twins go in order."""
    taken = set(pairs.values())
    waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    for j, key in enumerate(new):
        if j not in taken and key is not None:
            waiting[key].append(j)
    for i, key in enumerate(old):
        if i not in pairs and waiting[key]:
            pairs[i] = waiting[key].popleft()


def _pair_alike(
    old: Sequence[object], new: Sequence[object], gone: list[int], come: list[int]
) -> dict[int, int]:
    """Pair the entries that went from one stretch with those that came, the most alike first."""
    few = len(gone) * len(come) <= _MOST_COMPARISONS
    candidates = product(gone, come) if few else zip(gone, come, strict=False)
    ranked = sorted((-likeness(old[i], new[j]), i, j) for i, j in candidates)
    pairs: dict[int, int] = {}
    taken = set()
    for score, i, j in ranked:
        if score and i not in pairs and j not in taken:
            pairs[i] = j
            taken.add(j)
    return pairs
