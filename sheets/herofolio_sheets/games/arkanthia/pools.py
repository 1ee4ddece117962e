"""The three pools, each over its regeneration and its thresholds."""

from herofolio_sheets.games.arkanthia.abilities import ArkanthiaSheet
from herofolio_sheets.nodes.figures import Pool, Tally
from herofolio_sheets.nodes.groups import Columns, Inset, Node, Stack
from herofolio_sheets.nodes.words import Text, Voice

# The key of each threshold, and the words before its number.
_UNCONSCIOUSNESS = {
    "unconscious_below": "Unconscious below",
    "unconscious_hit": "or from one hit of",
    "wake_above": "Wakes above",
    "wake_after_hit_above": "after that hit, above",
}
_PANIC = {
    "panic_below": "Panics below",
    "panic_hit": "or from one shock of",
    "calm_above": "Calms above",
    "calm_after_hit_above": "after that, above",
}
_MANA = "Casting without enough Mana empties it, and the GM decides what comes of the spell."


def pools(sheet: ArkanthiaSheet) -> Node:
    """Set Hit Points, Mana Points and Mental Resilience side by side."""
    each = [
        _pool(
            sheet,
            "hit_points",
            "play.hp_lost",
            "hp_regeneration",
            _thresholds(sheet, _UNCONSCIOUSNESS),
        ),
        _pool(
            sheet,
            "mana_points",
            "play.mp_lost",
            "mp_regeneration",
            [Text(_MANA, Voice.SMALL_PRINT, pad=3)],
        ),
        _pool(
            sheet,
            "mental_resilience",
            "play.mr_lost",
            "mr_regeneration",
            _thresholds(sheet, _PANIC),
        ),
    ]
    return Columns(each, gap=5 if sheet.small else 10)


def _pool(
    sheet: ArkanthiaSheet, key: str, lost_path: str, regeneration_key: str, under: list[Node]
) -> Node:
    label = sheet.evaluation.values[key].label
    height = 76 if sheet.small else 62
    top = Pool(
        label,
        sheet.derived(key),
        sheet.left(key, lost_path, f"{label} now"),
        sheet.hint(key, rounding=False),
        height + 12 if sheet.blank else height,
    )
    hourly = _share(sheet, regeneration_key, "Regained each hour")
    lines = Stack([hourly, *under], gap=0 if sheet.blank else -3)
    return Stack([top, Inset(lines, sides=3)], gap=2)


def _thresholds(sheet: ArkanthiaSheet, thresholds: dict[str, str]) -> list[Node]:
    return [_share(sheet, key, words) for key, words in thresholds.items()]


def _share(sheet: ArkanthiaSheet, key: str, words: str) -> Node:
    """Show a number that is a share of its pool. A blank says which share."""
    return Tally(sheet.on_blank(f"{words} ({sheet.percentage(key)})", words), sheet.derived(key))
