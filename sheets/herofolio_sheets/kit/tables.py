"""Lists in rows, with empty rows to write in wherever there is room."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from herofolio_sheets.kit import shapes
from herofolio_sheets.kit.blocks import Block, Columns, Drawing, Halves, Stack, divide
from herofolio_sheets.kit.pen import LEFT, MIDDLE, Pen
from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import CAPTION, LABEL, LINE, NUMBER, PROSE, Style, Tone

_GAP = 4
_HEAD = 10
# A row taller than this may go on over the page.
_TALL = 110


@dataclass(frozen=True)
class Column:
    title: str = ""
    width: float = 1
    align: float = LEFT


def narrow(title: str, width: float = 26) -> Column:
    """For numbers and ticks."""
    return Column(title, width, MIDDLE)


@dataclass(frozen=True)
class Row:
    """`below` runs under the cells, for a description."""

    cells: Sequence[Block]
    below: Block | None = None


class Table(Block):
    """`spare` makes one empty row. There are at least `least` rows, and more in spare room."""

    def __init__(
        self,
        columns: Sequence[Column],
        rows: Iterable[Row],
        spare: Callable[[], Row] | None = None,
        *,
        least: int = 1,
        grow: float = 1,
    ) -> None:
        self._columns, self._spare = columns, spare
        self._head = _HEAD * any(column.title for column in columns)
        self._rows = Stack(*map(self._block, rows), gap=0)
        self._empty = max(least - len(self._rows.blocks), 0) if spare else 0
        self.written, self.grow = bool(self._rows.blocks), grow if spare else 0

    def measure(self, width: float) -> float:
        return self._head + self._rows.height(width) + self._empty * LINE

    def split(self, width: float, room: float) -> Halves:
        room -= self._head
        if not self.written:
            return None
        if self._rows.height(width) <= room:
            return self.but(_empty=0), Block().but(written=False)
        if halves := self._rows.split(width, room):
            return self.but(_rows=halves[0], _spare=None, _empty=0), self.but(_rows=halves[1])
        return None

    def draw(self, pen: Pen, box: Box) -> None:
        if self._head:
            head = box.band(0, self._head)
            for column, place in zip(self._columns, divide(head, self._widths, _GAP), strict=True):
                pen.fit(
                    column.title, place.inset(-1.5 * bool(column.align), 0), CAPTION, column.align
                )
            pen.underline(head, Tone.SOFT)
        top = self._head + self._rows.height(box.width)
        self._rows.draw(pen, box.band(self._head, top - self._head))
        count = int((box.height - top + 0.01) / LINE)
        if self._spare and count:
            pitch = min((box.height - top) / count, LINE * 1.3)
            for index in range(count):
                band = box.band(top + index * pitch, pitch)
                self._block(self._spare()).draw(pen, band)
                self._mark_columns(pen, band)

    def _mark_columns(self, pen: Pen, band: Box) -> None:
        """Where one column of writing ends and the next begins."""
        places = zip(self._columns, divide(band, self._widths, _GAP), strict=True)
        for (before, _), (column, place) in pairwise(places):
            if before.align == column.align == LEFT:
                pen.line((place.x - 2, band.bottom - 3.5), (place.x - 2, band.bottom))

    @property
    def _widths(self) -> list[float]:
        return [column.width for column in self._columns]

    def _block(self, row: Row) -> Block:
        cells = Columns(*row.cells, widths=self._widths, gap=_GAP).but(closes_up=False, grow=1)
        below = row.below if row.below and row.below.written else None
        return _Ruled(Stack(cells, below, gap=-2.5), 2.5 * bool(below))


class _Ruled(Block):
    keep = _TALL

    def __init__(self, block: Block, foot: float) -> None:
        self._block, self._foot = block, foot

    def measure(self, width: float) -> float:
        return self._block.height(width) + self._foot

    def split(self, width: float, room: float) -> Halves:
        halves = self._block.split(width, room - self._foot)
        return halves and (self.but(_block=halves[0]), self.but(_block=halves[1]))

    def draw(self, pen: Pen, box: Box) -> None:
        pen.underline(box)
        self._block.draw(pen, box.band(0, box.height - self._foot))


def _first_line(box: Box) -> Box:
    """A spare row is a little taller than a line, and keeps its cells in its middle."""
    return box if box.height <= LINE * 1.31 else box.band(0, LINE)


def figure(slot: Slot, style: Style = NUMBER, *, strong: bool = False) -> Block:
    """A number in a row. An empty one has a ground, to show where it goes."""

    def paint(pen: Pen, box: Box) -> None:
        place = _first_line(box)
        if strong or not slot.shown:
            ground = shapes.rounded(place.inset(0, 1.5), 2)
            pen.shape(ground, Tone.TINT, Tone.RULE if pen.ink_saver else None, 0.4)
        pen.number(slot, place, style.toned(Tone.ACCENT) if strong else style)

    return Drawing(LINE, paint)


def tick(slot: Slot) -> Block:
    return Drawing(LINE, lambda pen, box: pen.tick(slot, _first_line(box).middle))


def term(text: str, style: Style = PROSE, align: float = LEFT) -> Block:
    """A few words of ours in a row."""
    return Drawing(LINE, lambda pen, box: pen.fit(text, _first_line(box), style, align))


def chart(
    rows: Sequence[Sequence[str]], first: float = 1, *, pitch: float = 11, style: Style = PROSE
) -> Block:
    """A table of the rules' own, whose top row and first column are headings."""
    widths = [first, *[1] * (len(rows[0]) - 1)]
    heading = Style(LABEL.face, style.size, Tone.ACCENT)

    def paint(pen: Pen, box: Box) -> None:
        for index, row in enumerate(rows):
            band = box.band(index * pitch, pitch)
            if index % 2:
                pen.shape(shapes.rectangle(band), Tone.TINT)
            if not index or pen.ink_saver:
                pen.underline(band, Tone.RULE if index else Tone.SOFT, 0.4)
            for place, (text, spot) in enumerate(zip(row, divide(band, widths, 0), strict=True)):
                shown = style if index and place else heading
                pen.fit(text, spot.inset(2, 0), shown, MIDDLE if place else LEFT)

    return Drawing(pitch * len(rows), paint)
