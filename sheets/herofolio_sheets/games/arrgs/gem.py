"""The ornament of an ARRGS ability: its score in a gem, beside what it adds to checks."""

from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import LEFT, Pen
from herofolio_sheets.drawing.shapes import Box, Outline
from herofolio_sheets.drawing.styles import NUMBER, SMALL_PRINT, Style, Tone
from herofolio_sheets.nodes.figures import FigureGroup


class AbilityGem(FigureGroup):
    """An ability's score, and then its check modifier."""


def hexagon(box: Box) -> Outline:
    """Return the outline of a gem, centred in `box`."""
    return shapes.polygon(*shapes.around(box.middle, [box.width * 0.58] * 6))


def paint_gem(group: FigureGroup, pen: Pen, box: Box) -> None:
    """Draw an ability's name, its score in a gem, and its check modifier beside that."""
    score, check = group.figures
    side = box.height / 1.16
    gem = shapes.square((box.x + side * 0.52, box.middle[1]), side)
    pen.shape(hexagon(gem), Tone.TINT, Tone.ACCENT, 1.1)
    beside = box.part(side + 5, box.width - side - 5)
    pen.fit(score.label, beside.band(2, 13), Style(pen.look.display, 10.5, Tone.ACCENT), LEFT)
    pen.large_number(score.slot, gem.inset(3, 4))
    line = beside.band(15, 16)
    number = line.part(0, 20)
    if not check.slot.shown or check.slot.field:
        pen.shape(shapes.rounded(number.inset(0, 1), 2), Tone.TINT)
    pen.number(check.slot, number, NUMBER.sized(12))
    pen.fit("to checks", line.part(22, line.width - 22), SMALL_PRINT, LEFT)
