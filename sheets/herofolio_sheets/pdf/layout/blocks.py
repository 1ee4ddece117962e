"""Layout: blocks that know their height, share out spare room, and split at a page's end."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Self

from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.nodes.groups import GAP, Points, Share, Width

# The least share of a block that fills whatever room it is given.
GROWS = 0.1
# An optional block needs spare room too, but only what nothing else would use.
_OPTIONAL_SHARE = GROWS / 100
Paint = Callable[[Pen, Box], object]
Halves = tuple["Block", "Block"] | None


class Block:
    # Its share of the height that is left over.
    grow = 0.0
    # It is shown only where there is room for it.
    optional = False
    # It holds something, and isn't only room to write in. That alone gets no further page.
    written = True
    # Up to this height it moves to the next page whole.
    keep = 0.0
    # The width that it was last measured for, and its height then.
    _measured: tuple[float, float] | None = None

    def height(self, width: float) -> float:
        if self._measured is None or self._measured[0] != width:
            self._measured = (width, self.measure(width))
        return self._measured[1]

    def measure(self, width: float) -> float:
        return 0

    def split(self, width: float, room: float) -> Halves:
        """What fits in `room` and the rest, if any of it fits."""
        return None

    def draw(self, pen: Pen, box: Box) -> None:
        pass

    def copy(self) -> Self:
        """A copy to change, which will be measured afresh."""
        twin = copy(self)
        twin._measured = None
        return twin


class _Nothing(Block):
    written = False


NOTHING = _Nothing()


class Drawing(Block):
    """A block of fixed height, which `paint` fills."""

    def __init__(self, height: float, paint: Paint, *, written: bool = True) -> None:
        self._height, self._paint, self.written = height, paint, written

    def measure(self, width: float) -> float:
        return self._height

    def draw(self, pen: Pen, box: Box) -> None:
        self._paint(pen, box)


class StackBlock(Block):
    def __init__(self, *blocks: Block | None, gap: float = GAP, keep: float = 0) -> None:
        self.blocks = [block for block in blocks if block and block is not NOTHING]
        self.gap, self.keep = gap, keep
        self.grow = max(map(_share_wanted, self.blocks), default=0)
        self.written = any(block.written and not block.optional for block in self.blocks)

    def measure(self, width: float) -> float:
        heights = [block.height(width) for block in self.blocks if not block.optional]
        return sum(heights) + self.gap * max(len(heights) - 1, 0)

    def split(self, width: float, room: float) -> Halves:
        for index, block in enumerate(self.blocks):
            height = 0 if block.optional else block.height(width)
            if height > room:
                head, tail = self.blocks[:index], self.blocks[index:]
                if height > block.keep and (halves := block.split(width, room)):
                    head, tail = [*head, halves[0]], [halves[1], *tail[1:]]
                if all(each.optional for each in head):
                    return None
                return StackBlock(*head, gap=self.gap), StackBlock(*tail, gap=self.gap)
            room -= 0 if block.optional else height + self.gap
        return None

    def draw(self, pen: Pen, box: Box) -> None:
        spare, shown = box.height - self.height(box.width), []
        for block in self.blocks:
            needed = block.height(box.width) + self.gap if block.optional else 0
            if needed <= max(spare, 0):
                spare -= needed
                shown.append(block)
        top, shares = 0.0, sum(block.grow for block in shown) or 1
        for block in shown:
            height = block.height(box.width) + max(spare, 0) * block.grow / shares
            block.draw(pen, box.band(top, height))
            top += height + self.gap


def _share_wanted(block: Block) -> float:
    return block.grow or (_OPTIONAL_SHARE if block.optional else 0)


class ColumnsBlock(Block):
    def __init__(
        self,
        *blocks: Block,
        widths: Sequence[Width] = (),
        gap: float = GAP,
        keep: float = 0,
        closes_up: bool = True,
    ) -> None:
        """With `closes_up`, the columns that go on over the page take the room of the others."""
        self.blocks: Sequence[Block] = blocks
        self.widths = widths or [Share()] * len(blocks)
        self.gap, self.keep, self._closes_up = gap, keep, closes_up
        self.grow = max(block.grow for block in blocks)
        self.written = any(block.written for block in blocks)

    def measure(self, width: float) -> float:
        return max(block.height(box.width) for block, box in self._placed(Box(0, 0, width, 0)))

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
        for block, place in self._placed(box):
            block.draw(pen, place)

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
        boxes.append(box.part(left, across))
        left += across + gap
    return boxes


class Frame(Block):
    """A block with room round it, and something painted behind."""

    def __init__(
        self,
        block: Block,
        paint: Paint | None = None,
        *,
        sides: float = 0,
        top: float = 0,
        bottom: float = 0,
        indent: float = 0,
    ) -> None:
        self.block, self._paint = block, paint
        self._left, self._across = sides + indent, 2 * sides + indent
        self._top, self._down = top, top + bottom
        self.grow, self.written, self.keep = block.grow, block.written, block.keep

    def measure(self, width: float) -> float:
        return self.block.height(width - self._across) + self._down

    def split(self, width: float, room: float) -> tuple[Self, Block] | None:
        return self._framed_halves(width, room)

    def draw(self, pen: Pen, box: Box) -> None:
        if self._paint:
            self._paint(pen, box)
        inner = box.band(self._top, box.height - self._down)
        self.block.draw(pen, inner.part(self._left, box.width - self._across))

    def _framed_halves(self, width: float, room: float) -> tuple[Self, Self] | None:
        halves = self.block.split(width - self._across, room - self._down)
        if halves is None:
            return None
        return self._around(halves[0]), self._around(halves[1])

    def _around(self, block: Block) -> Self:
        frame = self.copy()
        frame.block, frame.written = block, block.written
        return frame
