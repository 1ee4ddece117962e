"""Text that the sheet's own faces can't set as it is: other scripts, shaped and put in order."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import uharfbuzz as hb
from bidi import algorithm as bidi

from herofolio_assets import fonts
from herofolio_sheets.kit.styles import REGULAR, SEMIBOLD, Face
from herofolio_sheets.kit.text import clusters

EM = 1000
_KNOWN_DIRECTIONS = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "WS", "ON"}


@dataclass(frozen=True, slots=True)
class Glyph:
    """In thousandths of an em. `text` is empty on all but one glyph of a cluster."""

    font: hb.Font
    number: int
    text: str
    advance: int
    across: int
    up: int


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
    placed = _in_visual_order(list(clusters(text)))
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


def _in_visual_order(pieces: list[str]) -> list[tuple[str, bool]]:
    """Each cluster, and whether it reads from right to left."""
    stand_ins = "".join(
        piece[0] if unicodedata.bidirectional(piece[0]) in _KNOWN_DIRECTIONS else "?"
        for piece in pieces
    )
    storage = bidi.get_empty_storage()
    storage["base_level"] = level = bidi.get_base_level(stand_ins)
    storage["base_dir"] = "LR"[level]
    bidi.get_embedding_levels(stand_ins, storage)
    for entry, piece in zip(storage["chars"], pieces, strict=True):
        entry["cluster"] = piece
    bidi.explicit_embed_and_overrides(storage)
    bidi.resolve_weak_types(storage)
    bidi.resolve_neutral_types(storage, False)
    bidi.resolve_implicit_levels(storage, False)
    bidi.reorder_resolved_levels(storage, False)
    return [(entry["cluster"], entry["level"] % 2 == 1) for entry in storage["chars"]]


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
    unspent = {a: text[a:b] for a, b in zip(starts, [*starts[1:], len(text)], strict=True)}
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        words = unspent.pop(info.cluster, "")
        yield Glyph(font, info.codepoint, words, at.x_advance, at.x_offset, at.y_offset)


def uncovered(run: Run) -> set[str]:
    """The characters that came out as an empty box."""
    if all(glyph.number for glyph in run.glyphs):
        return set()
    return {c for c in _seen(run.text) if not run.glyphs[0].font.get_nominal_glyph(ord(c))}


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
