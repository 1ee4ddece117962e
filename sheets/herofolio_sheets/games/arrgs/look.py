"""ARRGS looks cut from a d20: facets, hexagons and chamfered corners."""

from random import Random

from herofolio_assets.fonts import font_file
from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.emblems import emblem
from herofolio_sheets.drawing.pen import LEFT, TITLE_HEIGHT, Look, Pen
from herofolio_sheets.drawing.shapes import Box, Outline
from herofolio_sheets.drawing.styles import Face, Style, Tone
from herofolio_sheets.games.arrgs.gem import AbilityGem, hexagon, paint_gem

_DISPLAY = Face(font_file("fontpkg_chakra_petch", "ChakraPetch-Bold.ttf"))


def _cut(box: Box, top_left: float, bottom_right: float) -> Outline:
    return shapes.polygon(
        (box.x, box.y + top_left),
        (box.x + top_left, box.y),
        (box.right, box.y),
        (box.right, box.bottom - bottom_right),
        (box.right - bottom_right, box.bottom),
        (box.x, box.bottom),
    )


def _banner(pen: Pen, box: Box) -> None:
    outline, high = _cut(box, box.height / 4, box.height / 4), box.height
    pen.shape(outline, Tone.ACCENT, None, 0.9)
    start = max(box.width * 0.45, high * 4)
    with pen.within(outline):
        _facets(pen, box.part(start, box.width - start))
    pen.shape(outline, None, Tone.ACCENT, 0.9)
    emblem(pen, shapes.square((box.x + high * 0.66, box.middle[1]), high * 0.76), Tone.ON_ACCENT)
    words = box.part(high * 1.2, high * 2.5)
    pen.fit(pen.game.title, words, Style(_DISPLAY, high * 0.62, Tone.ON_ACCENT), LEFT)


def _facets(pen: Pen, box: Box) -> None:
    scatter, high = Random(20), box.height / 3
    half = high * 0.577
    count = int(box.width / half) + 2
    for across in range(count):
        for down in range(3):
            if scatter.random() > 0.12 + across / count:
                continue
            x, top, bottom = box.x + across * half, box.y + down * high, box.y + (down + 1) * high
            tip, base = (top, bottom) if (across + down) % 2 else (bottom, top)
            tone = scatter.choice((Tone.SOFT, Tone.SOFT, Tone.TINT, Tone.ACCENT))
            facet = shapes.polygon((x, tip), (x + half, base), (x - half, base))
            pen.shape(
                facet, tone, Tone.SOFT if pen.ink_saver or tone is Tone.ACCENT else Tone.ACCENT, 0.5
            )


def _panel(pen: Pen, box: Box, title: str) -> float:
    head = box.band(0, TITLE_HEIGHT - 1)
    pen.shape(_cut(head, 6, 0), Tone.TINT)
    pen.underline(head, Tone.ACCENT, 0.9)
    pen.shape(_cut(box, 6, 5), None, Tone.ACCENT, 0.55)
    return pen.fit(title, head.part(8, box.width - 14), Style(_DISPLAY, 10.5, Tone.ACCENT), LEFT)


def _tile(pen: Pen, box: Box, strong: bool) -> None:
    pen.shape(
        _cut(box, 6, 6), Tone.TINT if strong else Tone.PAPER, Tone.ACCENT, 1.1 if strong else 0.55
    )


LOOK = Look(
    _DISPLAY,
    _DISPLAY,
    _banner,
    _panel,
    _tile,
    tick=hexagon,
    frame=lambda box: _cut(box, 10, 10),
    solid_ticks=True,
    settings={AbilityGem: paint_gem},
)
