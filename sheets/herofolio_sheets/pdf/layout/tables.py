"""Laying out a table: its headings, its rows, and as many empty rows as there is room for."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise

from herofolio_sheets.drawing.pen import LEFT, MIDDLE, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import CAPTION, LINE, Tone
from herofolio_sheets.nodes.groups import Points
from herofolio_sheets.nodes.tables import Column
from herofolio_sheets.pdf.layout.blocks import NOTHING, Adaptive, Block, Drawing, Halves
from herofolio_sheets.pdf.layout.columns import ColumnsBlock, divide
from herofolio_sheets.pdf.layout.stacks import StackBlock

_GAP = 4
_HEAD = 10
# A row taller than this may go on over the page.
_TALL = 110
# What runs under a row's cells is drawn this much closer to them.
_TUCK = 2.5
# The least width of a column of words: before a row is folded, and once it is.
_WORDS, _FOLDED_WORDS = 38, 70


def _needed(columns: Sequence[Column], words: float) -> float:
    widths = [each.width.points if isinstance(each.width, Points) else words for each in columns]
    return sum(widths) + _GAP * (len(columns) - 1)


def _folds(columns: Sequence[Column], width: float) -> list[slice]:
    """The columns on each line of a row. There is one line, unless the page is too narrow."""
    if _needed(columns, _WORDS) <= width:
        return [slice(0, len(columns))]
    starts = [0]
    for index in range(1, len(columns)):
        if _needed(columns[starts[-1] : index + 1], _FOLDED_WORDS) > width:
            starts.append(index)
    return [slice(start, end) for start, end in pairwise([*starts, len(columns)])]


def _placed(columns: Sequence[Column], band: Box) -> list[tuple[Column, Box]]:
    places = divide(band, [column.width for column in columns], _GAP)
    return list(zip(columns, places, strict=True))


def _paint_headings(columns: Sequence[Column], pen: Pen, band: Box) -> None:
    for column, place in _placed(columns, band):
        if column.centred:
            pen.fit(column.title, place.inset(-1.5, 0), CAPTION, MIDDLE)
        else:
            pen.fit(column.title, place, CAPTION, LEFT)


class RowBlock(Adaptive):
    """Cells side by side, what runs `below` them, and a line under it all.

    `air` is the height that it would like besides, half above it and half below.
    """

    keep = _TALL

    def __init__(
        self,
        columns: Sequence[Column],
        cells: Sequence[Block],
        below: Block = NOTHING,
        air: float = 0,
    ) -> None:
        self._columns, self._cells, self._air = columns, cells, air
        self._below = below if below.written else NOTHING
        self._foot = _TUCK - air / 2 if below.written else 0
        # What is left of it, once it has been split.
        self._part: Block | None = None

    def arrange(self, width: float) -> Block:
        if self._part:
            return self._part
        lines: list[Block] = []
        for fold in _folds(self._columns, width):
            columns, cells = self._columns[fold], self._cells[fold]
            if lines and any(column.title for column in columns):
                lines.append(Drawing(_HEAD - 1, partial(_paint_headings, columns)))
            widths = [column.width for column in columns]
            lines.append(ColumnsBlock(*cells, widths=widths, gap=_GAP, closes_up=False))
        cells_block = lines[0] if len(lines) == 1 else StackBlock(*lines, gap=0)
        if self._below is NOTHING:
            return cells_block
        return StackBlock(cells_block, self._below, gap=-self._foot)

    def measure(self, width: float) -> float:
        return super().measure(width) + self._foot

    def slack(self, width: float) -> float:
        return self._air

    def split(self, width: float, room: float) -> Halves:
        halves = super().split(width, room - self._foot)
        if halves is None:
            return None
        head, tail = self.copy(), self.copy()
        head._part, tail._part = halves
        return head, tail

    def draw(self, pen: Pen, box: Box) -> None:
        pen.underline(box)
        height = self.height(box.width)
        super().draw(pen, box.band((box.height - height) / 2, height - self._foot))


class TableBlock(Block):
    """`spare` makes one empty row, which is as high as `sample`, its unnamed twin.

    It wishes for `least` rows in all, and for one empty one in any case.
    """

    # It is only empty rows under a list of entries, so it needs a line to open the first.
    follows_entries = False

    def __init__(
        self,
        columns: Sequence[Column],
        rows: Iterable[RowBlock],
        spare: Callable[[], RowBlock] | None = None,
        *,
        sample: Block = NOTHING,
        least: int = 1,
        grow: float = 1,
    ) -> None:
        self._columns, self._spare, self._sample = columns, spare, sample
        self._head = _HEAD if any(column.title for column in columns) else 0
        filled = StackBlock(*rows, gap=0)
        self._rows: Block = filled
        self._wished_rows = max(least - len(filled.blocks), 1) if spare else 0
        self._empty_rows = self._wished_rows
        self._wished_grow = self.grow = grow if spare else 0
        self.written, self.has_spare = bool(filled.blocks), spare is not None
        self.narrowest = _needed(columns, _WORDS)

    def measure(self, width: float) -> float:
        empty = self._empty_rows * self._pitch(width) if self._empty_rows else 0
        return self._head + self._rows.height(width) + empty

    def slack(self, width: float) -> float:
        return self._rows.slack(width)

    def with_spare(self, rows: int) -> Block:
        if not self.has_spare:
            return self
        if not rows and not self.written:
            return NOTHING
        twin = self.copy()
        twin._empty_rows = min(self._wished_rows, rows)
        twin.grow = self._wished_grow if rows else 0
        return twin

    def continuation(self) -> Block:
        if not self.has_spare:
            return NOTHING
        twin = self.copy()
        twin._rows, twin.written, twin.follows_entries = NOTHING, False, False
        twin._wished_rows = twin._empty_rows = max(self._wished_rows, 2)
        return twin

    def split(self, width: float, room: float) -> Halves:
        if not self.written:
            return None
        room -= self._head
        head = self.copy()
        head._empty_rows, head.has_spare, head.grow = 0, False, 0
        if self._rows.height(width) <= room:
            return head, NOTHING
        halves = self._rows.split(width, room)
        if halves is None:
            return None
        tail = self.copy()
        head._rows, tail._rows = halves
        return head, tail

    def draw(self, pen: Pen, box: Box) -> None:
        first_line = self._columns[_folds(self._columns, box.width)[0]]
        if self._head:
            _paint_headings(first_line, pen, box.band(0, self._head))
            pen.underline(box.band(0, self._head), Tone.SOFT)
        slack = self._rows.slack(box.width) * pen.ease
        air = min(slack, max(box.height - self.height(box.width), 0))
        top = self._head + self._rows.height(box.width) + air
        self._rows.draw(pen, box.band(self._head, top - self._head))
        if not self._spare or not self._empty_rows:
            return
        if self.follows_entries:
            pen.underline(box.band(0, 0))
        least = self._pitch(box.width)
        count = max(int((box.height - top + 0.01) / least), 1)
        pitch = min((box.height - top) / count, least + LINE * 0.3)
        for index in range(count):
            band = box.band(top + index * pitch, pitch)
            self._spare().draw(pen, band)
            if least == LINE:
                _mark_columns(first_line, pen, band)

    def _pitch(self, width: float) -> float:
        return max(self._sample.height(width), LINE)


def _mark_columns(columns: Sequence[Column], pen: Pen, band: Box) -> None:
    """Show where one column of writing ends and the next begins."""
    for (before, _), (column, place) in pairwise(_placed(columns, band)):
        if not before.centred and not column.centred:
            pen.line((place.x - 2, band.bottom - 3.5), (place.x - 2, band.bottom))
