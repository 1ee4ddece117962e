"""Arkanthia looks like an old herbal: a book face, vines, open panels and leaf-shaped boxes."""

import math

from herofolio_assets.fonts import font_file
from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.emblems import emblem
from herofolio_sheets.drawing.pen import LEFT, TITLE_HEIGHT, Look, Pen
from herofolio_sheets.drawing.shapes import Box, Outline, Point
from herofolio_sheets.drawing.styles import Face, Style, Tone
from herofolio_sheets.drawing.text import width_of

_DISPLAY = Face(font_file("fontpkg_cardo", "Cardo-Bold.ttf"))


def _leaf(base: Point, angle: float, length: float) -> Outline:
    def at(along: float, aside: float) -> Point:
        cos, sin = math.cos(angle) * length, math.sin(angle) * length
        return base[0] + along * cos - aside * sin, base[1] + along * sin + aside * cos

    return (
        shapes.curve(
            base, at(0.1, 0.42), at(0.7, 0.3), at(1, 0), at(0.7, -0.3), at(0.1, -0.42), base
        )
        + "h "
    )


def _vine(pen: Pen, start: Point, length: float, high: float) -> None:
    """It grows to the left when `length` is negative."""
    way, waves = math.copysign(1, length), max(round(abs(length) / high / 1.5), 1)

    def at(share: float) -> Point:
        sway = math.sin(share * waves * math.tau) * high * 0.1 * (1 - share / 2)
        return start[0] + share * length, start[1] + sway

    pen.line(*(at(step / 60) for step in range(61)), tone=Tone.ACCENT, weight=0.8)
    count = waves * 6
    for index in range(count):
        share, side = (index + 0.4) / count, 1 if index % 2 else -1
        angle = math.atan2(side * 0.9, way)
        leaf = _leaf(at(share), angle, high * (0.36 - 0.14 * share))
        pen.shape(leaf, Tone.SOFT if index % 3 == 1 else Tone.ACCENT, None, 0.4)
    pen.shape(_leaf(at(1), math.atan2(0, way), high * 0.22), Tone.ACCENT, None, 0.4)


def _banner(pen: Pen, box: Box) -> None:
    high = box.height - 6
    for edge, inward in ((box.y, 1), (box.bottom, -1)):
        for step, weight in ((0.5, 1.3), (3, 0.4)):
            y = edge + step * inward
            pen.line((box.x, y), (box.right, y), tone=Tone.ACCENT, weight=weight)
    style = Style(_DISPLAY, high * 0.66, Tone.ACCENT)
    mark = high * 0.74
    # A game file that borrows this look may have a long title.
    whole = min(width_of(pen.game.title, style) + mark * 1.25, box.width - high * 3)
    left, (_, middle) = box.middle[0] - whole / 2, box.middle
    emblem(pen, Box(left, middle - mark / 2, mark, mark))
    pen.fit(
        pen.game.title, Box(left + mark * 1.25, box.y, whole - mark * 1.2, box.height), style, LEFT
    )
    reach = left - box.x - high * 0.55
    _vine(pen, (left - high * 0.25, middle), -reach, high)
    _vine(pen, (left + whole + high * 0.25, middle), reach, high)


def _panel(pen: Pen, box: Box, title: str) -> float:
    head = box.band(0, TITLE_HEIGHT - 1)
    pen.shape(_leaf((box.x + 1, head.bottom - 3.5), -0.75, 11), Tone.ACCENT, None, 0.5)
    pen.underline(head, Tone.ACCENT, 0.9)
    return pen.fit(title, head.part(13, box.width - 15), Style(_DISPLAY, 12.5, Tone.ACCENT), LEFT)


def _leaf_shaped(box: Box) -> Outline:
    return shapes.rounded(box, min(13, box.height / 3.6), 1.5)


def _tile(pen: Pen, box: Box, strong: bool) -> None:
    pen.shape(
        _leaf_shaped(box), Tone.TINT if strong else Tone.PAPER, Tone.ACCENT, 1 if strong else 0.55
    )


LOOK = Look(
    _DISPLAY,
    _DISPLAY,
    _banner,
    _panel,
    _tile,
    tick=lambda box: shapes.rounded(box, box.width / 2, box.width / 8),
    frame=_leaf_shaped,
)
