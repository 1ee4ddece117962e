"""Blocks one under another, which share out the height that is left over."""

from collections.abc import Sequence

from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.nodes.groups import GAP
from herofolio_sheets.pdf.layout.blocks import NOTHING, Block, Group, Halves


class StackBlock(Group):
    def __init__(self, *blocks: Block | None, gap: float = GAP, keep: float = 0) -> None:
        self.gap, self.keep = gap, keep
        self._hold([block for block in blocks if block and block is not NOTHING])

    def measure(self, width: float) -> float:
        heights = [block.height(width) for block in self.blocks]
        return sum(heights) + self.gap * max(len(heights) - 1, 0)

    def slack(self, width: float) -> float:
        return sum(block.slack(width) for block in self.blocks)

    def split(self, width: float, room: float) -> Halves:
        for index, block in enumerate(self.blocks):
            height = block.height(width)
            if height > room:
                head, tail = self.blocks[:index], self.blocks[index:]
                if height > block.keep and (halves := block.split(width, room)):
                    head, tail = [*head, halves[0]], [halves[1], *tail[1:]]
                if not head:
                    return None
                return StackBlock(*head, gap=self.gap), StackBlock(*tail, gap=self.gap)
            room -= height + self.gap
        return None

    def draw(self, pen: Pen, box: Box) -> None:
        blocks, spare = self.blocks, box.height - self.height(box.width)
        heights = [block.height(box.width) for block in blocks]
        if spare > 0.01 and blocks:
            slacks = [block.slack(box.width) * pen.ease for block in blocks]
            spare -= share_out(heights, spare, slacks)
            if shares := sum(block.grow for block in blocks):
                share_out(heights, spare, [spare * block.grow / shares for block in blocks])
            elif blocks[-1].is_framed:
                heights[-1] += spare
        top = 0.0
        for block, height in zip(blocks, heights, strict=True):
            block.draw(pen, box.band(top, height))
            top += height + self.gap


def blocks_of(stack: Block) -> Sequence[Block]:
    return stack.blocks if isinstance(stack, StackBlock) else []


def share_out(heights: list[float], room: float, wishes: Sequence[float]) -> float:
    """Add to each height the same part of its wish, as far as `room` goes. Returns what is used."""
    wished = sum(wishes)
    if wished <= 0 or room <= 0:
        return 0
    part = min(room / wished, 1)
    for index, wish in enumerate(wishes):
        heights[index] += wish * part
    return wished * part
