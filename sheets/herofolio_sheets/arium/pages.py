"""Page one is the character and all that a Test needs; page two is the Goodies."""

from herofolio_rules.arium.book import BAD_EFFECTS, GOOD_EFFECTS, Mode
from herofolio_rules.arium.odds import chance
from herofolio_rules.chances import percent
from herofolio_sheets.arium.attributes import attributes
from herofolio_sheets.arium.guide import RULES
from herofolio_sheets.arium.qualities import AriumSheet, goodies, qualities
from herofolio_sheets.kit.blocks import Block, Columns, Drawing, Stack
from herofolio_sheets.kit.masthead import facts, masthead, player
from herofolio_sheets.kit.panels import house_rules, notes, reminder
from herofolio_sheets.kit.pen import Pen
from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.styles import LABEL
from herofolio_sheets.kit.tables import chart
from herofolio_sheets.kit.tiles import choices, choices_width, paint_ticks, pool, small_print, tile
from herofolio_sheets.kit.words import answer

_CONCEPT = {"who": "Who you are", "personality": "Personality", "looks": "Looks"}
_INVENTORY = 3


def pages(sheet: AriumSheet) -> list[Stack]:
    modes = [(mode.label, sheet.choice("mode", mode, f"Mode: {mode.label}")) for mode in Mode]
    wide = choices_width("Mode", [name for name, _ in modes])
    concept = [
        answer(question, sheet.text(f"concept.{key}", question), width=42, least=1 + (key == "who"))
        for key, question in _CONCEPT.items()
    ]
    first = Stack(
        masthead(sheet, facts(player(sheet), choices("Mode", modes), widths=(1, wide))),
        Stack(*concept, gap=0),
        _in_play(sheet),
        attributes(sheet),
        Columns(
            qualities(sheet, "boons", "Boon", GOOD_EFFECTS),
            qualities(sheet, "banes", "Bane", BAD_EFFECTS),
        ),
        None if sheet.small else _tests(),
        gap=6 if sheet.small else 9,
    )
    second = Stack(
        *goodies(sheet),
        house_rules(sheet),
        _tests() if sheet.small else reminder("Fights and growth", RULES[3:]),
        notes(sheet),
        gap=6 if sheet.small else 9,
    )
    return [first, second]


def in_brief(sheet: AriumSheet) -> str:
    character = sheet.character
    return " · ".join(
        f"{kind}: {', '.join(quality.name for quality in qualities)}"
        for kind, qualities in (("Boons", character.boons), ("Banes", character.banes))
        if qualities
    )


def _in_play(sheet: AriumSheet) -> Block:
    height = 68 if sheet.small else 80
    cap = sheet.character.table.tokens_per_session
    health = pool(
        "Health",
        sheet.derived("health", "{stamina} * 2"),
        sheet.left("health", "play.damage", "Current Health"),
        "Stamina × 2" if sheet.blank else "Unconscious at 0",
        height=height,
    )
    tokens = pool(
        "Discovery Tokens",
        sheet.derived(
            "starting_tokens", "3 * {mode=heroic} + 2 * {mode=normal} + {mode=hardcore} || NaN"
        ),
        sheet.left("starting_tokens", "play.tokens_spent", "Discovery Tokens now"),
        "3, 2 or 1, by mode" if sheet.blank else f"Earn up to {cap} a game night",
        height=height,
        captions=("start", "now"),
    )
    hint = "Defense ÷ 2,\nround up" if sheet.blank else "Target to\nhit you"
    slot = sheet.derived("resistance", "Math.ceil({defense} / 2)")
    resistance = tile("Resistance", slot, hint, height=height, strong=True)
    boxes = sheet.spent("play.inventory", _INVENTORY, "Inventory")

    def inventory(pen: Pen, box: Box) -> None:
        pen.look.tile(pen, box, False)
        pen.fit("Inventory", box.band(4, 13), LABEL)
        paint_ticks(pen, box.band(16, box.height - 36).inset(4, 0), boxes, 0.5, box.width / 5.2)
        small_print(pen, "Tick one for a\nplain item", box.band(box.height - 20, 17).inset(3, 0))

    gap = 4 if sheet.small else 7
    return Columns(
        health, resistance, tokens, Drawing(height, inventory), widths=(5, 3, 5, 3), gap=gap
    )


def _tests() -> Block:
    pools = range(1, 9)
    odds = [
        ["Dice", *map(str, pools)],
        *(
            [
                f"Target {target}",
                *(
                    percent(chance(dice, target=target)) if dice >= target else "–"
                    for dice in pools
                ),
            ]
            for target in (1, 2, 3)
        ),
    ]
    return reminder("Tests", RULES[:3], chart(odds, 1.5, pitch=10.5))
