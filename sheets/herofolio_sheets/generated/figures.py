"""Numbers and pools: a few as tiles, and many as lines."""

from collections.abc import Sequence

from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.description import Show
from herofolio_rules.game_files.translating import track_path
from herofolio_rules.text.wording import shortened
from herofolio_sheets.drawing.styles import LABEL
from herofolio_sheets.drawing.text import width_of
from herofolio_sheets.generated.slots import Slots
from herofolio_sheets.nodes.entries import Flow
from herofolio_sheets.nodes.figures import Figure, Number, Pool, Ticks, TickTile
from herofolio_sheets.nodes.groups import Columns, Node, Points, Restated, Share, Stack
from herofolio_sheets.nodes.words import Cell, Text, Voice
from herofolio_sheets.sheet import unless_zero

# More figures than this in one group are lines, and so is one whose label a tile couldn't hold.
_MOST_TILES = 8
_LONGEST_ON_A_TILE = 26
_MOST_BOXES = 10
_SHORTEST_LINE, _HINTED_LINE = 125, 165
_POOLS_ACROSS = 4
_DOT_PITCH = 11
# What only follows from other numbers has tiles of this share of the height.
_LOWER_TILES = 0.8
# With up to so many things in the game, tiles have this height. The last is for any more.
_TILE_HEIGHTS = ((14, 76), (20, 62))
_LOWEST_TILES = 50


def fits_on_tiles(figures: Sequence[parts.Figure]) -> bool:
    is_plain = all(each.show is not Show.DOTS for each in figures)
    are_short = all(len(each.label) <= _LONGEST_ON_A_TILE for each in figures)
    return is_plain and are_short and len(figures) <= _MOST_TILES


def tiles(slots: Slots, figures: Sequence[parts.Figure], *, strong: bool = False) -> Node:
    """A row of tiles. Pools come first, and are wider."""
    pools, others = [x for x in figures if x.pool], [x for x in figures if not x.pool]
    height = _tile_height(slots) * (1 if pools or strong else _LOWER_TILES)
    nodes = [_pool(slots, each, height) for each in pools]
    nodes += [
        Figure(each.label, slots.figure(each), slots.hint(each), height, strong=strong)
        for each in others
    ]
    widths = [Share(1.7)] * len(pools) + [Share()] * len(others)
    return Columns(nodes, widths, gap=4 if slots.sheet.small else 6)


def pool_rows(slots: Slots, pools: Sequence[parts.Figure]) -> list[Node]:
    """Pools in rows that come out even."""
    rows = -(-len(pools) // _POOLS_ACROSS)
    across = -(-len(pools) // rows) if rows else 1
    return [tiles(slots, pools[start : start + across]) for start in range(0, len(pools), across)]


def lines(slots: Slots, figures: Sequence[parts.Figure]) -> Node:
    """A line for each, dealt into as many columns as there is room for."""
    narrowest = max(width_of_lines(slots, figures), _SHORTEST_LINE)
    return Flow([_line(slots, each) for each in figures], narrowest=min(narrowest, _HINTED_LINE))


def number_or_dots(slots: Slots, figure: parts.Figure, row: str = "") -> tuple[Node, float]:
    """What shows a figure in a line or a table, and the width that it needs."""
    if dots := slots.dots(figure, row):
        return Ticks(dots, centred=True), len(dots) * _DOT_PITCH + 4
    slot = slots.figure(figure, row)
    if isinstance(figure.show, Show):
        return Number(
            slot, strong=isinstance(figure, parts.Value) or not row
        ), 36 if figure.decimals else 30
    return Cell(slot, Voice.PLAYER_NAME), 62


def width_of_lines(slots: Slots, figures: Sequence[parts.Figure]) -> float:
    """For one column of `lines`."""
    if any(slots.hint(each) for each in figures):
        return _HINTED_LINE
    return max(width_of(x.label, LABEL) + number_or_dots(slots, x)[1] + 5 for x in figures)


def _tile_height(slots: Slots) -> float:
    """A game with little else on its page has large numbers."""
    game = slots.game
    if game.extends or slots.sheet.small:
        return _LOWEST_TILES
    count = len(game.arranged) + len(game.top.rolls) + len(game.reminders)
    return next((height for most, height in _TILE_HEIGHTS if count <= most), _LOWEST_TILES)


def _line(slots: Slots, figure: parts.Figure) -> Node:
    hint = slots.hint(figure).replace("\n", ". ")
    words = [Cell(figure.label, Voice.LABEL), Text(hint, Voice.SMALL_PRINT) if hint else None]
    number, width = number_or_dots(slots, figure)
    plain = Figure(figure.label, slots.figure(figure), hint)
    return Restated([Stack(words, gap=-3), number], (Share(), Points(width)), gap=3, plain=plain)


def _pool(slots: Slots, pool: parts.Figure, height: float) -> Node:
    sheet, path = slots.sheet, track_path(pool)
    label, hint = shortened(pool.label, _LONGEST_ON_A_TILE), slots.hint(pool)
    if not pool.starts_empty:
        left = sheet.left(pool.key, path, f"{pool.label} now")
        is_plain = bool(pool.pool and not (pool.pool.min or pool.pool.max))
        caption = "start" if pool.pool and pool.pool.max else "total"
        return Pool(label, slots.figure(pool), left, hint, height, caption, boxes=is_plain)
    track = slots.standing.track(pool)
    is_known = not slots.is_to_fill_in or _never_changes(slots, pool)
    if is_known and track.least == 0 <= track.now <= track.most == track.size <= _MOST_BOXES:
        hint = shortened(pool.about, 110)
        boxes = sheet.spent(path, track.size, pool.label)
        return TickTile(label, boxes, hint, height, strong=True, is_pool=True)
    now = sheet.number(path, f"{pool.label} now", unless_zero, changes=True)
    return Pool(label, slots.figure(pool), now, hint, height, "limit")


def _never_changes(slots: Slots, pool: parts.Figure) -> bool:
    if not isinstance(pool, parts.Value) or pool.key in slots.program.additions:
        return False
    return pool.formula is not None and pool.formula.constant is not None
