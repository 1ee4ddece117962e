"""Blocks side by side where the page is wide enough, and in several rows where it isn't."""

import math
from collections.abc import Sequence
from itertools import pairwise

from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.nodes.groups import GAP, Points, Share, Width
from herofolio_sheets.pdf.layout.blocks import NOTHING, Adaptive, Block, Group, Halves
from herofolio_sheets.pdf.layout.columns import AMPLE_ROOM, ColumnsBlock, divide
from herofolio_sheets.pdf.layout.stacks import StackBlock

# What a column that has no need of its own is given, when widths are shared out again.
_LEAST_SHARE = 20


def in_rows(
    needs: Sequence[float], widths: Sequence[Width], gap: float, width: float
) -> list[tuple[slice, Sequence[Width]]]:
    """The fewest even rows in which each item gets the width that it `needs`."""
    count = len(needs)
    fewest = max(int(sum(needs) / width), 1)
    for rows in range(fewest, count):
        parts = min(_even_parts(count, rows), key=lambda way: max(sum(needs[each]) for each in way))
        fitted = [_fitted(needs[part], widths[part], gap, width) for part in parts]
        if all(fitted):
            return list(zip(parts, fitted, strict=True))
    return [(slice(index, index + 1), [Share()]) for index in range(count)]


def _even_parts(count: int, rows: int) -> list[list[slice]]:
    """The two ways to cut items into even rows: with the longer ones first, and with them last."""
    return [
        [slice(*ends) for ends in pairwise(rounded(count * row / rows) for row in range(rows + 1))]
        for rounded in (math.ceil, math.floor)
    ]


def _fitted(
    needs: Sequence[float], widths: Sequence[Width], gap: float, width: float
) -> Sequence[Width]:
    """The widths as asked, or else shared out by need. Empty if one row can't hold them."""
    by_need = [
        each if isinstance(each, Points) else Share(max(need, _LEAST_SHARE))
        for need, each in zip(needs, widths, strict=True)
    ]
    for attempt in (widths, by_need):
        places = divide(Box(0, 0, width, 0), attempt, gap)
        if places[-1].right <= width + 0.01 and all(
            isinstance(each, Points) or place.width >= need
            for need, each, place in zip(needs, attempt, places, strict=True)
        ):
            return attempt
    return []


class SideBySide(Adaptive, Group):
    """`under` is the gap between its rows. A column that is gone leaves its room to the others."""

    def __init__(
        self,
        blocks: Sequence[Block],
        widths: Sequence[Width] = (),
        *,
        gap: float = GAP,
        under: float = GAP,
        keep: float = 0,
        closes_up: bool = True,
    ) -> None:
        self._widths = widths or [Share()] * len(blocks)
        self._gap, self._under, self._closes_up, self.keep = gap, under, closes_up, keep
        self._hold(blocks)

    def arrange(self, width: float) -> Block:
        needs = [block.narrowest for block in self.blocks]
        rows = [
            self._row(self.blocks[part], widths)
            for part, widths in in_rows(needs, self._widths, self._gap, width)
        ]
        return rows[0] if len(rows) == 1 else StackBlock(*rows, gap=self._under)

    def split(self, width: float, room: float) -> Halves:
        halves = super().split(width, room)
        if halves is None and room >= AMPLE_ROOM and self._closes_up:
            stacked = StackBlock(*self.blocks, gap=self._under)
            return stacked.split(width, room) or _whole(stacked, width, room)
        return halves

    def _row(self, blocks: Sequence[Block], widths: Sequence[Width]) -> Block:
        if len(blocks) == 1:
            return blocks[0]
        return ColumnsBlock(*blocks, widths=widths, gap=self._gap, closes_up=self._closes_up)

    def _holding(self, blocks: Sequence[Block]) -> Block:
        # A column that was empty from the start is there to keep its neighbours in their places.
        kept = [
            (block, width)
            for block, before, width in zip(blocks, self.blocks, self._widths, strict=True)
            if block is not NOTHING or before is NOTHING
        ]
        if all(block is NOTHING for block, _ in kept):
            return NOTHING
        twin = self.copy()
        twin._widths = [width for _, width in kept]
        twin._hold([block for block, _ in kept])
        return twin


def _whole(block: Block, width: float, room: float) -> Halves:
    return (block, NOTHING) if block.height(width) <= room else None
