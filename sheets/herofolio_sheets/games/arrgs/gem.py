"""The ornament of an ARRGS ability: its score in a gem, beside what it adds to checks."""

from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import LEFT, Pen
from herofolio_sheets.drawing.shapes import Box, Outline
from herofolio_sheets.drawing.styles import NUMBER, SMALL_PRINT, Style, Tone
from herofolio_sheets.nodes.figures import FigureGroup
from herofolio_sheets.pdf.layout.tiles import large


class AbilityGem(FigureGroup):
    """An ability's score, and then its check modifier."""


def hexagon(box: Box) -> Outline:
    """Return the outline of a gem, centred in `box`."""
    return shapes.polygon(*shapes.around(box.middle, [box.width * 0.58] * 6))


def paint_gem(group: FigureGroup, pen: Pen, box: Box) -> None:
    """Draw an ability's name, its score in a gem, and its check modifier beside that."""
    score, check = group.figures
    title = Style(pen.look.display, 11, Tone.ACCENT)
    if pen.small:
        pen.fit(score.label, box.band(0, 12), title)
        box, beside = box.band(14, 42), box.band(24, 24).part(43, box.width - 46)
    else:
        pen.fit(score.label, box.band(2, 13).part(48, box.width - 48), title, LEFT)
        beside = box.band(18, 24).part(48, 36)
    gem = shapes.square((box.x + 21, box.middle[1]), 37)
    pen.shape(hexagon(gem), Tone.TINT, Tone.ACCENT, 1.1)
    large(pen, score.slot, gem.inset(4, 6))
    pen.underline(beside.band(0, 16), Tone.SOFT)
    pen.number(check.slot, beside.band(0, 16), NUMBER.sized(12))
    pen.fit("to checks", beside.band(17, 8), SMALL_PRINT)
