"""The order in which a line of mixed left-to-right and right-to-left text is seen."""

import unicodedata
from typing import NamedTuple

from bidi import algorithm as bidi

_KNOWN = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "WS", "ON"}
_STRONG = {"L": 0, "R": 1, "AL": 1}
# A letter of each direction.
_LETTERS = "aא"
_BRACKETS = {")": "(", "]": "[", "}": "{"}


class _OpenBracket(NamedTuple):
    place: int
    # The direction of the text before it, and the directions that have been seen inside it.
    before: int
    inside: set[int]


def in_visual_order(clusters: list[str]) -> list[tuple[str, bool]]:
    """Each cluster, and whether it reads from right to left."""
    stand_ins = [c[0] if unicodedata.bidirectional(c[0]) in _KNOWN else "?" for c in clusters]
    storage = bidi.get_empty_storage()
    storage["base_level"] = level = bidi.get_base_level("".join(stand_ins))
    storage["base_dir"] = "LR"[level]
    bidi.get_embedding_levels(_with_brackets_as_letters(stand_ins, level), storage)
    for entry, cluster in zip(storage["chars"], clusters, strict=True):
        entry["cluster"] = cluster
    bidi.explicit_embed_and_overrides(storage)
    bidi.resolve_weak_types(storage)
    bidi.resolve_neutral_types(storage, False)
    bidi.resolve_implicit_levels(storage, False)
    bidi.reorder_resolved_levels(storage, False)
    return [(entry["cluster"], entry["level"] % 2 == 1) for entry in storage["chars"]]


def _with_brackets_as_letters(letters: list[str], base: int) -> str:
    """Replace each pair of brackets with letters of the direction that the pair should take.

    This is Unicode's rule N0. python-bidi gives the levels that shaping needs only from its older
    algorithm, which lacks the rule.
    """
    directed, last = list(letters), base
    opened: list[_OpenBracket] = []
    for index, letter in enumerate(letters):
        if (direction := _STRONG.get(unicodedata.bidirectional(letter))) is not None:
            last = direction
            if opened:
                opened[-1].inside.add(direction)
        elif letter in _BRACKETS.values():
            opened.append(_OpenBracket(index, last, set()))
        elif opened and _BRACKETS.get(letter) == letters[opened[-1].place]:
            start, before, inside = opened.pop()
            if inside:
                last = base if base in inside else before
                directed[start] = directed[index] = _LETTERS[last]
            if opened:
                opened[-1].inside.update(inside)
    return "".join(directed)
