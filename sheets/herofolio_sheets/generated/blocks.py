"""Sorting a game's things into the boxes of a sheet, and setting those side by side."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum

from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import Thing
from herofolio_rules.game_files.grouping import by_group
from herofolio_rules.records import record
from herofolio_rules.text.wording import shortened
from herofolio_sheets.generated.choices import choice_panel, has_boxes, options, tick_lines
from herofolio_sheets.generated.figures import (
    fits_on_tiles,
    lines,
    pool_rows,
    tiles,
    width_of_lines,
)
from herofolio_sheets.generated.lists import list_panel, width_needed
from herofolio_sheets.generated.slots import Slots
from herofolio_sheets.nodes.groups import Columns, Node, Panel, Share, Stack
from herofolio_sheets.nodes.words import Answer, Subheading, Writing

_MARGINS = 50
_TILE_WIDTH, _LINES_WIDTH, _PANEL_WIDTH = 66, 168, 240
_FRAME = 12
# With more lines than this, a panel goes across the page, and has columns of its own.
_MOST_LINES_ASIDE = 10
_FEW_LINES = 4
# Tiles may have this share of their width, to stay in one row with the pools.
_MOST_SQUEEZE = 0.72
_MOST_IN_ONE_ROW = 6


class Rank(IntEnum):
    """The order of a sheet: what is touched most often comes first."""

    POOLS = 0
    SCORES = 1
    CHOICES = 2
    LISTS = 3
    # These aren't needed in play.
    STORY = 4


@record
class Block:
    """One box of the sheet, which needs `width` to be read with ease."""

    rank: Rank
    width: float
    node: Node | None = None
    # A table is made only when it is known how wide it will be.
    rows: parts.List | None = None
    # About how many lines high it is.
    lines: int = 3
    # The keys or the group by which an author would give it a place.
    names: tuple[str, ...] = ()


class Composer:
    def __init__(self, slots: Slots) -> None:
        self._slots, self._sheet = slots, slots.sheet
        options = slots.sheet.options
        self._page_width = options.page_size[0] - _MARGINS / options.scale

    def blocks(self, things: Sequence[Thing]) -> list[Block]:
        """A block for the pools, one for each group, and one for each other kind of thing."""
        pools = [each for each in things if isinstance(each, parts.Figure) and each.pool]
        groups = by_group(each for each in things if each not in pools)
        loose = groups.pop("", [])
        figures = [each for each in loose if isinstance(each, parts.Figure)]
        blocks = []
        width = _TILE_WIDTH * (2 * len(pools) + len(figures))
        is_one_row = width * _MOST_SQUEEZE <= self._page_width
        if pools and is_one_row and fits_on_tiles(figures):
            shown = [*pools, *figures]
            blocks.append(Block(Rank.POOLS, width, tiles(self._slots, shown), names=_keys(shown)))
            figures = []
        elif pools:
            rows = [Block(Rank.POOLS, self._page_width, x) for x in pool_rows(self._slots, pools)]
            blocks += _called(_keys(pools), rows)
        for title, members in groups.items():
            blocks += _called((title,), self._group(title, members))
        title = "" if fits_on_tiles(figures) else "Numbers"
        blocks += _called(_keys(figures), self._group(title, figures))
        blocks += self._loose([each for each in loose if not isinstance(each, parts.Figure)])
        # Choices of a line or two go together, so that they can share a row.
        return sorted(
            blocks, key=lambda x: (x.rank, x.rank is Rank.CHOICES and x.lines > _FEW_LINES)
        )

    def in_rows(self, blocks: Sequence[Block]) -> list[Node]:
        return [self.side_by_side([[block] for block in row]) for row in self.rows_of(blocks)]

    def rows_of(self, blocks: Sequence[Block]) -> list[list[Block]]:
        """Neighbours share a row, as long as each has its width and they are alike."""
        rows: list[list[Block]] = []
        for block in blocks:
            if rows and self._may_join(rows[-1], block):
                rows[-1].append(block)
            else:
                rows.append([block])
        return rows

    def side_by_side(self, cells: Sequence[Sequence[Block]]) -> Node:
        """Each cell's blocks go one under another."""
        needs = [max(block.width for block in cell) for cell in cells]
        nodes: list[Node] = []
        for cell, need in zip(cells, needs, strict=True):
            width = self._page_width * need / sum(needs)
            made = [self._node(block, width) for block in cell]
            nodes.append(made[0] if len(made) == 1 else Stack(made))
        return nodes[0] if len(nodes) == 1 else Columns(nodes, [Share(need) for need in needs])

    def _may_join(self, row: Sequence[Block], block: Block) -> bool:
        has_room = sum(each.width + 7 for each in row) + block.width <= self._page_width
        heights = [each.lines for each in (*row, block)]
        are_level = max(heights) <= min(heights) * 2 + 2
        is_framed = not block.node or isinstance(block.node, Panel)
        are_alike = is_framed == (not row[0].node or isinstance(row[0].node, Panel))
        return (
            has_room
            and are_level
            and are_alike
            and (block.rank is Rank.LISTS) == (row[0].rank is Rank.LISTS)
        )

    def _node(self, block: Block, width: float) -> Node:
        if block.rows:
            return list_panel(self._slots, block.rows, width - _FRAME)
        assert block.node is not None
        return block.node

    def _group(self, title: str, things: Sequence[Thing]) -> list[Block]:
        """All of a group is in one panel, but for its lists."""
        slots = self._slots
        figures = [each for each in things if isinstance(each, parts.Figure)]
        lists = [self._list(each) for each in things if isinstance(each, parts.List)]
        content = self._words([each for each in things if not isinstance(each, parts.Figure)])
        count = len(things) - len(lists)
        if not figures:
            if not content:
                return lists
            is_story = all(isinstance(each, parts.Text | parts.List) for each in things)
            rank = Rank.STORY if is_story and self._are_long(things) else Rank.CHOICES
            panel = Panel(title, content, gap=1, required=not is_story)
            return [
                Block(rank, self._panel_width(things), panel, lines=self._lines(things)),
                *lists,
            ]
        kinds: list[list[parts.Figure]] = [
            [x for x in figures if isinstance(x, kind)] for kind in (parts.Number, parts.Value)
        ]
        is_one_row = fits_on_tiles(figures) and len(figures) <= _MOST_IN_ONE_ROW
        rows = [figures] if is_one_row else [kind for kind in kinds if kind]
        if all(map(fits_on_tiles, rows)):
            is_set = [all(isinstance(each, parts.Number) for each in row) for row in rows]
            content[:0] = [tiles(slots, row, strong=x) for row, x in zip(rows, is_set, strict=True)]
            width: float = _TILE_WIDTH * max(map(len, rows)) + 20
            count += 4 * len(rows) - len(figures)
        else:
            content.insert(0, lines(slots, figures))
            width = min(width_of_lines(slots, figures) + _FRAME, _LINES_WIDTH)
            width = width if count <= _MOST_LINES_ASIDE else self._page_width
        if not title:
            return [Block(Rank.SCORES, width, Stack(content), lines=count)]
        panel = Panel(title, content, slots.aside(figures), required=True)
        width = max(width, _PANEL_WIDTH if len(figures) < len(things) - len(lists) else 0)
        return [Block(Rank.SCORES, width, panel, lines=count), *lists]

    def _loose(self, things: Sequence[Thing]) -> list[Block]:
        blocks = []
        details = [
            x for x in things if isinstance(x, parts.Tick | parts.Text) and not self._are_long([x])
        ]
        for thing in things:
            if isinstance(thing, parts.Choice):
                panel, size = choice_panel(self._slots, thing), self._lines([thing])
                width = self._panel_width([thing])
                blocks.append(Block(Rank.CHOICES, width, panel, lines=size, names=(thing.key,)))
            elif isinstance(thing, parts.List):
                blocks.append(replace(self._list(thing), names=(thing.key,)))
            elif isinstance(thing, parts.Text) and thing.long:
                # A blank leaves out lines that only grow, when it is short of room.
                grow = 0 if self._sheet.blank else 0.7
                writing = Writing(self._slots.text(thing), least=3, grow=grow)
                panel = Panel(thing.label, [writing], self._sheet.on_blank(thing.about))
                blocks.append(Block(Rank.STORY, _PANEL_WIDTH, panel))
        return [*blocks, *_called(_keys(details), self._group("Details", details))]

    def _list(self, rows: parts.List) -> Block:
        width = max(_PANEL_WIDTH, width_needed(self._slots, rows) + 30)
        count = 0 if self._sheet.blank else len(self._slots.standing.rows(rows))
        return Block(Rank.LISTS, width, rows=rows, lines=max(count, 4))

    def _words(self, things: Sequence[Thing]) -> list[Node]:
        """The texts, the choices and the ticks among `things`."""
        slots, nodes = self._slots, list[Node]()
        for thing in things:
            if isinstance(thing, parts.Text):
                least = 3 if thing.long else 1
                nodes.append(Answer(shortened(thing.label, 30), [slots.text(thing)], least))
            elif isinstance(thing, parts.Choice):
                nodes += [Subheading(shortened(thing.label, 50)), *options(slots, thing)]
        ticks = [each for each in things if isinstance(each, parts.Tick)]
        return [*nodes, tick_lines(slots, ticks)] if ticks else nodes

    def _are_long(self, things: Sequence[Thing]) -> bool:
        return any(isinstance(thing, parts.Text) and thing.long for thing in things)

    def _lines(self, things: Sequence[Thing]) -> int:
        count = len(things)
        for choice in things:
            if isinstance(choice, parts.Choice) and has_boxes(self._slots, choice):
                count += min(len(choice.options), 2 * _MOST_LINES_ASIDE)
            elif isinstance(choice, parts.Choice):
                count += len(self._slots.standing.picked(choice))
        return count

    def _panel_width(self, things: Sequence[Thing]) -> float:
        if self._lines(things) > _MOST_LINES_ASIDE:
            return self._page_width
        return _PANEL_WIDTH if any(isinstance(x, parts.Text) for x in things) else _LINES_WIDTH


def _keys(things: Sequence[Thing]) -> tuple[str, ...]:
    return tuple(thing.key for thing in things)


def _called(names: tuple[str, ...], blocks: list[Block]) -> list[Block]:
    """The first of `blocks` answers for them all."""
    return [*(replace(first, names=names) for first in blocks[:1]), *blocks[1:]]
