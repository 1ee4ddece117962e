"""Arium looks like an explorer's map: contour lines, map marks and soft corners."""

import math

from herofolio_assets.fonts import font_file
from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.emblems import emblem
from herofolio_sheets.drawing.pen import LEFT, TITLE_HEIGHT, Look, Pen
from herofolio_sheets.drawing.shapes import Box, Point
from herofolio_sheets.drawing.styles import SEMIBOLD, Face, Style, Tone
from herofolio_sheets.drawing.text import width_of
from herofolio_sheets.games.arium.marks import MARKS

_DISPLAY = Face(font_file("fontpkg_alegreya_sans", "AlegreyaSans-ExtraBold.ttf"))


def _banner(pen: Pen, box: Box) -> None:
    outline, high = shapes.rounded(box, 8), box.height
    pen.shape(outline, Tone.ACCENT, None, 0.9)
    title = Style(_DISPLAY, high * 0.52, Tone.ON_ACCENT)
    # The hill is as wide as the title leaves room for.
    free = box.width - high * 1.3 - width_of(pen.game.title, title)
    top = (box.right - min(high * 1.5, free * 0.3), box.y + high * 0.62)
    rings = min(int((top[0] - box.right + free) / (high * 0.42)), 9)
    with pen.within(outline):
        _hill(pen, top, high * 0.2, rings, 0.4)
    emblem(pen, shapes.square((box.x + high * 0.56, box.middle[1]), high * 0.76), Tone.ON_ACCENT)
    words = box.part(high * 1.12, box.width - high * 1.3).moved(0, -high * 0.03)
    pen.fit(pen.game.title, words, title, LEFT)


def _hill(pen: Pen, top: Point, step: float, rings: int, phase: float) -> None:
    """Contour lines around a cross at `top`. Two sine waves make each ring uneven."""
    for ring in range(1, rings + 1):
        angles = [math.tau * index / 14 for index in range(14)]
        reach = [
            step
            * ring
            * (1 + 0.17 * math.sin(3 * a + phase + ring * 0.16) + 0.09 * math.sin(5 * a))
            for a in angles
        ]
        points = [(top[0] + (x - top[0]) * 1.75, y) for x, y in shapes.around(top, reach)]
        pen.shape(shapes.loop(points), None, Tone.SOFT, 0.8 if ring % 3 == 0 else 0.35)
    for turn in (-1, 1):
        ends = ((top[0] + 2.4 * way, top[1] + 2.4 * way * turn) for way in (-1, 1))
        pen.line(*ends, tone=Tone.ON_ACCENT, weight=1.3)


def _panel(pen: Pen, box: Box, title: str) -> float:
    pen.shape(shapes.rounded(box, 6), None, Tone.SOFT, 0.7)
    head = box.band(0, TITLE_HEIGHT)
    pen.shape(shapes.star((box.x + 10.5, head.middle[1] + 1), 4.6), Tone.ACCENT, None, 0.5)
    words = head.part(18, box.width - 24).moved(0, 0.6)
    return pen.fit(title, words, Style(_DISPLAY, 12, Tone.ACCENT), LEFT)


def _tile(pen: Pen, box: Box, strong: bool) -> None:
    edge = Tone.ACCENT if strong else Tone.SOFT
    pen.shape(
        shapes.rounded(box, 7), Tone.TINT if strong else Tone.PAPER, edge, 1 if strong else 0.7
    )


LOOK = Look(
    _DISPLAY,
    SEMIBOLD,
    _banner,
    _panel,
    _tile,
    tick=lambda box: shapes.rounded(box, box.width * 0.28),
    frame=lambda box: shapes.rounded(box, 8),
    marks=MARKS,
)
