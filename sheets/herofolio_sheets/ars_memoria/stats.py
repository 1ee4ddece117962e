"""Each attribute as a small constellation: its two stats, and under them the resource they feed."""

from herofolio_rules.ars_memoria.book import RESOURCES, STATS, Attribute
from herofolio_rules.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.wording import numeral
from herofolio_sheets.kit import shapes
from herofolio_sheets.kit.blocks import Block, Columns, Drawing, Stack
from herofolio_sheets.kit.pen import Pen
from herofolio_sheets.kit.shapes import Box, Point
from herofolio_sheets.kit.sheet import Sheet
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import LABEL, SMALL_PRINT, Style, Tone
from herofolio_sheets.kit.tiles import large, pool, tile

ArsSheet = Sheet[ArsMemoriaCharacter]


def defenses(sheet: ArsSheet) -> Block:
    height = 60 if sheet.small else 64
    health = pool(
        "Health",
        sheet.derived("health"),
        sheet.left("health", "play.damage", "Health now"),
        "6, and 2 for each rank that raises it" * sheet.blank,
        height=height,
    )
    uses = {"evasion": "To hit you", "armor": "Glances a low d6", "subtlety": "When obscured"}
    tiles = [
        tile(key.title(), sheet.total(key, key), use, height=height) for key, use in uses.items()
    ]
    return Columns(
        health, *tiles, widths=(2, 1, 1, 1) if sheet.small else (1.55, 1, 1, 1), gap=_gap(sheet)
    )


def attributes(sheet: ArsSheet) -> Block:
    parts = (
        Stack(_constellation(sheet, each), _resource(sheet, each), gap=3) for each in Attribute
    )
    return Columns(*parts, gap=_gap(sheet))


def _gap(sheet: ArsSheet) -> float:
    return 5 if sheet.small else 9


def _resource(sheet: ArsSheet, attribute: Attribute) -> Block:
    resource, (first, second) = RESOURCES[attribute], STATS[attribute]
    bonded = sheet.evaluation[resource] - (free := sheet.evaluation[f"available:{resource}"])
    hint = f"{numeral(bonded)} bonded, leaving {numeral(free)}" if bonded else "None bonded"
    return pool(
        resource.label,
        sheet.derived(resource, f"Math.max({{{first}}} + {{{second}}}, 1)"),
        sheet.left(f"available:{resource}", f"play.{resource}_spent", f"{resource.label} now"),
        "The two added, at least 1" if sheet.blank else "" if sheet.options.pencil else hint,
        height=64,
    )


def _constellation(sheet: ArsSheet, attribute: Attribute) -> Block:
    first, second = STATS[attribute]
    # With a constellation, the stats at creation are its own, and any more are bought.
    store = "stat_ranks" if sheet.character.constellation else "stats"
    big, small = (17, 16) if sheet.small else (22, 18)

    def paint(pen: Pen, box: Box) -> None:
        top = (box.middle[0], box.y + 16 + big)
        spread = box.width * (0.29 if sheet.small else 0.33)
        spots = [(top[0] + side * spread, box.bottom - 12 - small) for side in (-1, 1)]
        pen.line(spots[0], top, spots[1], tone=Tone.ACCENT, weight=0.6)
        pen.fit(attribute.label, box.band(0, 13), Style(pen.look.display, 13, Tone.ACCENT))
        pen.shape(shapes.circle(top, big + 2.2), Tone.PAPER, Tone.SOFT, 0.4)
        for ray in shapes.around(top, [big + 2.2] * 12):
            pen.shape(shapes.circle(ray, 0.7), Tone.ACCENT, None, 0.4)
        highest = sheet.derived(attribute, f"Math.max({{{first}}}, {{{second}}})")
        _orb(pen, top, big, highest, Tone.TINT)
        for stat, spot in zip((first, second), spots, strict=True):
            pen.fit(stat.label, Box(spot[0] - 27, box.bottom - 11, 54, 10), LABEL)
            _orb(pen, spot, small, sheet.total(stat, f"{store}.{stat}"), Tone.PAPER)
        if sheet.blank:
            pen.fit("higher", Box(top[0] - 14, top[1] + big + 3, 28, 8), SMALL_PRINT)

    return Drawing(104 if sheet.small else 92, paint)


def _orb(pen: Pen, middle: Point, radius: float, slot: Slot, ground: Tone) -> None:
    pen.shape(shapes.circle(middle, radius), ground, Tone.ACCENT, 0.9)
    large(pen, slot, shapes.square(middle, radius * 1.4))
