"""A game file as it is being written. It may have mistakes, but it is always TOML."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from herofolio_rules.documents.labels import label_of
from herofolio_rules.documents.model import folded
from herofolio_rules.game_editing import kinds, text_edits
from herofolio_rules.game_editing.settings import Kind
from herofolio_rules.game_editing.spots import plain
from herofolio_rules.game_editing.trees import held_at, is_same, reach, tree_of
from herofolio_rules.game_files.mistakes import Place
from herofolio_rules.records import record


@record
class Part:
    """One thing in a game, or the game itself. Its place is folded."""

    kind: Kind
    place: Place

    @property
    def owner(self) -> Place:
        """The place of the list that it is in, if any."""
        return self.place[:2] if self.place[:1] == ("lists",) and self.place[2:] else ()

    @property
    def has_key(self) -> bool:
        return not self.kind.named_by and self.kind is not kinds.ENCOUNTER


WHOLE_GAME = Part(kinds.GAME, ())
ENCOUNTERS = Part(kinds.ENCOUNTER, (kinds.ENCOUNTER.table,))


@record
class Draft:
    """Places are as if everything were written in full: `luck = 3` has a `formula`."""

    text: str

    @cached_property
    def tree(self) -> dict[str, object]:
        return tree_of(self.text)

    def get(self, place: Place) -> object:
        """What the file says at `place`, or None."""
        reached, held = reach(self.tree, place)
        rest = plain(place[len(reached) :])
        if rest and not isinstance(held, dict) and rest[0] == self._short_key(reached, held):
            return held_at(held, rest[1:])
        return None if rest else held

    def words(self, place: Place) -> str:
        """The text or the number at `place`, or else nothing."""
        held = self.get(place)
        return "" if held is None or isinstance(held, dict | list) else str(held)

    def items(self, place: Place) -> list[object]:
        """The list at `place`. One thing by itself will do for a list."""
        held = self.get(place)
        return [] if held is None else held if isinstance(held, list) else [held]

    def table(self, place: Place) -> Mapping[str, object]:
        held = self.get(place)
        return held if isinstance(held, dict) else {}

    def in_full(self, part: Part) -> Mapping[str, object]:
        """All that `part` says, also if the file has it in short."""
        held = self.get(part.place)
        return held if isinstance(held, dict) else {self._short_key(part.place, held): held}

    def is_on(self, place: Place) -> bool:
        held = self.get(place)
        return folded(held) not in ("false", "no") if isinstance(held, str) else held not in _OFF

    def put(self, place: Place, value: object) -> Draft:
        """Say `value` at `place`, or with None, say nothing there."""
        if is_same(self.get(place), value):
            return self
        text, place = self._ready_for(place, value)
        if value is None:
            return Draft(text_edits.remove(text, place))
        return Draft(text_edits.put(text, place, value))

    def append(self, place: Place, values: Sequence[object]) -> Draft:
        if not isinstance(self.get(place), list):
            return self.put(place, [*self.items(place), *values])
        return Draft(text_edits.append(*self._ready_for(place, list(values)), values))

    def key_of(self, part: Part) -> str:
        """What formulas call it, as the file writes that."""
        if part.kind.named_by:
            return self.words((*part.place, part.kind.named_by))
        reached, _ = reach(self.tree, part.place)
        return str(reached[-1] if len(reached) == len(part.place) else part.place[-1])

    def name_of(self, part: Part) -> str:
        """What players call it."""
        if part.kind is kinds.ENCOUNTER:
            return part.kind.noun
        key = self.key_of(part)
        if part.kind.named_by:
            return key
        return self.words((*part.place, "label")) or label_of(key.strip("_") or key)

    def parts(self, outer: Part = WHOLE_GAME, *wanted: Kind) -> list[Part]:
        """What is right inside `outer`, of the `wanted` kinds or else of any."""
        found = (self._inside.get((outer.place, kind), ()) for kind in wanted or outer.kind.inner)
        return [part for some in found for part in some]

    @cached_property
    def every_part(self) -> list[Part]:
        return [WHOLE_GAME, ENCOUNTERS, *(x for inside in self._inside.values() for x in inside)]

    def part_at(self, place: Place) -> Part:
        """The innermost thing that holds `place`."""
        place = plain(place)
        while place not in self._by_place:
            place = place[:-1]
        return self._by_place[place]

    def outer_of(self, part: Part) -> Part:
        return self.part_at(part.place[:-2])

    @cached_property
    def _by_place(self) -> dict[Place, Part]:
        return {part.place: part for part in self.every_part}

    @cached_property
    def _inside(self) -> dict[tuple[Place, Kind], list[Part]]:
        found: dict[tuple[Place, Kind], list[Part]] = {}
        waiting = [(WHOLE_GAME, self.get(()))]
        for outer, held in waiting:
            for part, inner in _inner_parts(outer, held):
                found.setdefault((outer.place, part.kind), []).append(part)
                waiting += [(part, inner)] if part.kind.inner else []
        return found

    def _ready_for(self, place: Place, value: object) -> tuple[str, Place]:
        """The text and the place to edit, once what holds `place` is no longer in short form."""
        reached, held = reach(self.tree, place)
        rest = place[len(reached) :]
        if not rest or isinstance(held, dict) or not (short := self._short_key(reached, held)):
            return self.text, place
        if (
            plain(rest)[0] == short
            and value is not None
            and self._short_key(reached, value) == short
        ):
            return self.text, (*reached, *rest[1:])
        return text_edits.put(self.text, reached, {short: held}), place

    def _short_key(self, place: Place, held: object) -> str:
        if _is_ask(place) and isinstance(held, list | str):
            return "among"
        part = self.part_at(place)
        if part.kind is kinds.NUMBER and plain(place) == (*part.place, "roll"):
            return "dice"
        return part.kind.short if len(part.place) == len(place) else ""


_OFF = (None, False)


def _is_ask(place: Place) -> bool:
    return len(place) > 3 and plain(place)[-4::2] == (kinds.ROLL.table, kinds.ASK.table)


def _inner_parts(outer: Part, held: object) -> Iterator[tuple[Part, object]]:
    for kind in outer.kind.inner:
        things = held_at(held, (kind.table,))
        steps: list[tuple[str | int, object]] = []
        if kind.named_by and isinstance(things, list):
            steps += enumerate(things)
        elif not kind.named_by and isinstance(things, dict):
            steps += [(folded(key), thing) for key, thing in things.items()]
        for step, thing in steps:
            is_track = not outer.place and held_at(thing, ("pool",)) not in _OFF
            if kind.table != kinds.TRACK.table or is_track == (kind is kinds.TRACK):
                yield Part(kind, (*outer.place, kind.table, step)), thing
