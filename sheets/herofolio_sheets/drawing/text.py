"""Measuring and wrapping text. All that the player wrote comes through here, never as markup."""

import string
from collections.abc import Iterator
from functools import lru_cache

from unicode_segmentation_rs import line_break_units

from herofolio_sheets.drawing.clusters import clusters
from herofolio_sheets.drawing.styles import REGULAR, SEMIBOLD, Face, Style

_INSIDE_WORDS = frozenset(string.punctuation + "‐–")


def plain_face(text: str, face: Face) -> Face | None:
    """`face`, or else the text face, if either can set all of `text` without shaping."""
    if face.sets(text):
        return face
    return SEMIBOLD if face is not REGULAR and SEMIBOLD.sets(text) else None


def width_of(text: str, style: Style) -> float:
    return _ems(text, style.face) * style.size


@lru_cache(maxsize=4096)
def _ems(text: str, face: Face) -> float:
    if plain := plain_face(text, face):
        return sum(map(plain.widths.__getitem__, text))
    from herofolio_sheets.drawing.shaping import shape

    return sum(run.width for run in shape(text, face))


def one_style_for(text: str, style: Style) -> Style:
    """The style for all of `text`, so that a name doesn't change face from line to line."""
    if style.face in (REGULAR, SEMIBOLD) or style.face.sets(text.replace("\n", "")):
        return style
    return Style(SEMIBOLD, style.size, style.tone)


def wrap(text: str, style: Style, width: float, indent: float = 0) -> list[str]:
    """Lines keep their trailing spaces and breaks, so that together they are the text again."""
    lines, line, used = [], "", indent
    space = width_of(" ", style)
    for piece, size in _pieces(text, style, width):
        shown = piece.rstrip(" \n")
        if shown and used and used + size > width:
            lines.append(line)
            line, used = "", 0
        line += piece
        used += size + space * piece.count(" ", len(shown))
        if piece.endswith("\n"):
            lines.append(line)
            line, used = "", 0
    return [*lines, line] if line else lines


def _pieces(text: str, style: Style, width: float) -> Iterator[tuple[str, float]]:
    """The parts of `text` that stay whole, each with its width before any trailing space.

    A word stays whole if a line can hold it. If not, it breaks where Unicode allows, such as after
    a hyphen or a slash, and between clusters only where that isn't enough.
    """
    for word in _words(text):
        size = width_of(word.rstrip(" \n"), style)
        if size <= width:
            yield word, size
            continue
        for unit in line_break_units(word):
            fits = width_of(unit.rstrip(" \n"), style) <= width
            for piece in [unit] if fits else clusters(unit):
                yield piece, width_of(piece.rstrip(" \n"), style)


def _words(text: str) -> Iterator[str]:
    """Unicode's units, with half-elf and 1d6/round joined again so that a search finds them."""
    word = ""
    for unit in line_break_units(text):
        word += unit
        if unit[-1] not in _INSIDE_WORDS:
            yield word
            word = ""
    if word:
        yield word


def elided(text: str, style: Style, width: float) -> str:
    """Cut `text` short to fit `width`. Use it only where the whole text stands elsewhere."""
    lines = wrap(text[:200], style, width - style.size)
    return text if len(lines) < 2 and len(text) <= 200 else lines[0].rstrip() + "…"
