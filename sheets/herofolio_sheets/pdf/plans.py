"""A plan of a sheet's pages: which blocks are on each, and how much room they leave."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from herofolio_rules.records import record, unique
from herofolio_sheets.pdf.layout.blocks import NOTHING, Block


@unique
class Part:
    """One of the things that a design lists."""

    block: Block
    # It is used in play, and so belongs on page one.
    in_play: bool
    # It is a reminder that the sheet can do without.
    is_rule: bool = False


@record
class Room:
    """The width of the pages, the height of each by its number from 0, and the gap on them."""

    width: float
    height: Callable[[int], float]
    gap: float


class Piece(Enum):
    """How much of a part is on one page."""

    WHOLE = auto()
    # It goes on over the page.
    START = auto()
    END = auto()
    # Only the empty rows of a list that is on an earlier page.
    SPARE_ROWS = auto()


@record
class Placed:
    part: Part
    block: Block
    piece: Piece = Piece.WHOLE


@dataclass
class Plan:
    room: Room
    pages: list[list[Placed]] = field(default_factory=lambda: [[]])
    # The height of page one that is kept free, for what is on it to be drawn at its best.
    reserved: float = 0
    is_complete: bool = True
    is_blank: bool = False

    def left(self, page: int = -1) -> float:
        """The height that one more block could have on a page."""
        page %= len(self.pages)
        heights = (each.block.height(self.room.width) + self.room.gap for each in self.pages[page])
        return self.room.height(page) - sum(heights) - (0 if page else self.reserved)

    def fits(self, block: Block, page: int = -1) -> bool:
        return block.height(self.room.width) <= self.left(page)

    def reserve(self) -> None:
        if len(self.pages) == 1:
            self.reserved = sum(each.block.slack(self.room.width) for each in self.pages[0])

    def run_on(self, part: Part, block: Block) -> None:
        """Add a block after the last, going on to as many pages as it needs."""
        piece = Piece.WHOLE
        while block is not NOTHING and not self.fits(block):
            is_first = not self.pages[-1]
            halves = None
            if is_first or block.height(self.room.width) > block.keep:
                halves = block.split(self.room.width, self.left())
            if halves:
                self.pages[-1].append(Placed(part, halves[0], Piece.START))
                block, piece = halves[1], Piece.END
                if not block.written and not block.has_spare:
                    return
            elif is_first:
                block = self._shortened(block)
                continue
            if block is not NOTHING:
                self.pages.append([])
        if block is not NOTHING:
            self.pages[-1].append(Placed(part, block, piece))

    def fit_in(self, rule: Part) -> bool:
        """Put a rule on the first page that has room for all of it."""
        for index, page in enumerate(self.pages):
            if self.fits(rule.block, index):
                page.append(Placed(rule, rule.block))
                return True
        return False

    def fit_start_in(self, rule: Part) -> None:
        """Put as much of a rule as will go on the emptiest page, and leave the rest out."""
        self.is_complete = False
        page = max(range(len(self.pages)), key=self.left)
        if halves := rule.block.split(self.room.width, self.left(page)):
            self.pages[page].append(Placed(rule, halves[0], Piece.WHOLE))

    def _shortened(self, block: Block) -> Block:
        """A block that is taller than a page, and can't be split, gives up its empty rows."""
        for rows in (2, 1, 0):
            if self.fits(shorter := block.with_spare(rows)):
                return shorter
        raise ValueError("a block is taller than the page and can't be split")
