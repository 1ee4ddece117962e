"""The three pools, each over its regeneration and its thresholds."""

from herofolio_sheets.arkanthia.abilities import ArkanthiaSheet, rounded
from herofolio_sheets.kit.blocks import Block, Columns, Frame, Stack
from herofolio_sheets.kit.styles import SMALL_PRINT
from herofolio_sheets.kit.tiles import pool, tally
from herofolio_sheets.kit.words import Words

# The key, our words, the share of the pool, and the same for a blank.
_SHARES = (
    ("Math.ceil({} / 10)", "10%"),
    ("Math.ceil({} * 3 / 4)", "75%"),
    ("Math.floor({} / 10)", "10%"),
    ("Math.floor({} / 4)", "25%"),
)
_THRESHOLDS = {
    "hit_points": (
        ("unconscious_below", "Unconscious below"),
        ("unconscious_hit", "or from one hit of"),
        ("wake_above", "Wakes above"),
        ("wake_after_hit_above", "after that hit, above"),
    ),
    "mental_resilience": (
        ("panic_below", "Panics below"),
        ("panic_hit", "or from one shock of"),
        ("calm_above", "Calms above"),
        ("calm_after_hit_above", "after that, above"),
    ),
}
_MANA = "Casting without enough Mana empties it, and the GM decides what comes of the spell."


def pools(sheet: ArkanthiaSheet, magic: str) -> Block:
    return Columns(
        _pool(
            sheet,
            "hit_points",
            "hp",
            "({strength} / 2 + {constitution} / 4) * {level} + 10",
            "(Strength ÷ 2 + Constitution\n÷ 4) × level + 10",
        ),
        _pool(
            sheet,
            "mana_points",
            "mp",
            f"{{intelligence}} * {{level}} / 2 + {magic} + 10",
            "Intelligence × level ÷ 2\n+ Magic Capability + 10",
        ),
        _pool(
            sheet,
            "mental_resilience",
            "mr",
            "{charisma} * {level} / 2 + 50",
            "Charisma × level ÷ 2\n+ 50",
        ),
        gap=5 if sheet.small else 10,
    )


def _pool(sheet: ArkanthiaSheet, key: str, short: str, formula: str, working: str) -> Block:
    label, blank, whole = sheet.evaluation.values[key].label, sheet.blank, f"{{{key}}}"
    top = pool(
        label,
        sheet.derived(key, rounded(sheet, formula)),
        sheet.left(key, f"play.{short}_lost", f"{label} now"),
        working * blank,
        height=(76 if sheet.small else 62) + 12 * blank,
    )
    hourly = sheet.derived(f"{short}_regeneration", rounded(sheet, f"{whole} / 10"))
    lines = [tally("Regained each hour" + " (10%)" * blank, hourly)]
    lines += [
        tally(words + f" ({share})" * blank, sheet.derived(threshold, script.format(whole)))
        for (threshold, words), (script, share) in zip(
            _THRESHOLDS.get(key, ()), _SHARES, strict=False
        )
    ]
    if key not in _THRESHOLDS:
        lines.append(Words(_MANA, SMALL_PRINT, pad=3))
    return Stack(top, Frame(Stack(*lines, gap=0 if blank else -3), sides=3), gap=2)
