"""A thing that two copies both changed, and the two ways of settling it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import StrEnum

from herofolio_rules.documents.differences import in_full, in_words
from herofolio_rules.documents.labels import figure_label
from herofolio_rules.documents.model import Merging
from herofolio_rules.records import record

_PORTRAIT = "/portrait"


class Pick(StrEnum):
    """What the player keeps."""

    HERE = "here"
    THERE = "there"
    BOTH = "both"


@record
class Conflict:
    """One question for the player."""

    # Names this conflict in the player's picks.
    key: str
    # The place and the two versions, in words for the player.
    where: str
    here: str
    there: str
    can_keep_both: bool = False
    # Here it is missing, empty or at its default, so only the other copy has anything to lose.
    only_there: bool = False
    # Where a version is other documents, such as a party's members, these are their ids.
    ids_here: tuple[str, ...] = ()
    ids_there: tuple[str, ...] = ()

    def with_names(self, name_of: Callable[[str], str]) -> "Conflict":
        """This conflict, with each document that it refers to called by its name."""
        here = ", ".join(map(name_of, self.ids_here)) or self.here
        there = ", ".join(map(name_of, self.ids_there)) or self.there
        return replace(self, here=here, there=there)

    @property
    def is_portrait(self) -> bool:
        return self.key == _PORTRAIT


@record
class Place:
    """A place in a document, as a conflict's key and as words."""

    key: str = ""
    labels: tuple[str, ...] = ()
    # If the place holds a position, the list that it is in.
    entries: tuple[object, ...] = ()
    # What the place holds until the player changes it.
    default: object = None
    # The marks of the field that the place is in.
    marks: tuple[object, ...] = ()

    @property
    def holds_ids(self) -> bool:
        return Merging.IDS in self.marks

    def inside(self, key: str, label: str) -> "Place":
        return Place(f"{self.key}/{key}", (*self.labels, label), marks=self.marks)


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
        is_blank = here is ABSENT or here in (None, "", place.default)
        only_there = is_blank and there is not ABSENT
        ids = _ids_in(place, here), _ids_in(place, there)
        self.conflicts.append(Conflict(place.key, where, ours, theirs, both, only_there, *ids))
        pick = Pick(self._picks.get(place.key, Pick.HERE))
        return Pick.HERE if pick is Pick.BOTH and not both else pick

    def _words(self, place: Place, value: object) -> str:
        if place.key == _PORTRAIT and value:
            size = len(str(value)) * 3 // 4  # Base64 takes four letters for three bytes.
            return f"a picture of {max(size // 1000, 1):,} kB"
        if isinstance(value, int) and 0 <= value < len(place.entries):
            return in_words(place.entries[value])
        if value is ABSENT:
            return self._absent
        if _ids_in(place, value):
            return "(in the library)"
        return figure_label(str(value)) if Merging.FIGURE_KEY in place.marks else in_full(value)


def _ids_in(place: Place, value: object) -> tuple[str, ...]:
    if not place.holds_ids:
        return ()
    values = value if isinstance(value, tuple | list) else [value]
    return tuple(each for each in values if isinstance(each, str))
