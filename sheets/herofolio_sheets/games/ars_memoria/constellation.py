"""The ornament of an Ars Memoria attribute: a small constellation of it and its two stats."""

from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import LEFT, Pen
from herofolio_sheets.drawing.shapes import Box, Point
from herofolio_sheets.drawing.styles import LABEL, SMALL_PRINT, Style, Tone
from herofolio_sheets.nodes.figures import FigureGroup
from herofolio_sheets.nodes.slots import Slot

_NAME_WIDTH = 46


class AttributeStars(FigureGroup):
    """Three figures, drawn as stars: an attribute, and then its two stats."""


def paint_constellation(group: FigureGroup, pen: Pen, box: Box) -> None:
    """Draw the attribute as a large star, joined to a smaller one for each stat."""
    attribute, *stats = group.figures
    big, small = box.height * 0.26, box.height * 0.21
    top = (box.middle[0], box.y + 16.5 + big)
    spread = min(box.width * 0.3, box.width / 2 - _NAME_WIDTH / 2)
    spots = [(top[0] + side * spread, box.bottom - 11 - small) for side in (-1, 1)]
    pen.line(spots[0], top, spots[1], tone=Tone.ACCENT, weight=0.6)
    end = pen.fit(attribute.label, box.band(0, 12), Style(pen.look.display, 12.5, Tone.ACCENT))
    pen.shape(shapes.circle(top, big + 2.2), Tone.PAPER, Tone.SOFT, 0.4)
    for ray in shapes.around(top, [big + 2.2] * 12):
        pen.shape(shapes.circle(ray, 0.7), Tone.ACCENT, None, 0.4)
    _orb(pen, top, big, attribute.slot, Tone.TINT)
    for stat, spot in zip(stats, spots, strict=True):
        name = Box(spot[0] - _NAME_WIDTH / 2, box.bottom - 10, _NAME_WIDTH, 10)
        pen.fit(stat.label, name, LABEL.sized(8))
        _orb(pen, spot, small, stat.slot, Tone.PAPER)
    pen.fit(attribute.hint, Box(end + 4, box.y + 2, box.right - end - 4, 12), SMALL_PRINT, LEFT)


def _orb(pen: Pen, middle: Point, radius: float, slot: Slot, ground: Tone) -> None:
    pen.shape(shapes.circle(middle, radius), ground, Tone.ACCENT, 0.9)
    pen.large_number(slot, shapes.square(middle, radius * 1.4))
