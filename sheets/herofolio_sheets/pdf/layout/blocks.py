"""Layout: blocks that know their height, share out spare room, and split at a page's end."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Self

from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.shapes import Box

Paint = Callable[[Pen, Box], object]
Halves = tuple["Block", "Block"] | None


class Block:
    # Its share of the height that is left over, which it fills with rows or lines to write on.
    grow = 0.0
    # It holds something, and isn't only room to write in. That alone gets no further page.
    written = True
    # It is or holds a list or a text that the player may add to.
    has_spare = False
    # It fills any height with ruled lines, where a list wants only a few rows.
    is_ruled = False
    # Its frame may be drawn taller than its contents, to end level with its neighbour.
    is_framed = False
    # Up to this height it moves to the next page whole.
    keep = 0.0
    # In less width than this it can't be read.
    narrowest = 0.0
    # Its height at each width that it has been measured for.
    _measured: dict[float, float] | None = None

    def height(self, width: float) -> float:
        """The least height that it needs."""
        if self._measured is None:
            self._measured = {}
        if width not in self._measured:
            self._measured[width] = self.measure(width)
        return self._measured[width]

    def measure(self, width: float) -> float:
        return 0

    def slack(self, width: float) -> float:
        """How much more height it would look better in: larger numbers, and air between rows."""
        return 0

    def with_spare(self, rows: int) -> "Block":
        """It, with at most `rows` empty rows in each list. At 0, all room to write in is gone."""
        return self

    def continuation(self) -> "Block":
        """Only its empty rows, under their headings, for a later page."""
        return NOTHING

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

    def __init__(
        self, height: float, paint: Paint, *, written: bool = True, narrowest: float = 0
    ) -> None:
        self._height, self._paint = height, paint
        self.written, self.narrowest = written, narrowest

    def measure(self, width: float) -> float:
        return self._height

    def draw(self, pen: Pen, box: Box) -> None:
        self._paint(pen, box)


class Group(Block):
    """A block that holds others, and is what they are."""

    blocks: Sequence[Block]

    def _hold(self, blocks: Sequence[Block]) -> None:
        self.blocks = blocks
        self.grow = max((block.grow for block in blocks), default=0)
        self.written = any(block.written for block in blocks)
        self.has_spare = any(block.has_spare for block in blocks)
        self.is_ruled = any(block.is_ruled for block in blocks)
        self.narrowest = max((block.narrowest for block in blocks), default=0)

    def with_spare(self, rows: int) -> Block:
        if not self.has_spare:
            return self
        if not rows and not self.written:
            return NOTHING
        return self._holding([block.with_spare(rows) for block in self.blocks])

    def continuation(self) -> Block:
        if not self.has_spare:
            return NOTHING
        return self._holding([block.continuation() for block in self.blocks])

    def _holding(self, blocks: Sequence[Block]) -> Block:
        """A copy with each of `blocks` in place of one of its own."""
        kept = [block for block in blocks if block is not NOTHING]
        if not kept:
            return NOTHING
        twin = self.copy()
        twin._hold(kept)
        return twin


class Adaptive(Block):
    """A block that arranges its parts in a way that depends on the width."""

    _arrangement: tuple[float, Block] | None = None

    def arrange(self, width: float) -> Block:
        raise NotImplementedError

    def arranged(self, width: float) -> Block:
        if self._arrangement is None or self._arrangement[0] != width:
            self._arrangement = (width, self.arrange(width))
        return self._arrangement[1]

    def measure(self, width: float) -> float:
        return self.arranged(width).height(width)

    def slack(self, width: float) -> float:
        return self.arranged(width).slack(width)

    def split(self, width: float, room: float) -> Halves:
        return self.arranged(width).split(width, room)

    def draw(self, pen: Pen, box: Box) -> None:
        self.arranged(box.width).draw(pen, box)

    def copy(self) -> Self:
        twin = super().copy()
        twin._arrangement = None
        return twin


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
        self.has_spare, self.is_ruled = block.has_spare, block.is_ruled
        self.narrowest = block.narrowest + self._across

    def measure(self, width: float) -> float:
        return self.block.height(width - self._across) + self._down

    def slack(self, width: float) -> float:
        return self.block.slack(width - self._across)

    def with_spare(self, rows: int) -> Block:
        if not self.has_spare:
            return self
        if not rows and not self.written:
            return NOTHING
        frame = self._around(self.block.with_spare(rows))
        frame.written = self.written
        return frame

    def continuation(self) -> Block:
        rows = self.block.continuation()
        return NOTHING if rows is NOTHING else self._around(rows)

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
        frame.grow, frame.is_ruled = block.grow, block.is_ruled
        return frame
