"""The three-way merge of any value in a document: a model, a list, a text or a number."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar, get_args, get_origin

from pydantic.fields import FieldInfo

from herofolio_rules import limits
from herofolio_rules.documents import edits
from herofolio_rules.documents.carried_game import Counts, GameText
from herofolio_rules.documents.differences import in_words
from herofolio_rules.documents.labels import field_label, label_of
from herofolio_rules.documents.merging.conflicts import ABSENT, Pick, Place, Questions
from herofolio_rules.documents.merging.texts import Readings, all_of, merge_texts
from herofolio_rules.documents.model import Entry, Merging, Model, PositionIn
from herofolio_rules.documents.pairing import (
    are_lines,
    identity,
    is_doubtful,
    likeness,
    paired,
    parts_of,
)
from herofolio_rules.documents.play_state import JournalEntry
from herofolio_rules.errors import HerofolioError
from herofolio_rules.records import record

T = TypeVar("T")

_NO_FIELD = FieldInfo()


@record
class Safeguards:
    """What one side must not change or remove without the player being asked."""

    # Texts that this side never saw, since a sheet didn't carry them.
    unseen: Collection[str] = ()
    # Entries, by `id()`, that the other side has newly referred to.
    needed: Collection[int] = ()

    def covers(self, value: object) -> bool:
        """Whether this side's change to `value` needs a closer look, even if it is the only one."""
        if self.needed and isinstance(value, tuple) and any(id(x) in self.needed for x in value):
            return True
        return self.is_blind_to(value)

    def is_blind_to(self, value: object) -> bool:
        """Whether `value` holds a text that this side never saw."""
        if not self.unseen:
            return False
        if isinstance(value, str):
            return value in self.unseen
        inner = value if isinstance(value, tuple) else parts_of(value).values()
        return any(map(self.is_blind_to, inner))


@dataclass
class _Row:
    """One entry of a list, as each of the three versions has it."""

    key: str
    common: object = ABSENT
    here: object = ABSENT
    there: object = ABSENT


@dataclass
class Merger:
    """Merges values. In each method, `common` is ABSENT when there is no common version."""

    # Without these, a step is being replayed: numbers add up, and otherwise `there` wins.
    questions: Questions | None = None
    guard_here: Safeguards = field(default_factory=Safeguards)
    guard_there: Safeguards = field(default_factory=Safeguards)
    # The game file that all three versions carry, if any.
    definition: str = ""

    def value(
        self, place: Place, common: object, here: object, there: object, info: FieldInfo = _NO_FIELD
    ) -> object:
        """Merge one value of any type. `info` is the field that holds it, with its marks."""
        if there == common and not self.guard_here.covers(common):
            return here
        if here == common and not self.guard_there.covers(common):
            return there
        if here == there and self.questions:
            return here
        if Merging.BOOKKEEPING in info.metadata:
            return here
        if Merging.LATEST_ROLL in info.metadata:
            return self._latest_roll(common, here, there)
        if isinstance(here, Model) and type(there) is type(here):
            return self._model(place, common, here, there)
        if isinstance(common, Counts) and isinstance(here, Counts) and isinstance(there, Counts):
            return self._counts(place, common, here, there)
        if isinstance(here, dict) and isinstance(there, dict):
            return self._dict(place, common, here, there)
        if isinstance(here, tuple | list) and isinstance(there, tuple | list):
            return type(here)(self._list(place, common, here, there, info))
        if isinstance(here, str) and isinstance(there, str) and self._is_prose(place, info):
            return self._text(place, common, here, there)
        if not self.questions and type(common) is type(here) is type(there) is int:
            return here + there - common
        return self.either(place, here, there)

    def either(self, place: Place, here: T, there: T) -> T:
        """Settle a conflict that has no middle way."""
        return here if self._pick(place, here, there) is Pick.HERE else there

    def _pick(self, place: Place, here: object, there: object, *, both: bool = False) -> Pick:
        return self.questions.pick(place, here, there, both=both) if self.questions else Pick.THERE

    def _latest_roll(self, common: object, here: object, there: object) -> object:
        """Keep the roll of the side that has rolled since. If both have, forget it."""
        if here == common or not self.questions:
            return there
        return here if there == common else None

    def _model(self, place: Place, common: object, here: Model, there: object) -> object:
        if (
            self.questions
            and common not in (here, there)
            and _are_other_things(common, here, there)
        ):
            return self.either(place, here, there)
        if common is None and self.questions:
            common = type(here)()  # Both sides made one, each starting from the defaults.
        before, theirs, merged = parts_of(common), parts_of(there), here
        for key, info in type(here).model_fields.items():
            ours, inner = getattr(here, key), place.inside(key, field_label(here, key))
            inner = replace(inner, default=info.default, marks=tuple(info.metadata))
            for mark in info.metadata:
                if isinstance(mark, PositionIn):
                    inner = replace(inner, entries=getattr(merged, mark.list))
            value = self.value(inner, before.get(key, ABSENT), ours, theirs[key], info)
            if value is ours:
                continue
            try:
                merged = edits.put(merged, key, value)
            except HerofolioError:  # The two changes together would pass a limit.
                whole = replace(inner, key=f"{inner.key}/whole")
                merged = edits.put(merged, key, self.either(whole, ours, theirs[key]))
        return merged

    def _counts(self, place: Place, common: Counts, here: Counts, there: Counts) -> object:
        return {
            key: self.value(place.inside(key, label_of(key)), common[key], here[key], there[key])
            for key in common | here | there
        }

    def _dict(
        self, place: Place, common: object, here: dict[str, object], there: dict[str, object]
    ) -> dict[str, object]:
        merged = {}
        for key in here | there:
            inner = place.inside(key, label_of(key))
            sides = here.get(key, ABSENT), there.get(key, ABSENT)
            if common is ABSENT and ABSENT in sides:
                merged[key] = self.either(inner, *sides)
            elif key not in parts_of(common) and ABSENT not in sides:
                # Both sides made this key, so what they put into a list there are additions.
                nothing = type(sides[0])() if isinstance(sides[0], list | dict) else ABSENT
                merged[key] = self.value(inner, ABSENT if common is ABSENT else nothing, *sides)
            else:
                merged[key] = self.value(inner, parts_of(common).get(key, ABSENT), *sides)
        return {key: value for key, value in merged.items() if value is not ABSENT}

    def _is_prose(self, place: Place, info: FieldInfo) -> bool:
        """A long text may be merged word by word. A name, a choice or a key is one thing."""
        if place.key.startswith("/fields/") and isinstance(self.definition, GameText):
            return self.definition.is_long_text(place.key.split("/")[2::2])
        lengths = [getattr(mark, "max_length", None) for mark in info.metadata]
        return limits.TEXT_CHARACTERS in lengths and Merging.FIGURE_KEY not in info.metadata

    def _text(self, place: Place, common: object, here: str, there: str) -> str:
        seen = not (self.guard_here.is_blind_to(common) or self.guard_there.is_blind_to(common))
        if isinstance(common, str) and seen:
            readings = merge_texts(common, here, there)
        else:
            readings = Readings(here, there, all_of(here, there))
        if readings.agreed:
            return readings.here
        is_third_way = readings.both not in (readings.here, readings.there)
        fits = len(readings.both) <= limits.TEXT_CHARACTERS
        match self._pick(place, readings.here, readings.there, both=is_third_way and fits):
            case Pick.HERE:
                return readings.here
            case Pick.THERE:
                return readings.there
        return readings.both

    def _list(
        self,
        place: Place,
        common: object,
        here: Sequence[object],
        there: Sequence[object],
        info: FieldInfo,
    ) -> list[object]:
        before = common if isinstance(common, tuple | list) else ()
        if _has_fixed_length(info):
            sides = zip(before or [ABSENT] * len(here), here, there, strict=True)
            return [
                self.value(place.inside(str(number), str(number)), *three)
                for number, three in enumerate(sides, 1)
            ]
        rows, ours, theirs = self._rows(before, here, there, info)
        lines = are_lines(here) or are_lines(there)
        # Without a common version, an entry that one side lacks may have been added or removed.
        # Lines are taken as added.
        related = common is not ABSENT or lines
        merged: list[object] = []
        for key in self._order(place, rows, ours, theirs, related):
            merged += self._entry(place, rows[key], related, Merging.UNIQUE in info.metadata)
        if lines and isinstance(next(iter(merged), None), JournalEntry):
            merged.sort(key=lambda entry: str(parts_of(entry)["date"]))
        return merged

    def _rows(
        self,
        common: Sequence[object],
        here: Sequence[object],
        there: Sequence[object],
        info: FieldInfo,
    ) -> tuple[dict[str, _Row], list[str], list[str]]:
        """Every entry by its key, and the keys in the order of each side."""
        editable = Merging.IDS not in info.metadata
        rows = {str(i): _Row(str(i), entry) for i, entry in enumerate(common)}
        ours = [f"here{j}" for j in range(len(here))]
        theirs = [f"there{j}" for j in range(len(there))]
        for keys, side in ((ours, here), (theirs, there)):
            for i, j in paired(common, side, guess=editable).items():
                keys[j] = str(i)
        # What both sides added is one entry, but a step that is replayed adds its own again.
        if self.questions or Merging.UNIQUE in info.metadata:
            new_here = [j for j, key in enumerate(ours) if key not in rows]
            new_there = [j for j, key in enumerate(theirs) if key not in rows]
            twins = paired([here[j] for j in new_here], [there[j] for j in new_there], guess=False)
            for i, j in twins.items():
                theirs[new_there[j]] = ours[new_here[i]]
        for key, entry in zip(ours, here, strict=True):
            rows.setdefault(key, _Row(key)).here = entry
        for key, entry in zip(theirs, there, strict=True):
            rows.setdefault(key, _Row(key)).there = entry
        return rows, ours, theirs

    def _order(
        self, place: Place, rows: dict[str, _Row], ours: list[str], theirs: list[str], related: bool
    ) -> list[str]:
        """The keys of all entries, in the order of whichever side has rearranged the list."""
        shared = set(ours) & set(theirs)
        if related:
            shared = {key for key in shared if rows[key].common is not ABSENT}
        before = [key for key in rows if key in shared]
        here = [key for key in ours if key in shared]
        there = [key for key in theirs if key in shared]
        if there == here or (related and there == before):
            return _interleave(ours, theirs, here_leads=True)
        if not (related and here == before):
            our_order = _listed(place, [rows[key].here for key in here])
            their_order = _listed(place, [rows[key].here for key in there])
            if self._pick(place.inside("order", "Order"), our_order, their_order) is Pick.HERE:
                return _interleave(ours, theirs, here_leads=True)
        return _interleave(theirs, ours, here_leads=False)

    def _entry(self, place: Place, row: _Row, related: bool, unique: bool) -> Iterator[object]:
        """What one entry becomes: nothing, one entry, or two if the player keeps both."""
        sides = [side for side in (row.here, row.there) if side is not ABSENT]
        if len(sides) == 2 and row.here == row.there == row.common:
            yield row.here
            return
        entry = sides[0] if row.common is ABSENT else row.common
        place = place.inside(row.key, "One of them" if place.holds_ids else in_words(entry))
        if len(sides) == 1:
            yield from self._one_sided(place, row, related)
        elif not (self.questions and related and _may_be_two_things(row)):
            yield self.value(place, row.common, row.here, row.there)
        else:
            pick = self._pick(place, row.here, row.there, both=not unique)
            if pick is not Pick.THERE:
                yield row.here
            if pick is not Pick.HERE:
                yield row.there

    def _one_sided(self, place: Place, row: _Row, related: bool) -> list[object]:
        """An entry that one side has added, or that the other has removed."""
        entry = row.here if row.there is ABSENT else row.there
        if related and row.common is ABSENT:
            return [entry]
        remover = self.guard_there if row.there is ABSENT else self.guard_here
        wanted = entry != row.common or id(row.common) in remover.needed
        if not self.questions or not (wanted or remover.is_blind_to(row.common)):
            return []
        return [] if self.either(place, row.here, row.there) is ABSENT else [entry]


def _listed(place: Place, entries: list[object]) -> object:
    """A list's entries, for a question about their order. Ids are given names later."""
    return tuple(entries) if place.holds_ids else ", ".join(map(in_words, entries))


def _interleave(leading: list[str], other: list[str], *, here_leads: bool) -> list[str]:
    """The keys of `leading` in their order, and each other key after the one that it follows.

    Where both have keys of their own at one spot, those of `here` come first.
    """
    in_leading, in_other = set(leading), set(other)
    following: defaultdict[str, list[str]] = defaultdict(list)
    previous = ""
    for key in other:
        if key in in_leading:
            previous = key
        else:
            following[previous].append(key)
    woven, waiting = [], following[""]
    for key in leading:
        if key in in_other or not here_leads:
            woven += waiting
            waiting = following[key]
        woven.append(key)
    return woven + waiting


def _may_be_two_things(row: _Row) -> bool:
    """Whether both sides added an entry of one name, or one replaced what the other edited."""
    if row.here == row.there or row.common in (row.here, row.there) or are_lines([row.here]):
        return False
    if row.common is ABSENT:
        return True
    doubtful = is_doubtful(row.common, row.here) or is_doubtful(row.common, row.there)
    return doubtful and identity(row.here) != identity(row.there)


def _are_other_things(common: object, here: Model, there: object) -> bool:
    """Whether a side put another thing in an entry's place, such as another race."""
    if not isinstance(here, Entry) or identity(here) == identity(there):
        return False
    if not isinstance(common, Entry):
        return True
    return any(is_doubtful(common, side) or not likeness(common, side) for side in (here, there))


def _has_fixed_length(info: FieldInfo) -> bool:
    parts = get_args(info.annotation)
    return get_origin(info.annotation) is tuple and Ellipsis not in parts
