"""Shaped text, in Type 3 fonts made from outlines, so that any kind of font can be embedded."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from herofolio_sheets.drawing.objects import array, dictionary, document, page_fonts, stream
from herofolio_sheets.drawing.outlines import Tracer
from herofolio_sheets.drawing.shaping import EM, Glyph, Run

_PER_FONT = 100  # The most that one block of a character map may hold.
_CHARACTER_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CMapName /Shaped def /CMapType 2 def 1 begincodespacerange <00> <FF> endcodespacerange
{count} beginbfchar
{pairs}
endbfchar endcmap CMapName currentdict /CMap defineresource pop end end"""


class ShapedFonts:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._places: dict[Glyph, int] = {}

    def show(self, run: Run, size: float) -> Iterator[str]:
        """Operators for inside a text object."""
        places = [self._places.setdefault(glyph, len(self._places)) for glyph in run.glyphs]
        for font, within in groupby(places, lambda place: place // _PER_FONT):
            codes = bytes(place % _PER_FONT + 1 for place in within)
            yield f"/S{font} {size:.2f} Tf <{codes.hex()}> Tj"

    def finish(self) -> None:
        glyphs = list(self._places)
        for start in range(0, len(glyphs), _PER_FONT):
            font = document(self._canvas).Reference(self._font(glyphs[start : start + _PER_FONT]))
            page_fonts(self._canvas)[f"S{start // _PER_FONT}"] = font

    def _font(self, glyphs: list[Glyph]) -> Any:
        numbered = list(enumerate(glyphs, 1))
        texts = [(code, glyph.text[:100].encode("utf-16-be")) for code, glyph in numbered]
        pairs = "\n".join(f"<{code:02x}> <{text.hex()}>" for code, text in texts)
        drawings = {f"g{code}": stream(self._canvas, _drawing(glyph)) for code, glyph in numbered}
        return dictionary(
            Type="/Font",
            Subtype="/Type3",
            FontBBox="[0 0 0 0]",
            FontMatrix=f"[{1 / EM} 0 0 {1 / EM} 0 0]",
            CharProcs=dictionary(**drawings),
            Encoding=dictionary(Differences=array([1, *(f"/{name}" for name in drawings)])),
            FirstChar=1,
            LastChar=len(glyphs),
            Widths=array([glyph.advance for glyph in glyphs]),
            ToUnicode=stream(
                self._canvas, _CHARACTER_MAP.format(count=len(glyphs), pairs=pairs).encode()
            ),
        )


def _drawing(glyph: Glyph) -> bytes:
    tracer = Tracer()
    for number, across, up in glyph.parts:
        tracer.offset = (across, up)
        glyph.font.draw_glyph_with_pen(number, tracer)
    xs, ys = zip(*tracer.points or [(0, 0)], strict=True)
    bounds = " ".join(f"{n:.0f}" for n in (min(xs), min(ys), max(xs), max(ys)))
    filled = f"{tracer.path}f" if tracer.path else ""
    return f"{glyph.advance} 0 {bounds} d1 {filled}".encode()
