"""Adventurers! looks like a pulp comic: slanted captions, halftone dots and hard shadows."""

from herofolio_assets.fonts import font_file
from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.emblems import emblem
from herofolio_sheets.drawing.pen import LEFT, TITLE_HEIGHT, Look, Pen
from herofolio_sheets.drawing.shapes import Box, Outline
from herofolio_sheets.drawing.styles import Face, Style, Tone
from herofolio_sheets.drawing.text import width_of

_DISPLAY = Face(font_file("fontpkg_kanit", "Kanit-BoldItalic.ttf"))
_SLANT = 0.24
_SHADOW = 2.0
_HALFTONE_ROWS = 11


def _slanted(box: Box, upright_left: bool = False) -> Outline:
    lean = box.height * _SLANT
    top = box.x if upright_left else box.x + lean
    return shapes.polygon(
        (top, box.y), (box.right, box.y), (box.right - lean, box.bottom), (box.x, box.bottom)
    )


def _banner(pen: Pen, box: Box) -> None:
    face = Box(box.x, box.y, box.width - 3, box.height - 3)
    outline, high = _slanted(face), face.height
    if not pen.ink_saver:
        pen.shape(_slanted(face.moved(3, 3)), Tone.INK)
    pen.shape(outline, Tone.ACCENT, Tone.INK, 1)
    with pen.within(outline):
        _halftone(pen, face.part(face.width * 0.56, face.width * 0.44), high / 5)
    emblem(pen, shapes.square((box.x + high * 0.74, face.middle[1]), high * 0.86), Tone.ON_ACCENT)
    words = face.part(high * 1.3, box.width / 2)
    pen.fit(pen.game.title, words, Style(_DISPLAY, high * 0.64, Tone.ON_ACCENT), LEFT)


def _halftone(pen: Pen, box: Box, pitch: float) -> None:
    """Fill `box` with slanting rows of dots, `pitch` apart, that grow from left to right."""
    count = int(box.width / pitch)
    rows = range(0, _HALFTONE_ROWS, 2 if pen.ink_saver else 1)
    dots = []
    for across in range(count + 2):
        radius = pitch * (0.04 + 0.27 * across / count)
        for down in rows:
            stagger = 0.5 if down % 2 else 0
            x = box.x + (across + stagger - down * _SLANT / 2) * pitch
            dots.append(shapes.circle((x, box.y + down * pitch / 2), radius))
    pen.shape("".join(dots), Tone.SOFT, None, 0.3)


def _panel(pen: Pen, box: Box, title: str) -> float:
    style = Style(_DISPLAY, 10.5, Tone.ON_ACCENT)
    tab = Box(box.x, box.y, min(width_of(title, style) + 18, box.width), TITLE_HEIGHT - 2)
    pen.shape(_slanted(tab, upright_left=True), Tone.ACCENT)
    pen.shape(shapes.rectangle(box), None, Tone.INK, 0.9)
    pen.fit(title, tab.part(6, tab.width - 14), style, LEFT)
    return tab.right


def _tile(pen: Pen, box: Box, strong: bool) -> None:
    if strong and not pen.ink_saver:
        pen.shape(shapes.rectangle(box.moved(_SHADOW, _SHADOW)), Tone.INK)
    pen.shape(
        shapes.rectangle(box),
        Tone.TINT if strong else Tone.PAPER,
        Tone.INK,
        1.4 if strong and pen.ink_saver else 0.9,  # A heavier line stands in for the shadow.
    )


LOOK = Look(
    _DISPLAY, _DISPLAY, _banner, _panel, _tile, tick=shapes.rectangle, frame=shapes.rectangle
)
