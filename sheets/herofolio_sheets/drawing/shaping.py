"""Text that the sheet's own faces can't set as it is: other scripts, shaped and put in order."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import uharfbuzz as hb

from herofolio_assets import fonts
from herofolio_rules.records import record
from herofolio_sheets.drawing.clusters import clusters
from herofolio_sheets.drawing.direction import in_visual_order
from herofolio_sheets.drawing.outlines import Tracer
from herofolio_sheets.drawing.styles import REGULAR, SEMIBOLD, Face
from herofolio_sheets.drawing.system_fonts import system_fonts

EM = 1000
# Joiners, variation selectors, and the tags that spell the flag of Wales.
_NEEDS_NO_GLYPH = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")


@record
class Glyph:
    """All that shaping made of one cluster, as one drawing, so that a copy gives `text` back."""

    font: hb.Font
    text: str
    # In thousandths of an em, as are the offsets.
    advance: int
    # The font's own glyphs: each one's number, and its offsets across and up.
    parts: tuple[tuple[int, int, int], ...]


@record
class Run:
    """Either `glyphs`, or `text` that `face` can set as it is. `width` is in ems."""

    text: str
    width: float
    face: Face | None = None
    glyphs: tuple[Glyph, ...] = ()


@lru_cache(maxsize=1024)
def shape(text: str, face: Face) -> tuple[Run, ...]:
    """One line, from left to right."""
    face = face if face is REGULAR else SEMIBOLD
    runs = []
    placed = in_visual_order(clusters(text))
    for (backward, font, _), group in groupby(
        placed, lambda pair: (pair[1], _font_for(pair[0], face), _script(pair[0]))
    ):
        pieces = [cluster for cluster, _ in group]
        logical = "".join(reversed(pieces) if backward else pieces)
        if not backward and face.sets(logical):
            runs.append(Run(logical, sum(map(face.widths.__getitem__, logical)), face))
        else:
            glyphs = tuple(_glyphs(logical, font, backward))
            runs.append(Run(logical, sum(g.advance for g in glyphs) / EM, None, glyphs))
    return tuple(runs)


def _script(cluster: str) -> str:
    """Near enough to part two scripts that one font holds: a letter's name starts with it."""
    return "" if cluster.isascii() else unicodedata.name(cluster[0], "").partition(" ")[0]


def _shaped(text: str, font: hb.Font, backward: bool = False) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.direction = "rtl" if backward else "ltr"
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    return buffer


def _glyphs(text: str, font: hb.Font, backward: bool) -> Iterator[Glyph]:
    buffer = _shaped(text, font, backward)
    starts = sorted({info.cluster for info in buffer.glyph_infos})
    texts = {a: text[a:b] for a, b in zip(starts, [*starts[1:], len(text)], strict=True)}
    shaped = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    for start, group in groupby(shaped, lambda pair: pair[0].cluster):
        parts, across = [], 0
        for info, at in group:
            parts.append((info.codepoint, across + at.x_offset, at.y_offset))
            across += at.x_advance
        # A reader turns a backward line round letter by letter, within a ligature too.
        yield Glyph(font, texts[start][:: -1 if backward else 1], across, tuple(parts))


def uncovered(glyph: Glyph) -> set[str]:
    """The characters that came out as an empty box."""
    if all(number for number, _, _ in glyph.parts):
        return set()
    return {c for c in _seen(glyph.text) if not glyph.font.get_nominal_glyph(ord(c))}


def _seen(text: str) -> str:
    return _NEEDS_NO_GLYPH.sub("", text)


@lru_cache(maxsize=4096)
def _font_for(cluster: str, face: Face) -> hb.Font:
    """The first font that draws all of `cluster`, or else its first character, or else a box."""
    bold = face is not REGULAR
    for file in _chain(face):
        if _draws(_font(file, bold), cluster):
            return _font(file, bold)
    return _font_for(cluster[0], face) if len(cluster) > 1 else _font(face.file, bold)


def _draws(font: hb.Font, cluster: str) -> bool:
    seen = _seen(cluster)
    if not all(font.get_nominal_glyph(ord(character)) for character in seen):
        return False
    if not seen.strip():
        return True
    # A colour font may have only pictures or layers of paint, and no outline that we could print.
    return any(_has_outline(font, info.codepoint) for info in _shaped(cluster, font).glyph_infos)


def _has_outline(font: hb.Font, glyph: int) -> bool:
    """By tracing it, since a font gives the extents of a painted glyph too."""
    tracer = Tracer()
    font.draw_glyph_with_pen(glyph, tracer)
    return len(set(tracer.points)) > 2


def _chain(face: Face) -> Iterator[Path]:
    yield face.file
    yield from fonts.other_scripts()
    yield from system_fonts()


@cache
def _font(file: Path, bold: bool) -> hb.Font:
    try:
        blob = hb.Blob.from_file_path(file)
    except hb.HarfBuzzError:  # A font that can't be read is one that has no characters.
        blob = hb.Blob(b"")
    font = hb.Font(hb.Face(blob))
    font.scale = (EM, EM)
    font.set_variations({"wght": 600 if bold else 400})
    return font
