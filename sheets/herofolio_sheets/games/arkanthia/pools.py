"""The three pools, each over what happens when it runs low, and how it comes back."""

from typing import NamedTuple

from herofolio_rules.text.wording import numeral
from herofolio_sheets.games.arkanthia.abilities import ArkanthiaSheet
from herofolio_sheets.games.lists import fact, numbers_will_change
from herofolio_sheets.nodes.entries import Phrase, Span
from herofolio_sheets.nodes.figures import Pool, Tally
from herofolio_sheets.nodes.groups import Columns, Inset, Node, Panel, Restated, Stack
from herofolio_sheets.nodes.words import Subheading, Voice


class _Collapse(NamedTuple):
    """One way to fall, with the keys of the number that causes it and the one that ends it."""

    cause: str
    cause_key: str
    end: str
    end_key: str
    # For a blank: the share of the pool that ends it.
    end_share: str
    or_more: str = ""


_UNCONSCIOUSNESS = (
    _Collapse("Unconscious below", "unconscious_below", "until healed to", "wake_at", "over 10%"),
    _Collapse(
        "Unconscious from a hit of",
        "unconscious_hit",
        "until healed to",
        "wake_after_hit_at",
        "over 25%",
        "+",
    ),
)
_PANIC = (
    _Collapse("Panic below", "panic_below", "until back at", "calm_at", "10%"),
    _Collapse(
        "Panic from a shock of",
        "panic_hit",
        "until back at",
        "calm_after_hit_at",
        "25%",
        "+",
    ),
)
_NO_MANA = ("Casting without enough Mana", "empties it, and the GM decides the result.")
# Each pool's key, and the letters that start the keys of what goes with it.
_POOLS = {"hit_points": "hp", "mana_points": "mp", "mental_resilience": "mr"}


def pools(sheet: ArkanthiaSheet) -> Node:
    """Set Hit Points, Mana Points and Mental Resilience side by side."""
    tiles = [_pool(sheet, key, short) for key, short in _POOLS.items()]
    if _thresholds_wait(sheet):
        return Columns(tiles, gap=4)
    effects = [
        _collapses(sheet, _UNCONSCIOUSNESS),
        [_sentence(*_NO_MANA)],
        _collapses(sheet, _PANIC),
    ]
    captions = [
        Inset(
            Stack(
                [_regeneration(sheet, f"{short}_regeneration"), *lines],
                gap=0 if numbers_will_change(sheet) else -1.5,
            ),
            sides=2,
        )
        for short, lines in zip(_POOLS.values(), effects, strict=True)
    ]
    if sheet.large:
        pairs = zip(tiles, captions, strict=True)
        return Stack([Stack(pair, gap=2, keep=140) for pair in pairs], gap=4)
    gap = 4 if sheet.small else 10
    labels = (Subheading(sheet.evaluation.values[key].label) for key in _POOLS)
    plain = Panel(
        "Running low", [node for pair in zip(labels, captions, strict=True) for node in pair]
    )
    return Stack([Columns(tiles, gap=gap), Restated(captions, gap=gap, plain=plain)], gap=2)


def thresholds_panel(sheet: ArkanthiaSheet) -> Node | None:
    """What `pools` had no room for, if anything."""
    if not _thresholds_wait(sheet):
        return None
    both = [Stack(_collapses(sheet, ways), gap=0) for ways in (_UNCONSCIOUSNESS, _PANIC)]
    hourly = _sentence("Each pool regains", f"{sheet.percentage('hp_regeneration')} an hour.")
    parts = [Columns(both, gap=12), hourly, _sentence(*_NO_MANA)]
    return Panel("Unconsciousness and panic", parts, gap=0)


def _thresholds_wait(sheet: ArkanthiaSheet) -> bool:
    """With a box for each, they are too wide to go under a small page's pools."""
    return sheet.small and not sheet.large and numbers_will_change(sheet)


def _pool(sheet: ArkanthiaSheet, key: str, short: str) -> Node:
    label = sheet.evaluation.values[key].label
    now = sheet.left(key, f"play.{short}_lost", f"{label} now")
    return Pool(label, sheet.derived(key), now, sheet.hint(key, rounding=False), 58)


def _sentence(opening: str, rest: str) -> Node:
    return Phrase([fact(opening), Span(rest, Voice.PROSE)])


def _regeneration(sheet: ArkanthiaSheet, key: str) -> Node:
    if numbers_will_change(sheet):
        return _sentence("Regain", f"{sheet.percentage(key)} of the total an hour.")
    return _sentence("Regain", f"{sheet.details.hourly_in_words(key)} an hour.")


def _collapses(sheet: ArkanthiaSheet, ways: tuple[_Collapse, ...]) -> list[Node]:
    lines: list[Node] = []
    for way in ways:
        if numbers_will_change(sheet):
            cause = sheet.on_blank(
                f"{way.cause} {sheet.percentage(way.cause_key)}{way.or_more}", way.cause
            )
            end = sheet.on_blank(f"{way.end} {way.end_share}", way.end)
            lines.append(Tally(cause, sheet.derived(way.cause_key)))
            lines.append(Tally(f"… {end}", sheet.derived(way.end_key)))
        else:
            falls, rises = (numeral(sheet.evaluation[key]) for key in (way.cause_key, way.end_key))
            lines.append(_sentence(f"{way.cause} {falls}{way.or_more},", f"{way.end} {rises}."))
    return lines
