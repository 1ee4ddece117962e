"""Sharing out a sheet's pages: to the character, then the rules, then spare rows, then lines.

Nothing is drawn here, and a block keeps its measurements, so a second plan costs little.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from herofolio_rules.records import record, unique
from herofolio_sheets.pdf.layout.blocks import NOTHING, Block

# More empty rows than any list wishes for.
_ALL_ROWS = 99
# A list gets this many empty rows, or fewer, where room is short.
_FEWER_ROWS = (_ALL_ROWS, 3, 2, 1)
# Leaving out every rule saves no more pages than this, so a longer sheet is planned only once.
_MOST_SAVED = 2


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


class _Piece(Enum):
    """How much of a part is on one page."""

    WHOLE = auto()
    # It goes on over the page.
    START = auto()
    END = auto()
    # Only the empty rows of a list that is on an earlier page.
    SPARE_ROWS = auto()


@record
class _Placed:
    part: Part
    block: Block
    piece: _Piece = _Piece.WHOLE


@dataclass
class _Plan:
    room: Room
    pages: list[list[_Placed]] = field(default_factory=lambda: [[]])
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
        piece = _Piece.WHOLE
        while block is not NOTHING and not self.fits(block):
            is_first = not self.pages[-1]
            halves = None
            if is_first or block.height(self.room.width) > block.keep:
                halves = block.split(self.room.width, self.left())
            if halves:
                self.pages[-1].append(_Placed(part, halves[0], _Piece.START))
                block, piece = halves[1], _Piece.END
                if not block.written and not block.has_spare:
                    return
            elif is_first:
                block = self._shortened(block)
                continue
            if block is not NOTHING:
                self.pages.append([])
        if block is not NOTHING:
            self.pages[-1].append(_Placed(part, block, piece))

    def fit_in(self, rule: Part) -> bool:
        """Put a rule on the first page that has room for all of it."""
        for index, page in enumerate(self.pages):
            if self.fits(rule.block, index):
                page.append(_Placed(rule, rule.block))
                return True
        return False

    def fit_start_in(self, rule: Part) -> None:
        """Put as much of a rule as will go on the emptiest page, and leave the rest out."""
        self.is_complete = False
        page = max(range(len(self.pages)), key=self.left)
        if halves := rule.block.split(self.room.width, self.left(page)):
            self.pages[page].append(_Placed(rule, halves[0], _Piece.WHOLE))

    def _shortened(self, block: Block) -> Block:
        """A block that is taller than a page, and can't be split, gives up its empty rows."""
        for rows in (2, 1, 0):
            if self.fits(shorter := block.with_spare(rows)):
                return shorter
        raise ValueError("a block is taller than the page and can't be split")


@record
class Pages:
    """The blocks of each page."""

    blocks: list[list[Block]]
    # The first page that may have room to write in. None if a rule had to be left out.
    first_spare: int | None


def filled_pages(parts: Sequence[Part], room: Room, most: int | None) -> Pages:
    """A character's pages. Rules give way to keep it to `most` pages, if that is enough."""
    bare = {part: part.block.with_spare(0) for part in parts}
    plan = _with_rules(bare, room, at_ease=True)
    if most and most < len(plan.pages) <= most + _MOST_SAVED:
        tighter = _with_rules(bare, room, at_ease=False)
        if len(tighter.pages) > most:
            tighter = _rules_last(bare, room, most) or tighter
        plan = tighter
    if not plan.is_complete:
        return Pages(_blocks(plan, parts), None)
    last = len(plan.pages) - 1
    _add_spare(plan, parts, may_turn=most is not None and len(plan.pages) < most)
    return Pages(_blocks(plan, parts), last)


def blank_pages(parts: Sequence[Part], room: Room, most: int | None) -> Pages:
    """A blank's pages. It has every rule, and lists give up rows to keep it to `most` pages."""
    plans = []
    for rows in _FEWER_ROWS:
        for turns in (True, False):
            plan = _blank(parts, room, rows, turns=turns and most is not None)
            if most is None or len(plan.pages) <= most:
                return Pages(_blocks(plan, parts), 0)
            plans.append(plan)
    # It takes more than a leaf in any case, so it may as well be roomy within its pages.
    return Pages(_blocks(min(plans, key=lambda plan: len(plan.pages)), parts), 0)


def _blank(parts: Sequence[Part], room: Room, rows: int, *, turns: bool) -> _Plan:
    """With `turns`, what isn't used in play starts on the second page."""
    plan, waiting = _Plan(room, is_blank=True), []
    for part in sorted(parts, key=lambda part: not part.in_play):
        if turns and not part.in_play and len(plan.pages) == 1:
            plan.pages.append([])
        if part.is_rule or (part.block.is_ruled and not part.block.written):
            waiting.append(part)
        else:
            plan.run_on(part, part.block.with_spare(rows))
    for part in waiting:
        if part.is_rule and not plan.fit_in(part):
            plan.run_on(part, part.block)
    for part in waiting:
        if not part.is_rule and plan.fits(part.block):
            plan.run_on(part, part.block)
    plan.pages = [page for page in plan.pages if page]
    return plan


def _with_rules(bare: dict[Part, Block], room: Room, *, at_ease: bool) -> _Plan:
    """What is used in play, the rules for it that fit beside it, the rest, and the other rules."""
    plan = _Plan(room)
    for part, block in bare.items():
        if part.in_play and not part.is_rule:
            plan.run_on(part, block)
    rules = [part for part in bare if part.is_rule]
    waiting = [rule for rule in rules if not (rule.in_play and plan.fit_in(rule))]
    if at_ease:
        plan.reserve()
    rest = [part for part in bare if not part.in_play and not part.is_rule]
    # Notes may run to many pages, and the rules would be lost behind them.
    notes = [part for part in rest if part.block.is_ruled]
    for part in rest:
        if part not in notes:
            plan.run_on(part, bare[part])
    for rule in waiting:
        if not plan.fit_in(rule):
            plan.run_on(rule, rule.block)
    for part in notes:
        plan.run_on(part, bare[part])
    return plan


def _rules_last(bare: dict[Part, Block], room: Room, most: int) -> _Plan | None:
    """All of the character first, and the rules in what it leaves. None if it needs more pages."""
    plan = _Plan(room)
    for part, block in bare.items():
        if not part.is_rule:
            plan.run_on(part, block)
    if len(plan.pages) > most:
        return None
    plan.pages += [[] for _ in range(most - len(plan.pages))]
    for rule in (part for part in bare if part.is_rule):
        if not plan.fit_in(rule):
            plan.fit_start_in(rule)
    return plan


def _add_spare(plan: _Plan, parts: Sequence[Part], *, may_turn: bool) -> None:
    """Give the last page's lists their empty rows, and then the lists that have none yet."""
    page = plan.pages[-1]
    here = {each.part for each in page}
    placed = {each.part for earlier in plan.pages for each in earlier}
    unused = [
        _Placed(part, part.block) for part in parts if part not in placed and not part.is_rule
    ]
    continued = [
        _Placed(part, part.block.continuation(), _Piece.SPARE_ROWS)
        for part in parts
        if part in placed and part not in here
    ]
    for index, each in enumerate(page):
        if not _give_rows(plan, index, 1):
            continued.append(_Placed(each.part, each.part.block.continuation(), _Piece.SPARE_ROWS))
    wanted = [each for each in (*unused, *continued) if each.block is not NOTHING]
    # The lists that are used in play come first, and ruled lines after every list.
    wanted.sort(key=lambda each: (each.block.is_ruled, not each.part.in_play))
    # With a page to come, this one keeps to what is used in play.
    waiting = [each for each in wanted if may_turn and not each.part.in_play]
    homeless = [each for each in wanted if each not in waiting and not _add_if_it_fits(plan, each)]
    _give_more_rows(plan)
    needed = sum(each.block.height(plan.room.width) + plan.room.gap for each in waiting)
    overflows = homeless or needed > plan.left() + plan.room.gap
    if may_turn and overflows and any(not each.block.is_ruled for each in (*homeless, *waiting)):
        plan.pages.append([])
    for each in (*homeless, *waiting):
        _add_if_it_fits(plan, each)
    _give_more_rows(plan)


def _add_if_it_fits(plan: _Plan, placed: _Placed) -> bool:
    block = placed.block.with_spare(1)
    is_there = any(each.part is placed.part for each in plan.pages[-1])
    if is_there or not plan.fits(block):
        return False
    plan.pages[-1].append(replace(placed, block=block))
    return True


def _give_more_rows(plan: _Plan) -> None:
    for rows in (2, 3, _ALL_ROWS):
        for index in range(len(plan.pages[-1])):
            _give_rows(plan, index, rows)


def _give_rows(plan: _Plan, index: int, rows: int) -> bool:
    """Let the lists of one block on the last page have up to `rows` empty rows, if they fit."""
    placed, width = plan.pages[-1][index], plan.room.width
    if not placed.part.block.has_spare:
        return True
    roomier = (placed.part.block if placed.piece is _Piece.WHOLE else placed.block).with_spare(rows)
    more = roomier.height(width) - placed.block.height(width)
    if more > max(plan.left() + plan.room.gap, 0):
        return False
    plan.pages[-1][index] = replace(placed, block=roomier)
    return True


def _blocks(plan: _Plan, parts: Sequence[Part]) -> list[list[Block]]:
    """Each page in the design's order, but that later ones keep to the order of priority."""
    order = {part: index for index, part in enumerate(parts)}

    def place(each: _Placed, page: int) -> tuple[int, ...]:
        is_spare = page > 0 and (not each.block.written or each.block.is_ruled)
        return (
            each.piece is _Piece.START,
            each.piece is not _Piece.END,
            is_spare and not plan.is_blank,
            page > 0 and each.block.is_ruled,
            page > 0 and each.part.is_rule and not plan.is_blank,
            order[each.part],
        )

    return [
        [each.block for each in sorted(page, key=partial(place, page=index))]
        for index, page in enumerate(plan.pages)
        if page
    ]
