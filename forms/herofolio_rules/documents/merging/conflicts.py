"""A thing that two copies both changed, and the two ways of settling it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from herofolio_rules.documents.differences import in_full, in_words

_PORTRAIT = "/portrait"


class Pick(StrEnum):
    """What the player keeps."""

    HERE = "here"
    THERE = "there"
    BOTH = "both"


@dataclass(frozen=True)
class Conflict:
    """One question for the player."""

    # Names this conflict in the player's picks.
    key: str
    # The place and the two versions, in words for the player.
    where: str
    here: str
    there: str
    can_keep_both: bool = False

    @property
    def is_portrait(self) -> bool:
        return self.key == _PORTRAIT


@dataclass(frozen=True)
class Place:
    """A place in a document, as a conflict's key and as words."""

    key: str = ""
    labels: tuple[str, ...] = ()
    # If the place holds a position, the list that it is in.
    entries: tuple[object, ...] = ()

    def inside(self, key: str, label: str) -> "Place":
        return Place(f"{self.key}/{key}", (*self.labels, label))


class _Absent:
    """An entry or a key that one version doesn't have."""


ABSENT = _Absent()


class Questions:
    """Settles each conflict as the player has picked, or else for `here`, and lists them all."""

    def __init__(self, picks: Mapping[str, Pick], absent: str) -> None:
        """`absent` is what to say of an entry that one copy lacks."""
        self._picks, self._absent = picks, absent
        self.conflicts: list[Conflict] = []

    def pick(self, place: Place, here: object, there: object, *, both: bool = False) -> Pick:
        """Record a conflict, and return what to keep. `both` says whether both could be."""
        where = " › ".join(place.labels) or "Everything"
        ours, theirs = self._words(place, here), self._words(place, there)
        self.conflicts.append(Conflict(place.key, where, ours, theirs, both))
        pick = Pick(self._picks.get(place.key, Pick.HERE))
        return Pick.HERE if pick is Pick.BOTH and not both else pick

    def _words(self, place: Place, value: object) -> str:
        if place.key == _PORTRAIT and value:
            size = len(str(value)) * 3 // 4  # Base64 takes four letters for three bytes.
            return f"a picture of {max(size // 1000, 1):,} kB"
        if isinstance(value, int) and 0 <= value < len(place.entries):
            return in_words(place.entries[value])
        return self._absent if value is ABSENT else in_full(value)
