"""Faces, tones and the few styles of text that every sheet shares."""

import re
from dataclasses import replace
from enum import Enum, auto
from functools import cache, cached_property
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from herofolio_assets import fonts
from herofolio_rules.records import record, unique

SMALLEST = 7.0
LARGEST_NUMBER = 30
# The least height of a line to write on: 0.22 in.
LINE = 16.0

# Latin, Greek, Cyrillic and punctuation, which need no shaping.
_UNSHAPED = re.compile(
    "[ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u20cf\u2100-\u2bff]"
)


class Tone(Enum):
    INK = auto()
    MUTED = auto()
    # For what a pencil will write over.
    FAINT = auto()
    RULE = auto()
    ACCENT = auto()
    SOFT = auto()
    TINT = auto()
    PAPER = auto()
    ON_ACCENT = auto()


@cache
def _registered(file: Path) -> TTFont:
    """Two games may share a face, and a PDF can hold only one font of each name."""
    font = TTFont(file.stem, str(file))
    pdfmetrics.registerFont(font)
    return font


@unique
class Face:
    file: Path

    @cached_property
    def font(self) -> TTFont:
        return _registered(self.file)

    @cached_property
    def widths(self) -> dict[str, float]:
        """Each character that it can set as it is, with its width in ems."""
        widths = self.font.face.charWidths
        unshaped = _UNSHAPED.findall("".join(map(chr, widths)))
        return {character: widths[ord(character)] / 1000 for character in unshaped}

    def sets(self, text: str) -> bool:
        return self.widths.keys() >= set(text)


REGULAR, SEMIBOLD = Face(fonts.REGULAR), Face(fonts.SEMIBOLD)


@record
class Style:
    face: Face
    size: float
    tone: Tone = Tone.INK

    @property
    def leading(self) -> float:
        return self.size * 1.24

    def sized(self, size: float) -> "Style":
        return replace(self, size=size)

    def toned(self, tone: Tone) -> "Style":
        return replace(self, tone=tone)


# The player's own words are never under 9 pt.
PLAYER = Style(REGULAR, 9)
PLAYER_NAME = Style(SEMIBOLD, 9)
PLAYER_ASIDE = Style(REGULAR, 9, Tone.MUTED)
NUMBER = Style(SEMIBOLD, 10.5)
LABEL = Style(SEMIBOLD, 8.5)
CAPTION = Style(SEMIBOLD, 7, Tone.ACCENT)
SMALL_PRINT = Style(REGULAR, SMALLEST, Tone.MUTED)
PROSE = Style(REGULAR, 7.6)
