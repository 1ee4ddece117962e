"""The three pools, each over what happens when it runs low, and how it comes back."""

from typing import NamedTuple

from herofolio_rules.text.wording import numeral
from herofolio_sheets.games.arkanthia.abilities import ArkanthiaSheet
from herofolio_sheets.lists import numbers_will_change
from herofolio_sheets.nodes.figures import Pool, Tally
from herofolio_sheets.nodes.groups import Columns, Inset, Node, Stack
from herofolio_sheets.nodes.words import Text, Voice


class _Collapse(NamedTuple):
    """One way to fall, with the keys of the number that causes it and the one that ends it."""

    cause: str
    cause_key: str
    end: str
    end_key: str
    # For a blank: the share of the pool that ends it.
    end_share: str


_UNCONSCIOUSNESS = (
    _Collapse("Unconscious below", "unconscious_below", "until healed to", "wake_at", "over 10%"),
    _Collapse(
        "Felled by one hit of", "unconscious_hit", "until healed to", "wake_after_hit_at", "over 25%"
    ),
)
_PANIC = (
    _Collapse("Panicked below", "panic_below", "until back at", "calm_at", "10%"),
    _Collapse("Panicked by a shock of", "panic_hit", "until back at", "calm_after_hit_at", "25%"),
)
_NO_MANA = Text("empties it, and the GM decides the result.", Voice.PROSE, "Casting without enough")


def pools(sheet: ArkanthiaSheet) -> Node:
    """Set Hit Points, Mana Points and Mental Resilience side by side."""
    each = [
        _pool(sheet, "hit_points", "hp", _collapses(sheet, _UNCONSCIOUSNESS)),
        _pool(sheet, "mana_points", "mp", [_NO_MANA]),
        _pool(sheet, "mental_resilience", "mr", _collapses(sheet, _PANIC)),
    ]
    return Columns(each, gap=5 if sheet.small else 10)


def _pool(sheet: ArkanthiaSheet, key: str, short: str, under: list[Node]) -> Node:
    label = sheet.evaluation.values[key].label
    now = sheet.left(key, f"play.{short}_lost", f"{label} now")
    height = 50 if sheet.small else 54
    hint = sheet.hint(key, rounding=False)
    top = Pool(label, sheet.derived(key), now, hint, height + 20 if sheet.blank else height)
    lines = Stack([_regeneration(sheet, f"{short}_regeneration"), *under], gap=0.5)
    return Stack([top, Inset(lines, sides=2)], gap=2)


def _regeneration(sheet: ArkanthiaSheet, key: str) -> Node:
    if numbers_will_change(sheet):
        return Text(f"{sheet.percentage(key)} of the total an hour.", Voice.PROSE, "Regain")
    return Text(f"{sheet.details.hourly_in_words(key)} an hour.", Voice.PROSE, "Regain")


def _collapses(sheet: ArkanthiaSheet, ways: tuple[_Collapse, ...]) -> list[Node]:
    lines: list[Node] = []
    for way in ways:
        if numbers_will_change(sheet):
            cause = sheet.on_blank(f"{way.cause} {sheet.percentage(way.cause_key)}", way.cause)
            end = sheet.on_blank(f"{way.end} {way.end_share}", way.end)
            lines.append(Tally(cause, sheet.derived(way.cause_key)))
            lines.append(Tally(f"… {end}", sheet.derived(way.end_key)))
        else:
            falls, rises = (numeral(sheet.evaluation[key]) for key in (way.cause_key, way.end_key))
            lines.append(Text(f"{way.end} {rises}.", Voice.PROSE, f"{way.cause} {falls},"))
    return lines
