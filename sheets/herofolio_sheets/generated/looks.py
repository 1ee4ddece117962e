"""The looks that a game file can choose: a plain one, and those of the built-in games."""

from importlib import import_module

from herofolio_assets.fonts import font_file
from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.emblems import emblem
from herofolio_sheets.drawing.pen import LEFT, TITLE_HEIGHT, Look, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import SEMIBOLD, Face, Style, Tone

_DISPLAY = Face(font_file("fontpkg_alegreya_sans", "AlegreyaSans-ExtraBold.ttf"))
_BORROWED_FROM = {
    "map": "arium",
    "comic": "adventurers",
    "herbal": "arkanthia",
    "stars": "ars_memoria",
    "steel": "arrgs",
}


def look_called(name: str) -> Look:
    """Only the one that is chosen is loaded."""
    if name not in _BORROWED_FROM:
        return _PLAIN
    look: Look = import_module(f"herofolio_sheets.games.{_BORROWED_FROM[name]}.look").LOOK
    return look


def _banner(pen: Pen, box: Box) -> None:
    """Rings spread from the right end, as from a stone in a pond, and stop at the title."""
    outline, high = shapes.rounded(box, 4), box.height
    pen.shape(outline, Tone.ACCENT, None, 0.9)
    emblem(pen, shapes.square((box.x + high * 0.56, box.middle[1]), high * 0.66), Tone.ON_ACCENT)
    words = box.part(high * 1.1, box.width - high * 1.5).moved(0, -high * 0.03)
    end = pen.fit(pen.game.title, words, Style(_DISPLAY, high * 0.52, Tone.ON_ACCENT), LEFT)
    rings = min(int((box.right - high * 0.9 - end) / (high * 0.3)), 7)
    with pen.within(outline):
        for ring in range(1, rings + 1) if rings > 2 else ():
            circle = shapes.circle((box.right - high * 0.7, box.bottom), high * 0.3 * ring)
            pen.shape(circle, None, Tone.SOFT, 1.1 - ring * 0.13)


def _panel(pen: Pen, box: Box, title: str) -> float:
    head = box.band(0, TITLE_HEIGHT - 2)
    pen.shape(shapes.rounded(head, 3), Tone.TINT, None, 0.4)
    pen.shape(shapes.rounded(box, 3), None, Tone.SOFT, 0.7)
    return pen.fit(title, head.part(6, box.width - 12), Style(_DISPLAY, 11.5, Tone.ACCENT), LEFT)


def _tile(pen: Pen, box: Box, strong: bool) -> None:
    ground, edge = (Tone.TINT, Tone.ACCENT) if strong else (Tone.PAPER, Tone.SOFT)
    pen.shape(shapes.rounded(box, 4), ground, edge, 1 if strong else 0.7)


_PLAIN = Look(
    _DISPLAY,
    SEMIBOLD,
    _banner,
    _panel,
    _tile,
    tick=lambda box: shapes.circle(box.middle, box.width / 2),
    frame=lambda box: shapes.rounded(box, 4),
    solid_ticks=True,
)
