"""The ornament of Arium's attributes: a route from each primary one to those that it feeds."""

from herofolio_rules.games.arium.book import DERIVED, PRIMARY
from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import Tone
from herofolio_sheets.nodes.figures import FigureGroup
from herofolio_sheets.pdf.layout.tiles import paint_figure

# In this order the routes cross least.
DERIVED_ORDER = ("defense", "awareness", "offense", "personality", "stamina", "willpower")


class AttributeRoutes(FigureGroup):
    """The primary attributes, and then the derived ones in `DERIVED_ORDER`."""


def paint_routes(group: FigureGroup, pen: Pen, box: Box) -> None:
    """Draw the two rows of attributes, and the routes between them."""
    upper, lower, gap = group.figures[0].height, group.figures[-1].height, 4 if pen.small else 7
    tops = dict(zip(PRIMARY, box.band(0, upper).across(4, gap * 2), strict=True))
    low_band = box.band(group.height - lower, lower)
    lows = dict(zip(DERIVED_ORDER, low_band.across(6, gap), strict=True))
    for figure, place in zip(group.figures, [*tops.values(), *lows.values()], strict=True):
        paint_figure(figure, pen, place)
    for key, place in lows.items():
        for source in DERIVED[key]:
            _route(pen, tops[source], place)
    for place in tops.values():
        pen.shape(shapes.circle((place.middle[0], place.bottom), 2.6), Tone.ACCENT)
    for place in lows.values():
        pen.shape(shapes.circle((place.middle[0], place.y), 2), Tone.PAPER, Tone.ACCENT, 0.9)


def _route(pen: Pen, source: Box, end: Box) -> None:
    (x, _), (to, _) = source.middle, end.middle
    bend = (end.y - source.bottom) * 0.62
    route = shapes.curve(
        (x, source.bottom), (x, source.bottom + bend), (to, end.y - bend), (to, end.y)
    )
    pen.shape(route, None, Tone.ACCENT, 0.7)
