"""The one place where text becomes PDF operators."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from typing import TYPE_CHECKING

from reportlab.pdfgen.canvas import Canvas

from herofolio_sheets.drawing.objects import document
from herofolio_sheets.drawing.styles import Face, Style
from herofolio_sheets.drawing.text import plain_face

if TYPE_CHECKING:
    from herofolio_sheets.drawing.glyphs import ShapedFonts

_MOST_NAMED = 40


class Typesetter:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._shaped: ShapedFonts | None = None
        self._uncovered: set[str] = set()

    def line(self, text: str, style: Style, x: float, y: float, squeeze: float) -> str:
        """The operators that draw one line at a place. A `squeeze` under 1 narrows it."""
        start = f"BT {squeeze:.3f} 0 0 -1 {x:.2f} {y:.2f} Tm"
        face = plain_face(text, style.face)
        shown = self._plain(text, face, style.size) if face else self._shape(text, style)
        return " ".join((start, *shown, "ET"))

    def finish(self) -> list[str]:
        """Write the fonts into the PDF, and return a warning about what no font had."""
        if self._shaped:
            self._shaped.finish()
        if not self._uncovered:
            return []
        names = [_named(character) for character in sorted(self._uncovered)]
        listed = ", ".join(names[:_MOST_NAMED])
        if len(names) > _MOST_NAMED:
            listed += f" and {len(names) - _MOST_NAMED} more"
        return [f"No font on this computer has {listed}. The sheet shows a box for each."]

    def _plain(self, text: str, face: Face, size: float) -> Iterator[str]:
        whole = document(self._canvas)
        for subset, codes in face.font.splitString(text, whole):
            name = face.font.getSubsetInternalName(subset, whole)
            yield f"{name} {size:.2f} Tf <{codes.hex()}> Tj"

    def _shape(self, text: str, style: Style) -> Iterator[str]:
        from herofolio_sheets.drawing.glyphs import ShapedFonts
        from herofolio_sheets.drawing.shaping import shape, uncovered

        self._shaped = self._shaped or ShapedFonts(self._canvas)
        for run in shape(text, style.face):
            if run.face:
                yield from self._plain(run.text, run.face, style.size)
            else:
                self._uncovered.update(*map(uncovered, run.glyphs))
                yield from self._shaped.show(run, style.size)


def _named(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return code if unicodedata.category(character)[0] in "CM" else f"{character} ({code})"
