"""Blocks dealt into as many even columns as the width allows."""

import math
from collections.abc import Sequence

from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.nodes.groups import GAP
from herofolio_sheets.pdf.layout.blocks import (
    NOTHING,
    Adaptive,
    Block,
    ColumnsBlock,
    Group,
    Halves,
    StackBlock,
)

_GUTTER = 10
# A list with an entry taller than this stays in one column, where the entry can be split.
_TALL_ENTRY, _TALL_PANEL = 90, 330
# Air that an entry may have above and below it.
_AIR = 2.0


class FlowBlock(Adaptive, Group):
    """With `ruled`, there is a line between one entry and the next. Panels need none."""

    def __init__(
        self, blocks: Sequence[Block], column: float, *, ruled: bool, gap: float = 0
    ) -> None:
        self._hold([block for block in blocks if block is not NOTHING])
        self._of_panels = any(block.is_framed for block in blocks)
        self._column, self._ruled = column, ruled and not self._of_panels
        self._gap = GAP if self._of_panels else gap
        self._gutter = GAP if self._of_panels else _GUTTER

    def arrange(self, width: float) -> Block:
        across, each = self._across(width)
        if across == 1:
            return self._stacked(self.blocks)
        heights = [block.height(each) + self._gap for block in self.blocks]
        room = max([sum(heights) / across, *heights])
        while len(columns := self._dealt(each, room)) > across:
            room += 1
        return ColumnsBlock(*map(self._stacked, columns), gap=self._gutter)

    def split(self, width: float, room: float) -> Halves:
        across, each = self._across(width)
        if across == 1:
            return super().split(width, room)
        count = 0
        for column in self._dealt(each, room + self._gap)[:across]:
            if column[0].height(each) > room:
                break
            count += len(column)
        head = self._holding(self.blocks[:count])
        if not count or head.height(width) > room:
            return self._stacked(self.blocks).split(width, room)
        return head, self._holding(self.blocks[count:])

    def _stacked(self, blocks: Sequence[Block]) -> Block:
        if self._ruled:
            blocks = [_Entry(block, is_ruled=block is not blocks[-1]) for block in blocks]
        return StackBlock(*blocks, gap=self._gap)

    def _across(self, width: float) -> tuple[int, float]:
        """How many columns there are, and the width of each."""
        column = max(self._column, self.narrowest) + self._gutter
        across = min(int((width + self._gutter) / column), len(self.blocks))
        if across > 1:
            each = (width - self._gutter * (across - 1)) / across
            tall = _TALL_PANEL if self._of_panels else _TALL_ENTRY
            if all(block.height(each) <= tall for block in self.blocks):
                return across, each
        return 1, width

    def _dealt(self, width: float, room: float) -> list[list[Block]]:
        """The blocks in order, in columns that are at most `room` high."""
        columns: list[list[Block]] = []
        used = math.inf
        for block in self.blocks:
            height = block.height(width) + self._gap
            if used + height > room + 0.01:
                columns.append([])
                used = 0
            columns[-1].append(block)
            used += height
        return columns


class _Entry(Block):
    """An entry in the middle of its room, over a line."""

    def __init__(self, block: Block, *, is_ruled: bool) -> None:
        self._block, self._has_line = block, is_ruled
        self.written, self.keep = block.written, block.keep

    def measure(self, width: float) -> float:
        return self._block.height(width)

    def slack(self, width: float) -> float:
        return _AIR

    def split(self, width: float, room: float) -> Halves:
        halves = self._block.split(width, room)
        if halves is None:
            return None
        return halves[0], _Entry(halves[1], is_ruled=self._has_line)

    def draw(self, pen: Pen, box: Box) -> None:
        self._block.draw(pen, box.inset(0, (box.height - self.height(box.width)) / 2))
        if self._has_line:
            pen.underline(box, weight=0.3)
