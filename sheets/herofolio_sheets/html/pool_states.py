"""Numbers that follow a pool, such as a penalty for wounds.

The page works out no rule. So it is made again for every state of such pools, and carries what
differs. Where that can't be done, those pools can't be changed on the page.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import product
from math import prod
from typing import Any

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.play.main_rolls import MainRolls
from herofolio_rules.printed.field_kinds import FieldKind
from herofolio_rules.printed.printed_sheet import PrintedSheet
from herofolio_rules.records import record
from herofolio_sheets.html import parts
from herofolio_sheets.html.rolls import roll_data

_MOST_STATES = 150
# Of runs of text and of rolls, in all states together.
_MOST_WORK = 40_000


@record
class Contents:
    """What a page shows of a character."""

    name: str
    pools: Sequence[parts.Counter | parts.Boxes]
    sections: Sequence[parts.Section]
    has_starter_entries: bool
    fields: PrintedSheet
    rolls: MainRolls


def pool_states(
    character: Character, pools: Mapping[str, range], show: Callable[[Character], Contents]
) -> dict[str, Any] | None:
    """The data for `pools.js`, or None if the page can't follow. See `Combat.pools_in_formulas`."""
    printed = show(character)
    runs, shape = list(_runs(printed.sections)), _shape(printed)
    names = {path: found for path in pools if (found := _names(printed, path))}
    count = prod(len(pools[path]) for path in names)
    size = len(runs) + sum(len(each.rolls) for each in printed.rolls.rolls)
    if count > _MOST_STATES or count * size > _MOST_WORK:
        return None
    states: list[dict[str, Any]] = []
    rolls = []
    for stored in product(*(pools[path] for path in names)):
        pairs = zip(names, stored, strict=True)
        shown = show(reduce(lambda hero, pair: edits.put(hero, *pair), pairs, character))
        if _shape(shown) != shape:
            return None
        if (rolled := roll_data(shown.rolls)["rolls"]) not in rolls:
            rolls.append(rolled)
        changed = enumerate(zip(runs, _runs(shown.sections), strict=True))
        states.append(
            {
                "pools": [_reading(shown, each) for each in names.values()],
                "runs": {place: now for place, (before, now) in changed if now != before},
                "rolls": rolls.index(rolled),
            }
        )
    as_printed = {place: runs[place] for state in states for place in state["runs"]}
    return {"fields": list(names.values()), "states": states, "rolls": rolls, "printed": as_printed}


def _names(contents: Contents, path: str) -> list[str]:
    return [name for name, field in contents.fields.fields.items() if field.path == path]


def _reading(contents: Contents, names: Sequence[str]) -> int:
    """A pool as the page shows it: its number, or how many of its boxes are ticked."""
    fields = [contents.fields.fields[name] for name in names]
    if fields[0].kind is FieldKind.TALLY:
        return sum(bool(field.printed) for field in fields)
    return int(fields[0].printed)


def _shape(contents: Contents) -> object:
    """All that the page can't change as it runs."""
    return (
        [bool(why) for _, why in _runs(contents.sections)],
        [field.path for field in contents.fields.fields.values()],
        [pool.most for pool in contents.pools if isinstance(pool, parts.Counter)],
        [(each.label, each.asks) for each in contents.rolls.rolls],
    )


def _runs(found: Sequence[parts.Part]) -> Iterator[tuple[str, str]]:
    """The text and the explanation of all that `parts.html` marks with `data-run`, in order."""
    for part in found:
        match part:
            case parts.Line(words):
                yield from ((each.text, each.why) for each in words)
            case parts.Tiles(tiles):
                yield from ((tile.shown, tile.why) for tile in tiles)
            case parts.Section():
                yield from _runs(part.parts)
            case parts.Entries(entries):
                yield from (run for entry in entries for run in _runs(entry))
            case parts.ListTable():
                cells = (cell for row in part.rows for cell in (*row.cells, row.below))
                yield from (run for cell in cells for run in _runs(cell))
