"""Laying out a table: its headings, its rows, and as many empty rows as there is room for."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import LEFT, MIDDLE, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import CAPTION, LABEL, LINE, PROSE, Style, Tone
from herofolio_sheets.nodes.groups import shares
from herofolio_sheets.nodes.tables import Column
from herofolio_sheets.nodes.words import Chart
from herofolio_sheets.pdf.layout.blocks import (
    NOTHING,
    Block,
    ColumnsBlock,
    Drawing,
    Halves,
    StackBlock,
    divide,
)

_GAP = 4
_HEAD = 10
# A row taller than this may go on over the page.
_TALL = 110
# What runs under a row's cells is drawn this much closer to them.
_TUCK = 2.5


class RowBlock(Block):
    """Cells side by side, what runs `below` them, and a line under it all."""

    keep = _TALL

    def __init__(
        self, columns: Sequence[Column], cells: Sequence[Block], below: Block = NOTHING
    ) -> None:
        widths = [column.width for column in columns]
        line = ColumnsBlock(*cells, widths=widths, gap=_GAP, closes_up=False)
        line.grow = 1
        self._block: Block = StackBlock(line, below if below.written else None, gap=-_TUCK)
        self._foot = _TUCK if below.written else 0

    def measure(self, width: float) -> float:
        return self._block.height(width) + self._foot

    def split(self, width: float, room: float) -> Halves:
        halves = self._block.split(width, room - self._foot)
        if halves is None:
            return None
        head, tail = self.copy(), self.copy()
        head._block, tail._block = halves
        return head, tail

    def draw(self, pen: Pen, box: Box) -> None:
        pen.underline(box)
        self._block.draw(pen, box.band(0, box.height - self._foot))


class TableBlock(Block):
    """`spare` makes one empty row. There are at least `least` rows, and more in spare room."""

    def __init__(
        self,
        columns: Sequence[Column],
        rows: Iterable[RowBlock],
        spare: Callable[[], RowBlock] | None = None,
        *,
        least: int = 1,
        grow: float = 1,
    ) -> None:
        self._columns, self._spare = columns, spare
        self._head = _HEAD if any(column.title for column in columns) else 0
        filled = StackBlock(*rows, gap=0)
        self._rows: Block = filled
        self._empty_rows = max(least - len(filled.blocks), 0) if spare else 0
        self.written, self.grow = bool(filled.blocks), grow if spare else 0

    def measure(self, width: float) -> float:
        return self._head + self._rows.height(width) + self._empty_rows * LINE

    def split(self, width: float, room: float) -> Halves:
        if not self.written:
            return None
        room -= self._head
        head = self.copy()
        head._empty_rows = 0
        if self._rows.height(width) <= room:
            return head, NOTHING
        halves = self._rows.split(width, room)
        if halves is None:
            return None
        tail = self.copy()
        head._rows, tail._rows = halves
        head._spare = None
        return head, tail

    def draw(self, pen: Pen, box: Box) -> None:
        if self._head:
            self._draw_headings(pen, box.band(0, self._head))
        top = self._head + self._rows.height(box.width)
        self._rows.draw(pen, box.band(self._head, top - self._head))
        count = int((box.height - top + 0.01) / LINE)
        if self._spare and count:
            pitch = min((box.height - top) / count, LINE * 1.3)
            for index in range(count):
                band = box.band(top + index * pitch, pitch)
                self._spare().draw(pen, band)
                self._mark_columns(pen, band)

    def _draw_headings(self, pen: Pen, band: Box) -> None:
        for column, place in self._placed(band):
            if column.centred:
                pen.fit(column.title, place.inset(-1.5, 0), CAPTION, MIDDLE)
            else:
                pen.fit(column.title, place, CAPTION, LEFT)
        pen.underline(band, Tone.SOFT)

    def _mark_columns(self, pen: Pen, band: Box) -> None:
        """Show where one column of writing ends and the next begins."""
        for (before, _), (column, place) in pairwise(self._placed(band)):
            if not before.centred and not column.centred:
                pen.line((place.x - 2, band.bottom - 3.5), (place.x - 2, band.bottom))

    def _placed(self, band: Box) -> list[tuple[Column, Box]]:
        places = divide(band, [column.width for column in self._columns], _GAP)
        return list(zip(self._columns, places, strict=True))


def chart_block(chart: Chart, style: Style = PROSE) -> Block:
    widths = shares(chart.first, *[1] * (len(chart.rows[0]) - 1))
    heading = Style(LABEL.face, style.size, Tone.ACCENT)

    def paint(pen: Pen, box: Box) -> None:
        for index, row in enumerate(chart.rows):
            band = box.band(index * chart.pitch, chart.pitch)
            if index % 2:
                pen.shape(shapes.rectangle(band), Tone.TINT)
            if not index or pen.ink_saver:
                pen.underline(band, Tone.RULE if index else Tone.SOFT, 0.4)
            for place, (text, spot) in enumerate(zip(row, divide(band, widths, 0), strict=True)):
                shown = style if index and place else heading
                pen.fit(text, spot.inset(2, 0), shown, MIDDLE if place else LEFT)

    return Drawing(chart.pitch * len(chart.rows), paint)
