"""The four primary attributes, with a route from each to the derived ones that it feeds."""

from herofolio_rules.arium.book import DERIVED, PRIMARY
from herofolio_rules.arium.model import AriumCharacter
from herofolio_sheets.kit import shapes
from herofolio_sheets.kit.blocks import Block, Drawing
from herofolio_sheets.kit.pen import Pen
from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.sheet import Sheet
from herofolio_sheets.kit.styles import Tone
from herofolio_sheets.kit.tiles import paint_tile

# In this order the routes cross least.
_ORDER = ("defense", "awareness", "offense", "personality", "stamina", "willpower")


def attributes(sheet: Sheet[AriumCharacter]) -> Block:
    upper, between, lower = (50, 30, 54) if sheet.small else (62, 38, 62)

    def paint(pen: Pen, box: Box) -> None:
        gap = 4 if sheet.small else 7
        tops = dict(zip(PRIMARY, box.band(0, upper).across(4, gap * 2), strict=True))
        lows = dict(zip(_ORDER, box.band(upper + between, lower).across(6, gap), strict=True))
        for key, place in tops.items():
            slot = sheet.total(key, f"attributes.{key}")
            paint_tile(pen, place, key.title(), slot, "1 CP a point, up to 6" * sheet.blank, True)
        for key, place in lows.items():
            first, second = DERIVED[key]
            slot = sheet.derived(key, f"Math.ceil(({{{first}}} + {{{second}}}) / 2)")
            hint = f"{first.title()} + {second.title()}" + "\n÷ 2, round up" * sheet.blank
            paint_tile(pen, place, key.title(), slot, hint, False)
        for key, place in lows.items():
            for source in DERIVED[key]:
                _route(pen, tops[source], place)
        for place in tops.values():
            pen.shape(shapes.circle((place.middle[0], place.bottom), 2.6), Tone.ACCENT)
        for place in lows.values():
            pen.shape(shapes.circle((place.middle[0], place.y), 2), Tone.PAPER, Tone.ACCENT, 0.9)

    return Drawing(upper + between + lower, paint)


def _route(pen: Pen, source: Box, end: Box) -> None:
    (x, _), (to, _) = source.middle, end.middle
    bend = (end.y - source.bottom) * 0.62
    route = shapes.curve(
        (x, source.bottom), (x, source.bottom + bend), (to, end.y - bend), (to, end.y)
    )
    pen.shape(route, None, Tone.ACCENT, 0.7)
