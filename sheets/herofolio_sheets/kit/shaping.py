"""Text that the sheet's own faces can't set as it is: other scripts, shaped and put in order."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import uharfbuzz as hb

from herofolio_assets import fonts
from herofolio_sheets.kit.direction import in_visual_order
from herofolio_sheets.kit.styles import REGULAR, SEMIBOLD, Face
from herofolio_sheets.kit.text import clusters

EM = 1000


@dataclass(frozen=True, slots=True)
class Glyph:
    """All that shaping made of one cluster, as one drawing, so that a copy gives `text` back."""

    font: hb.Font
    text: str
    # In thousandths of an em, as are the offsets.
    advance: int
    # The font's own glyphs: each one's number, and its offsets across and up.
    parts: tuple[tuple[int, int, int], ...]


@dataclass(frozen=True, slots=True)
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
    placed = in_visual_order(list(clusters(text)))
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


def _glyphs(text: str, font: hb.Font, backward: bool) -> Iterator[Glyph]:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.direction = "rtl" if backward else "ltr"
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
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


def _seen(text: str) -> list[str]:
    """Without joiners and variation selectors, which need no glyph."""
    return [c for c in text if c not in "\u200c\u200d" and not "\ufe00" <= c <= "\ufe0f"]


@lru_cache(maxsize=4096)
def _font_for(cluster: str, face: Face) -> hb.Font:
    bold, codes = face is not REGULAR, [ord(character) for character in _seen(cluster)]
    for file in _chain(face):
        font = _font(file, bold)
        glyphs = [font.get_nominal_glyph(code) for code in codes]
        # A font of coloured pictures has no outlines to print.
        if all(glyphs) and (not glyphs or cluster[0] == " " or _drawn(font, glyphs[0])):
            return font
    return _font(face.file, bold)


def _drawn(font: hb.Font, glyph: int) -> bool:
    extents = font.get_glyph_extents(glyph)
    return not font.face.has_color_png and bool(extents and extents.width)


def _chain(face: Face) -> Iterator[Path]:
    yield face.file
    yield from fonts.other_scripts()
    yield from _system_fonts()


@cache
def _system_fonts() -> list[Path]:
    from find_system_fonts_filename import get_system_fonts_filename

    def plainest_first(file: Path) -> tuple[bool, bool, str]:
        name = file.name.lower()
        styled = any(word in name for word in ("bold", "ital", "obli", "light", "thin", "black"))
        return styled, "sans" not in name, name

    # Apple's Last Resort claims every character, and draws a box for each.
    files = (Path(name) for name in get_system_fonts_filename() if "LastResort" not in name)
    return sorted((file for file in files if file.is_file()), key=plainest_first)


@cache
def _font(file: Path, bold: bool) -> hb.Font:
    font = hb.Font(hb.Face(hb.Blob.from_file_path(str(file))))
    font.scale = (EM, EM)
    font.set_variations({"wght": 600 if bold else 400})
    return font
