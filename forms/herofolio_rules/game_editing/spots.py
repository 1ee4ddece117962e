"""Where each heading, key and item of valid TOML stands in its text.

tomlkit can't be asked that. Its own edits misplace a table's dotted keys, and saving with it joins
`[[checks]]` that stood apart, so we cut and paste the text ourselves.
"""

from __future__ import annotations

import re
import tomllib
from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache

from herofolio_rules.documents.model import folded
from herofolio_rules.game_files.mistakes import Place
from herofolio_rules.game_files.toml_text import TOKEN


class Shape(Enum):
    HEADING = auto()
    PAIR = auto()
    ITEM = auto()


@dataclass(eq=False)
class Spot:
    """A `[heading]`, a `key = value`, or an item of a list. Its place is folded."""

    shape: Shape
    # The heading that it is under, or the pair or the item whose brackets it is in.
    holder: Spot | None
    start: int
    place: Place = ()
    # Where its value starts. A heading ends with its own bracket.
    value: int = 0
    end: int = 0
    # Where the comma after it is, if it has one.
    comma: int | None = None
    # The start and the end of each key that it spells, by that key's position in `place`.
    keys: dict[int, tuple[int, int]] = field(default_factory=dict)
    held: list[Spot] = field(default_factory=list)

    @property
    def in_brackets(self) -> bool:
        return self.holder is not None and self.holder.shape is not Shape.HEADING

    @property
    def last(self) -> int:
        """Where it ends, with all that it holds."""
        return max(self.end, self.held[-1].end) if self.held else self.end


def plain(place: Place) -> Place:
    """`place` as it is compared, since a game file's keys ignore case."""
    return tuple([folded(step) if isinstance(step, str) else step for step in place])


def is_within(place: Place, outer: Place) -> bool:
    return place[: len(outer)] == outer


@lru_cache(maxsize=8)
def spots_of(text: str) -> list[Spot]:
    """All of them, in the order of their starts."""
    return _Scanner(text).spots


def spots_for(text: str, place: Place) -> list[Spot]:
    """The outermost spots that together say all that is at `place`."""
    place = plain(place)
    return [
        spot
        for spot in spots_of(text)
        if is_within(spot.place, place)
        and not (spot.holder and is_within(spot.holder.place, place))
    ]


class _Scanner:
    def __init__(self, text: str) -> None:
        self.spots: list[Spot] = []
        self._tokens = (token for token in TOKEN.finditer(text) if token[0][0] not in "#\n")
        # How many there have been of each [[table]].
        self._repeats: Counter[Place] = Counter()
        heading = None
        for token in self._tokens:
            if token[0] == "[":
                heading = self._heading(token)
            else:
                self._pair(heading, token)

    def _begin(self, shape: Shape, holder: Spot | None, start: int) -> Spot:
        spot = Spot(shape, holder, start, holder.place if holder else ())
        self.spots.append(spot)
        if holder:
            holder.held.append(spot)
        return spot

    def _heading(self, bracket: re.Match[str]) -> Spot:
        spot, first = self._begin(Shape.HEADING, None, bracket.start()), next(self._tokens)
        if first[0] != "[":
            spot.end = self._keys(spot, first, "]").end()
            return spot
        self._keys(spot, next(self._tokens), "]")
        spot.end = next(self._tokens).end()
        self._repeats[spot.place] += 1
        spot.place = (*spot.place, self._repeats[spot.place] - 1)
        return spot

    def _keys(self, spot: Spot, token: re.Match[str], end: str) -> re.Match[str]:
        """Read up to the token `end`, and return that."""
        while token[0] != end:
            if token[0][0] in "\"'":
                self._key(spot, tomllib.loads(f"key = {token[0]}")["key"], *token.span())
            else:
                for key in re.finditer(r"[^.]+", token[0]):
                    start = token.start() + key.start()
                    self._key(spot, key[0], start, start + len(key[0]))
            token = next(self._tokens)
        return token

    def _key(self, spot: Spot, key: str, start: int, end: int) -> None:
        if spot.place in self._repeats:
            spot.place = (*spot.place, self._repeats[spot.place] - 1)
        spot.keys[len(spot.place)] = (start, end)
        spot.place = (*spot.place, folded(key))

    def _pair(self, holder: Spot | None, first: re.Match[str]) -> None:
        spot = self._begin(Shape.PAIR, holder, first.start())
        self._keys(spot, first, "=")
        self._value(spot, next(self._tokens))

    def _value(self, spot: Spot, token: re.Match[str]) -> None:
        spot.value = token.start()
        if closing := {"{": "}", "[": "]"}.get(token[0]):
            while (token := next(self._tokens))[0] != closing:
                if token[0] == ",":
                    spot.held[-1].comma = token.start()
                elif closing == "}":
                    self._pair(spot, token)
                else:
                    item = self._begin(Shape.ITEM, spot, token.start())
                    item.place = (*spot.place, len(spot.held) - 1)
                    self._value(item, token)
        spot.end = token.end()
