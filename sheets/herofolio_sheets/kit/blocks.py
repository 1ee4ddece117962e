"""Layout: blocks that know their height, share out spare room, and split at a page's end."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Self

from herofolio_sheets.kit.pen import Pen
from herofolio_sheets.kit.shapes import Box

GAP = 7.0
# The least share of a block that fills whatever room it is given.
GROWS = 0.1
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

    _measured = (-1.0, 0.0)

    def height(self, width: float) -> float:
        if self._measured[0] != width:
            self._measured = (width, self.measure(width))
        return self._measured[1]

    def measure(self, width: float) -> float:
        return 0

    def split(self, width: float, room: float) -> Halves:
        """What fits in `room` and the rest, if any of it fits."""
        return None

    def draw(self, pen: Pen, box: Box) -> None:
        pass

    def but(self, **changes: object) -> Self:
        """A copy with other settings."""
        changed = copy(self)
        vars(changed).update(changes, _measured=Block._measured)
        return changed


NOTHING = Block().but(written=False)


class Drawing(Block):
    def __init__(self, height: float, paint: Paint, grow: float = 0) -> None:
        self._height, self._paint, self.grow = height, paint, grow

    def measure(self, width: float) -> float:
        return self._height

    def draw(self, pen: Pen, box: Box) -> None:
        self._paint(pen, box)


class Stack(Block):
    def __init__(self, *blocks: Block | None, gap: float = GAP) -> None:
        self.blocks, self.gap = [b for b in blocks if b and b is not NOTHING], gap
        # What is optional needs spare room too, but only what nothing else would use.
        shares = (block.grow or block.optional * GROWS / 100 for block in self.blocks)
        self.grow = max(shares, default=0)
        self.written = any(block.written and not block.optional for block in self.blocks)

    def measure(self, width: float) -> float:
        heights = [block.height(width) for block in self.blocks if not block.optional]
        return sum(heights) + self.gap * max(len(heights) - 1, 0)

    def split(self, width: float, room: float) -> Halves:
        for index, block in enumerate(self.blocks):
            height = 0 if block.optional else block.height(width)
            if height > room:
                head, tail = self.blocks[:index], self.blocks[index:]
                if halves := height > block.keep and block.split(width, room):
                    head, tail = [*head, halves[0]], [halves[1], *tail[1:]]
                if all(each.optional for each in head):
                    return None
                return Stack(*head, gap=self.gap), Stack(*tail, gap=self.gap)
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


class Columns(Block):
    """A width up to 10 is a share of what the others leave; a larger one is in points."""

    # On a further page, the columns that go on take the room of those that have ended.
    closes_up = True

    def __init__(self, *blocks: Block, widths: Sequence[float] = (), gap: float = GAP) -> None:
        self.blocks, self.widths, self.gap = blocks, widths or [1] * len(blocks), gap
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
        going = [(t, w) for t, w in zip(tails, self.widths, strict=True) if t.written]
        rest: Block = self.but(blocks=tails, written=bool(going))
        if self.closes_up and len(going) < len(tails):
            rest = Columns(*(t for t, _ in going), gap=self.gap) if going else NOTHING
        return self.but(blocks=heads), rest

    def draw(self, pen: Pen, box: Box) -> None:
        for block, place in self._placed(box):
            block.draw(pen, place)

    def _placed(self, box: Box) -> list[tuple[Block, Box]]:
        boxes = divide(box, self.widths, self.gap)
        return list(zip(self.blocks, boxes, strict=True))


def divide(box: Box, widths: Sequence[float], gap: float) -> list[Box]:
    free = box.width - gap * (len(widths) - 1) - sum(w for w in widths if w > 10)
    share, left, boxes = free / (sum(w for w in widths if w <= 10) or 1), 0.0, []
    for width in widths:
        boxes.append(box.part(left, width if width > 10 else width * share))
        left += boxes[-1].width + gap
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
        self.block, self.paint = block, paint
        self._left, self._across, self._top, self._down = (
            sides + indent,
            2 * sides + indent,
            top,
            top + bottom,
        )
        self.grow, self.written, self.keep = block.grow, block.written, block.keep

    def measure(self, width: float) -> float:
        return self.block.height(width - self._across) + self._down

    def split(self, width: float, room: float) -> Halves:
        halves = self.block.split(width - self._across, room - self._down)
        if halves is None:
            return None
        head, tail = (self.but(block=half, written=half.written) for half in halves)
        return head, tail

    def draw(self, pen: Pen, box: Box) -> None:
        if self.paint:
            self.paint(pen, box)
        inner = box.band(self._top, box.height - self._down)
        self.block.draw(pen, inner.part(self._left, box.width - self._across))
