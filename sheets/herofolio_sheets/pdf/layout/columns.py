"""Blocks in one row of columns, which go over a page's end together."""

from collections.abc import Sequence

from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.nodes.groups import GAP, Points, Share, Width
from herofolio_sheets.pdf.layout.blocks import NOTHING, Block, Group, Halves

# Columns that can't be split within this much room are put one under another.
AMPLE_ROOM = 200


class ColumnsBlock(Group):
    def __init__(
        self,
        *blocks: Block,
        widths: Sequence[Width] = (),
        gap: float = GAP,
        keep: float = 0,
        closes_up: bool = True,
    ) -> None:
        """With `closes_up`, the columns that go on over the page take the room of the others."""
        self.widths = widths or [Share()] * len(blocks)
        self.gap, self.keep, self._closes_up = gap, keep, closes_up
        self._hold(blocks)

    def measure(self, width: float) -> float:
        return max(block.height(box.width) for block, box in self._placed(Box(0, 0, width, 0)))

    def slack(self, width: float) -> float:
        placed = self._placed(Box(0, 0, width, 0))
        wished = max(block.height(box.width) + block.slack(box.width) for block, box in placed)
        return wished - self.height(width)

    def split(self, width: float, room: float) -> Halves:
        heads, tails = [], []
        for block, box in self._placed(Box(0, 0, width, 0)):
            fits = block.height(box.width) <= room
            halves = (block, NOTHING) if fits else block.split(box.width, room)
            if halves is None:
                return None
            heads.append(halves[0])
            tails.append(halves[1])
        head = self.copy()
        head.blocks = heads
        going_on = [block for block in tails if block.written]
        if self._closes_up and len(going_on) < len(tails):
            return head, ColumnsBlock(*going_on, gap=self.gap) if going_on else NOTHING
        tail = self.copy()
        tail.blocks, tail.written = tails, bool(going_on)
        return head, tail

    def draw(self, pen: Pen, box: Box) -> None:
        ease, extra = pen.ease, box.height - self.height(box.width)
        if slack := self.slack(box.width):
            # A short column has room for more air than a tall one, but its rows should line up.
            pen.ease = min(ease, max(extra, 0) / slack)
        for block, place in self._placed(box):
            block.draw(pen, place)
        pen.ease = ease

    def _holding(self, blocks: Sequence[Block]) -> Block:
        twin = self.copy()
        twin._hold(blocks)
        return NOTHING if all(block is NOTHING for block in blocks) else twin

    def _placed(self, box: Box) -> list[tuple[Block, Box]]:
        return list(zip(self.blocks, divide(box, self.widths, self.gap), strict=True))


def divide(box: Box, widths: Sequence[Width], gap: float) -> list[Box]:
    """Cut `box` into columns."""
    fixed = sum(width.points for width in widths if isinstance(width, Points))
    shares = sum(width.share for width in widths if isinstance(width, Share))
    per_share = (box.width - gap * (len(widths) - 1) - fixed) / (shares or 1)
    left, boxes = 0.0, []
    for width in widths:
        across = width.points if isinstance(width, Points) else width.share * per_share
        boxes.append(Box(box.x + left, box.y, across, box.height))
        left += across + gap
    return boxes
