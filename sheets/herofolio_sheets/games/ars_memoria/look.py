"""Ars Memoria looks like a star atlas: a night sky, engraved plates and diamond marks."""

from random import Random

from herofolio_assets.fonts import font_file
from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.emblems import emblem
from herofolio_sheets.drawing.pen import LEFT, TITLE_HEIGHT, Look, Pen
from herofolio_sheets.drawing.shapes import Box, Outline
from herofolio_sheets.drawing.styles import Face, Style, Tone
from herofolio_sheets.games.ars_memoria.constellation import AttributeStars, paint_constellation

_DISPLAY = Face(font_file("fontpkg_marcellus", "Marcellus-Regular.ttf"))
# The display face's 0 is a thin circle, which reads as an empty star.
_NUMERALS = Face(font_file("fontpkg_cardo", "Cardo-Bold.ttf"))
# Two constellations of our own, as shares of the sky's width and height.
_FIGURES = (
    ((0.04, 0.66), (0.13, 0.34), (0.24, 0.44), (0.3, 0.74), (0.42, 0.58), (0.24, 0.44)),
    ((0.55, 0.3), (0.63, 0.68), (0.74, 0.48), (0.85, 0.72), (0.94, 0.34), (0.74, 0.48)),
)


def _plate(box: Box, radius: float = 5) -> Outline:
    return shapes.rounded(box, radius, inward=True)


def _banner(pen: Pen, box: Box) -> None:
    high = box.height
    pen.shape(_plate(box, 6), Tone.ACCENT, None, 0.9)
    pen.shape(_plate(box.inset(2.5), 5), None, Tone.SOFT, 0.4)
    emblem(pen, shapes.square((box.x + high * 0.66, box.middle[1]), high * 0.72), Tone.ON_ACCENT)
    words = box.part(high * 1.2, box.width / 2)
    end = pen.fit(pen.game.title, words, Style(_DISPLAY, high * 0.52, Tone.ON_ACCENT), LEFT)
    _sky(pen, Box(end + 14, box.y + 4, box.right - end - 24, high - 8))


def _sky(pen: Pen, box: Box) -> None:
    scatter = Random(7)
    for _ in range(int(box.width / 4)):
        spot = (
            box.x + scatter.random() * box.width,
            box.y + 1 + scatter.random() * (box.height - 2),
        )
        pen.shape(shapes.circle(spot, 0.25 + scatter.random() ** 3 * 0.6), Tone.SOFT, None, 0.3)
    # A narrow sky has room for only one of them.
    is_narrow = box.width < 5 * box.height
    across = box.width * 2.1 if is_narrow else box.width
    for figure in _FIGURES[:1] if is_narrow else _FIGURES:
        stars = [(box.x + x * across, box.y + y * box.height) for x, y in figure]
        pen.line(*stars, tone=Tone.SOFT, weight=0.5)
        for index, spot in enumerate(stars[:-1]):
            size = box.height * (0.17 if index == 2 else 0.1)
            pen.shape(shapes.star(spot, size), Tone.ON_ACCENT, None, 0.5)


def _panel(pen: Pen, box: Box, title: str) -> float:
    pen.shape(_plate(box, 4), None, Tone.ACCENT, 0.55)
    head = box.band(1, TITLE_HEIGHT - 1)
    end = pen.fit(title, head.part(9, box.width - 30), Style(_DISPLAY, 12, Tone.ACCENT), LEFT)
    pen.shape(shapes.star((end + 7, head.middle[1]), 3.2), Tone.SOFT, None, 0.4)
    return end + 8


def _tile(pen: Pen, box: Box, strong: bool) -> None:
    pen.shape(
        _plate(box), Tone.TINT if strong else Tone.PAPER, Tone.ACCENT, 0.8 if strong else 0.55
    )
    if strong:
        pen.shape(_plate(box.inset(1.8), 4.4), None, Tone.SOFT, 0.35)


LOOK = Look(
    _DISPLAY,
    _NUMERALS,
    _banner,
    _panel,
    _tile,
    tick=lambda box: shapes.polygon(*shapes.around(box.middle, [box.width * 0.58] * 4)),
    frame=lambda box: _plate(box, 6),
    solid_ticks=True,
    settings={AttributeStars: paint_constellation},
)
