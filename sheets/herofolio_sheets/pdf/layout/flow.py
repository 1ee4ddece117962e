"""Blocks dealt into as many even columns as the width allows."""

import math
from collections.abc import Sequence

from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import LINE
from herofolio_sheets.nodes.groups import GAP
from herofolio_sheets.pdf.layout.blocks import NOTHING, Adaptive, Block, Group, Halves
from herofolio_sheets.pdf.layout.columns import AMPLE_ROOM, ColumnsBlock
from herofolio_sheets.pdf.layout.stacks import StackBlock, blocks_of

_GUTTER = 10
# A list with an entry taller than this stays in one column, where the entry can be split.
_TALL = 90
# A column may end this much short of its neighbour.
_SMALL_HOLE = 45
# Air that an entry may have above and below it.
_AIR = 2.0


class _Flow(Adaptive, Group):
    """Blocks in order, down one column and then the next. None is narrower than `column`."""

    def __init__(self, blocks: Sequence[Block], column: float, gap: float, gutter: float) -> None:
        self._hold([block for block in blocks if block is not NOTHING])
        self._column, self._gap, self._gutter = column, gap, gutter

    def _most_across(self, width: float) -> int:
        column = max(self._column, self.narrowest) + self._gutter
        return max(int((width + self._gutter) / column), 1)

    def _each(self, width: float, across: int) -> float:
        return (width - self._gutter * (across - 1)) / across

    def _evenly_dealt(self, each: float, across: int) -> list[list[Block]]:
        """The whole blocks of each column, in the least height that holds them all."""
        heights = [block.height(each) + self._gap for block in self.blocks]
        room = max([sum(heights) / across, *heights])
        while len(columns := self._dealt(each, room)) > across:
            room += 1
        return columns

    def _dealt(self, each: float, room: float) -> list[list[Block]]:
        """The blocks in order, in columns that are at most `room` high."""
        columns: list[list[Block]] = []
        used = math.inf
        for block in self.blocks:
            height = block.height(each) + self._gap
            if used + height > room + 0.01:
                columns.append([])
                used = 0
            columns[-1].append(block)
            used += height
        return columns


class EntryFlow(_Flow):
    """Short entries, which stay whole. With `ruled`, a line parts each from the next."""

    def __init__(
        self, blocks: Sequence[Block], column: float, *, ruled: bool, gap: float = 0
    ) -> None:
        super().__init__(blocks, column, gap, _GUTTER)
        self._ruled = ruled

    def arrange(self, width: float) -> Block:
        across = self._across(width)
        if across == 1:
            return self._stacked(self.blocks)
        columns = self._evenly_dealt(self._each(width, across), across)
        return ColumnsBlock(*map(self._stacked, columns), gap=self._gutter)

    def split(self, width: float, room: float) -> Halves:
        across = self._across(width)
        if across == 1:
            return super().split(width, room)
        each, count = self._each(width, across), 0
        for column in self._dealt(each, room + self._gap)[:across]:
            if column[0].height(each) > room:
                break
            count += len(column)
        head = self._holding(self.blocks[:count])
        if not count or head.height(width) > room:
            return None
        return head, self._holding(self.blocks[count:])

    def _stacked(self, blocks: Sequence[Block]) -> Block:
        if self._ruled:
            blocks = [_Entry(block, has_line=block is not blocks[-1]) for block in blocks]
        return StackBlock(*blocks, gap=self._gap)

    def _across(self, width: float) -> int:
        across = min(self._most_across(width), len(self.blocks))
        if across < 2:
            return 1
        each = self._each(width, across)
        return across if all(block.height(each) <= _TALL for block in self.blocks) else 1


class PanelFlow(_Flow):
    """Panels, which go on in the next column if whole ones would leave a large hole."""

    is_framed = True

    def __init__(self, blocks: Sequence[Block], column: float) -> None:
        super().__init__(blocks, column, GAP, GAP)

    def arrange(self, width: float) -> Block:
        most = self._most_across(width)
        if most == 1 or not self.blocks:
            return StackBlock(*self.blocks)
        across = min(most, len(self.blocks))
        each = self._each(width, across)
        columns = [StackBlock(*column) for column in self._evenly_dealt(each, across)]
        whole = ColumnsBlock(*columns)
        even = sum(column.height(each) for column in columns) / most
        if whole.height(width) - even < _SMALL_HOLE:
            return whole
        # A panel that is cut costs a second heading, so it must save more than that.
        stacked, poured = StackBlock(*self.blocks), self._evenly_poured(width, most)
        uncut = min(whole, stacked, key=lambda block: block.height(width))
        return poured if poured.height(width) + _SMALL_HOLE < uncut.height(width) else uncut

    def split(self, width: float, room: float) -> Halves:
        across = self._most_across(width)
        if across > 1:
            columns, rest = self._poured(self._each(width, across), room, across)
            if len(columns) == across:
                return ColumnsBlock(*columns), self._holding(rest)
            if room < AMPLE_ROOM:
                return None
        # What is cut at the full width can't be made narrow again, so it stays in one column.
        return StackBlock(*self.blocks).split(width, room)

    def _evenly_poured(self, width: float, across: int) -> Block:
        each = self._each(width, across)
        room = StackBlock(*self.blocks).height(each) / across
        while True:
            columns, rest = self._poured(each, room, across)
            if not rest:
                return ColumnsBlock(*columns, *[NOTHING] * (across - len(columns)))
            room += max(LINE / 2, room / 50)

    def _poured(self, each: float, room: float, across: int) -> tuple[list[Block], Sequence[Block]]:
        """Columns filled to the height `room`, and the blocks that they leave over."""
        columns: list[Block] = []
        rest = self.blocks
        while rest and len(columns) < across:
            stack = StackBlock(*rest)
            halves = (stack, NOTHING) if stack.height(each) <= room else stack.split(each, room)
            if halves is None:
                break
            columns.append(halves[0])
            rest = blocks_of(halves[1])
        return columns, rest


class _Entry(Block):
    """An entry in the middle of its room, over a line."""

    def __init__(self, block: Block, *, has_line: bool) -> None:
        self._block, self._has_line = block, has_line
        self.written, self.keep = block.written, block.keep

    def measure(self, width: float) -> float:
        return self._block.height(width)

    def slack(self, width: float) -> float:
        return _AIR

    def split(self, width: float, room: float) -> Halves:
        halves = self._block.split(width, room)
        if halves is None:
            return None
        return halves[0], _Entry(halves[1], has_line=self._has_line)

    def draw(self, pen: Pen, box: Box) -> None:
        self._block.draw(pen, box.inset(0, (box.height - self.height(box.width)) / 2))
        if self._has_line:
            pen.underline(box, weight=0.3)
