"""Finding what two sequences have in common, in time that grows with their length."""

from bisect import bisect
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

# difflib is slow on long sequences, so it only gets stretches whose lengths multiply to this.
_SMALL = 10_000


class Gap(NamedTuple):
    """The positions, in each sequence, of a stretch where the two differ."""

    old: range
    new: range


def matches(old: Sequence[Hashable], new: Sequence[Hashable]) -> dict[int, int]:
    """For the items that both have in the same order, the position in `new` by that in `old`."""
    # Each pass leaves smaller gaps to the next, and the slowest comes last.
    found = matching_ends(old, new, Gap(range(len(old)), range(len(new))))
    for gap in list(gaps(found, len(old), len(new))):
        if len(gap.old) * len(gap.new) > _SMALL:
            found |= _landmarks(old, new, gap)
    for gap in list(gaps(found, len(old), len(new))):
        found |= matching_ends(old, new, gap)
    for gap in list(gaps(found, len(old), len(new))):
        if 0 < len(gap.old) * len(gap.new) <= _SMALL:
            first, second = [old[i] for i in gap.old], [new[i] for i in gap.new]
            matcher = SequenceMatcher(None, first, second, autojunk=False)
            for i, j, size in matcher.get_matching_blocks():
                found |= {gap.old[i + step]: gap.new[j + step] for step in range(size)}
    return dict(sorted(found.items()))


def gaps(found: dict[int, int], old_length: int, new_length: int) -> Iterator[Gap]:
    """The stretches between the matches."""
    old_start = new_start = 0
    for old_end, new_end in [*sorted(found.items()), (old_length, new_length)]:
        if old_start < old_end or new_start < new_end:
            yield Gap(range(old_start, old_end), range(new_start, new_end))
        old_start, new_start = old_end + 1, new_end + 1


def matching_ends(old: Sequence[Hashable], new: Sequence[Hashable], gap: Gap) -> dict[int, int]:
    """The items that are the same at the start and at the end of a stretch."""
    found = {}
    for i, j in zip(gap.old, gap.new, strict=False):
        if old[i] != new[j]:
            break
        found[i] = j
    rest = zip(reversed(gap.old[len(found) :]), reversed(gap.new[len(found) :]), strict=False)
    for i, j in rest:
        if old[i] != new[j]:
            break
        found[i] = j
    return found


def _landmarks(old: Sequence[Hashable], new: Sequence[Hashable], gap: Gap) -> dict[int, int]:
    """The longest run, in order, of items that each side has exactly once: a patience diff."""
    in_old, in_new = Counter(old[i] for i in gap.old), Counter(new[j] for j in gap.new)
    places = {new[j]: j for j in gap.new if in_old[new[j]] == in_new[new[j]] == 1}
    origins = {places[old[i]]: i for i in gap.old if old[i] in places}
    # For each length, the lowest position that ends a run so long; and what comes before each.
    ends: list[int] = []
    earlier: dict[int, int | None] = {}
    for j in origins:
        length = bisect(ends, j)
        earlier[j] = ends[length - 1] if length else None
        ends[length : length + 1] = [j]
    found = {}
    last = ends[-1] if ends else None
    while last is not None:
        found[origins[last]] = last
        last = earlier[last]
    return found
