"""Measuring and wrapping text. All that the player wrote comes through here, never as markup."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from herofolio_sheets.kit.styles import REGULAR, SEMIBOLD, Face, Style

_BREAKS = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_SPACES = re.compile(r"[^\S\n]")
# Soft hyphens and direction marks, which have no shape of their own.
_UNSEEN = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_WORDS = re.compile(r"[^ \n]* *\n?")
_JOINERS = "\u200c\u200d"


def clean(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", _UNSEEN.sub("", _SPACES.sub(" ", _BREAKS.sub("\n", text))))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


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
    from herofolio_sheets.kit.shaping import shape

    return sum(run.width for run in shape(text, face))


def settled(text: str, style: Style) -> Style:
    """The style for all of `text`, so that a name doesn't change face from line to line."""
    if style.face in (REGULAR, SEMIBOLD) or style.face.sets(text.replace("\n", "")):
        return style
    return Style(SEMIBOLD, style.size, style.tone)


def clusters(text: str) -> Iterator[str]:
    """Each character with the marks and joiners that belong to it."""
    start = 0
    for index, character in enumerate(text):
        if index and character not in _JOINERS and unicodedata.category(character)[0] != "M":
            yield text[start:index]
            start = index
    if text:
        yield text[start:]


def wrap(text: str, style: Style, width: float, indent: float = 0) -> list[str]:
    """Lines keep their trailing spaces and breaks, so that together they are the text again."""
    lines, line, used = [], "", indent
    space = width_of(" ", style)
    for piece in _WORDS.findall(text):
        word = piece.rstrip(" \n")
        whole = width_of(word, style)
        for part in [word] if whole <= width else clusters(word):
            size = whole if part is word else width_of(part, style)
            if part and used and used + size > width:
                lines.append(line)
                line, used = "", 0
            line, used = line + part, used + size
        line, used = line + piece[len(word) :], used + space * piece.count(" ")
        if piece.endswith("\n"):
            lines.append(line)
            line, used = "", 0
    return [*lines, line] if line else lines


def elided(text: str, style: Style, width: float) -> str:
    """For a second mention only: the whole of it stands elsewhere."""
    lines = wrap(text[:200], style, width - style.size)
    return text if len(lines) < 2 and len(text) <= 200 else lines[0].rstrip() + "…"
