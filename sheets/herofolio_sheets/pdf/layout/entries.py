"""Laying out entries: phrases of several voices, and meters."""

import math
from collections.abc import Callable
from typing import NamedTuple

from herofolio_sheets.cleaning import clean
from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import PLAYER, SMALL_PRINT, Style, Tone
from herofolio_sheets.drawing.text import width_of, wrap
from herofolio_sheets.nodes.entries import Meter, Phrase
from herofolio_sheets.nodes.words import Voice
from herofolio_sheets.pdf.layout.blocks import Block, Drawing, Halves
from herofolio_sheets.pdf.layout.words import STARTER_MARK

# Room above and below a phrase, and between two of its spans.
_PAD, _SPACE = 1.0, 3.5
_MARK_ROOM = 4
# A span of up to this many characters, such as "add a 1", stays on one line.
_LONGEST_UNBROKEN = 22
_CELLS_ACROSS, _CELL_HEIGHT, _CELL_WIDTH = 10, 7.0, 7.5


class _Run(NamedTuple):
    """The part of a span that is on one line."""

    text: str
    x: float
    style: Style


class PhraseBlock(Block):
    narrowest = 40

    def __init__(self, phrase: Phrase, style_of: Callable[[Voice], Style]) -> None:
        self._spans = [span for span in phrase.spans if span.slot.shown.strip()]
        self._styles = [style_of(span.voice) for span in self._spans]
        self._largest = max(self._styles, key=lambda style: style.size, default=PLAYER)
        self._is_marked = any(span.slot.starter for span in self._spans)
        # Which lines this is, once it has been split.
        self._first = 0
        self._last: int | None = None
        self._wrapped: tuple[float, list[list[_Run]]] = (-1, [])
        self.written = bool(self._spans)
        self.keep = 3.5 * self._largest.leading + 2 * _PAD

    def measure(self, width: float) -> float:
        return len(self._lines(width)) * self._largest.leading + 2 * _PAD

    def split(self, width: float, room: float) -> Halves:
        count = int((room - 2 * _PAD) / self._largest.leading)
        if not 2 <= count < len(self._lines(width)):
            return None
        head, tail = self.copy(), self.copy()
        head._last = tail._first = self._first + count
        return head, tail

    def draw(self, pen: Pen, box: Box) -> None:
        leading = self._largest.leading
        baseline = box.y + _PAD + leading / 2 + self._largest.size * 0.33
        for line in self._lines(box.width):
            for run in line:
                pen.text(run.text, box.x + run.x, baseline, run.style)
            baseline += leading
        pen.marked = pen.marked or self._is_marked

    def _lines(self, width: float) -> list[list[_Run]]:
        # The halves of a split phrase keep their lines, so that no word falls between them.
        is_whole = not self._first and self._last is None
        if is_whole and self._wrapped[0] != width:
            self._wrapped = (width, self._wrap(width))
        return self._wrapped[1][self._first : self._last]

    def _wrap(self, width: float) -> list[list[_Run]]:
        lines: list[list[_Run]] = [[]]
        x = 0.0
        for span, style in zip(self._spans, self._styles, strict=True):
            if x and span.joint and x + width_of(span.joint, style) <= width:
                lines[-1].append(_Run(span.joint, x, style))
                x += width_of(span.joint, style)
            start = x + _SPACE if x else 0
            room = width - _MARK_ROOM if span.slot.starter else width
            text = clean(span.slot.shown).strip()
            is_short = len(text) <= _LONGEST_UNBROKEN and "\n" not in text
            if is_short and room - start < width_of(text, style) <= room:
                lines.append([])
                start = 0
            toned = style.toned(Tone.FAINT) if span.slot.faint else style
            for index, piece in enumerate(wrap(text, style, room, start)):
                if index:
                    lines.append([])
                    start = 0
                lines[-1].append(_Run(piece.rstrip(), start, toned))
                x = start + width_of(piece.rstrip(), style)
            if span.slot.starter:
                lines[-1].append(_Run(STARTER_MARK, x + 0.6, SMALL_PRINT))
                x += _MARK_ROOM
        return lines


def meter_block(meter: Meter) -> Block:
    """Ten cells to a line, in fives."""
    lines = math.ceil(meter.count / _CELLS_ACROSS)
    pad = (PLAYER.leading + 2 * _PAD - _CELL_HEIGHT) / 2

    def paint(pen: Pen, box: Box) -> None:
        side = min(_CELL_WIDTH, (box.width - 2) / _CELLS_ACROSS)
        left = box.middle[0] - side * _CELLS_ACROSS / 2 - 1
        cells, crosses = [], []
        for index in range(meter.count):
            line, place = divmod(index, _CELLS_ACROSS)
            x = left + place * side + (2 if place >= _CELLS_ACROSS / 2 else 0)
            cell = Box(x, box.y + pad + line * _CELL_HEIGHT, side, _CELL_HEIGHT)
            cells.append(shapes.rectangle(cell))
            if index < meter.used:
                inner = cell.inset(1.2)
                crosses.append(shapes.line((inner.x, inner.bottom), (inner.right, inner.y)))
                crosses.append(shapes.line((inner.x, inner.y), (inner.right, inner.bottom)))
        pen.shape("".join(cells), None, Tone.SOFT, 0.45)
        if crosses:
            pen.shape("".join(crosses), None, Tone.INK, 0.8)

    return Drawing(lines * _CELL_HEIGHT + 2 * pad, paint)
