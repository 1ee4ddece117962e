"""Large numbers on their tiles. Those of a row share their type, and stand on one line."""

import math
import re
from collections.abc import Sequence

from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import LEFT, MIDDLE, Look, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import (
    LABEL,
    LARGEST_NUMBER,
    SMALL_PRINT,
    SMALLEST,
    Style,
    Tone,
)
from herofolio_sheets.drawing.text import width_of, wrap
from herofolio_sheets.nodes.figures import Figure, Pool, TickTile, Track
from herofolio_sheets.nodes.groups import Share, Width
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.pdf.layout.blocks import Adaptive, Block
from herofolio_sheets.pdf.layout.cells import draw_ticks
from herofolio_sheets.pdf.layout.columns import divide
from herofolio_sheets.pdf.layout.side_by_side import in_rows
from herofolio_sheets.pdf.layout.stacks import StackBlock

Tile = Figure | Pool | TickTile | Track

_SMALL_LINE = 8.4
# A formula breaks best after a comma, or before a sign.
_FORMULA_BREAK = re.compile(r"(?<=,) | (?=[+−×÷] )")
# A line of small print may be narrowed by this much, before it is broken.
_MOST_SQUEEZE = 1.06
_EDGE, _TITLE_SIZE, _LEAST_NUMBER = 3, 11, 20
_BOXES_ACROSS, _MOST_POOL_BOXES = 6, 12
# A wide tile has more boxes across, as long as each has this much room.
_LEAST_PITCH = 11.5


class TilesBlock(Adaptive):
    """Tiles side by side, in as many rows as the width calls for."""

    def __init__(
        self, tiles: Sequence[Tile], look: Look, widths: Sequence[Width] = (), gap: float = 0
    ) -> None:
        self._tiles, self._look, self._gap = tiles, look, gap
        self._widths = widths or [Share()] * len(tiles)
        self._needs = [_narrowest(tile) for tile in tiles]
        self.narrowest = max(self._needs)

    def arrange(self, width: float) -> Block:
        rows = [
            _TileRow(self._tiles[part], self._look, divide(Box(0, 0, width, 0), widths, self._gap))
            for part, widths in in_rows(self._needs, self._widths, self._gap, width)
        ]
        return rows[0] if len(rows) == 1 else StackBlock(*rows, gap=self._gap)


class _TileRow(Block):
    def __init__(self, tiles: Sequence[Tile], look: Look, places: Sequence[Box]) -> None:
        self._tiles, self._places = tiles, places
        self._hints = [
            _hint_lines(_hint(tile), _hint_width(place))
            for tile, place in zip(tiles, places, strict=True)
        ]
        self._foot = _SMALL_LINE * max(map(len, self._hints))
        style = (
            Style(look.display, _TITLE_SIZE, Tone.ACCENT) if any(map(_is_strong, tiles)) else LABEL
        )
        fitting = (
            style.size * (place.width - 2 * _EDGE - 2) / max(width_of(tile.label, style), 1)
            for tile, place in zip(tiles, places, strict=True)
        )
        self._title = style.sized(max(min(style.size, *fitting), SMALLEST))
        self._head = self._title.size + 2

    def measure(self, width: float) -> float:
        lines = max(math.ceil(len(_boxes(tile)) / _BOXES_ACROSS) for tile in self._tiles)
        return 2 * _EDGE + self._head + max(_LEAST_NUMBER, lines * 10) + self._foot

    def slack(self, width: float) -> float:
        return max(max(tile.height for tile in self._tiles) - self.height(width), 0)

    def draw(self, pen: Pen, box: Box) -> None:
        middle = box.height - 2 * _EDGE - self._head - self._foot
        narrowest = min(place.width for place in self._places)
        size = min(middle * 0.92, LARGEST_NUMBER, narrowest * 0.5)
        style = Style(pen.look.figures, size)
        for tile, place, hint in zip(self._tiles, self._places, self._hints, strict=True):
            ground = box.part(place.x, place.width)
            pen.look.tile(pen, ground, _is_strong(tile))
            inner = ground.inset(_EDGE + 1, _EDGE)
            pen.fit(tile.label, inner.band(0.5, self._head), self._title)
            _paint_number(tile, pen, inner.band(self._head, middle).inset(2, 0.5), style)
            for index, line in enumerate(hint):
                top = self._head + middle + index * _SMALL_LINE
                band = inner.band(top, _SMALL_LINE)
                pen.fit(line, band.inset((band.width - _hint_width(place)) / 2, 0), SMALL_PRINT)


def _paint_number(tile: Tile, pen: Pen, box: Box, style: Style) -> None:
    match tile:
        case Figure():
            _paint_figure(tile, pen, box, style)
        case TickTile():
            draw_ticks(pen, box, tile.slots, MIDDLE, min(box.height * 0.62, 15))
        case Track():
            number = box.part(0, min(box.width * 0.32, 40)) if tile.boxes else box
            pen.number(tile.slot, number, style)
            _paint_boxes(pen, _boxes(tile), _after(number, box))
        case Pool():
            _paint_pool(tile, pen, box, style)


def _paint_figure(figure: Figure, pen: Pen, box: Box, style: Style) -> None:
    if figure.marks:
        side = min(box.width * 0.17, 11)
        across = min(box.width - 2 * side, 42)
        box = box.inset((box.width - across) / 2, 0)
        for mark, x in zip(figure.marks, (box.x - side / 2, box.right + side / 2), strict=False):
            place = shapes.square((x, box.middle[1]), side)
            pen.shape(pen.look.marks[mark](place), Tone.ACCENT)
    pen.number(figure.slot, box, style)


def _paint_pool(pool: Pool, pen: Pen, box: Box, style: Style) -> None:
    caption = box.part(0, width_of(pool.most_caption, SMALL_PRINT))
    boxes = _boxes(pool)
    number = box.part(caption.width + 2.5, min(box.width * (0.24 if boxes else 0.34), 50))
    pen.number(pool.most, number, style)
    pen.fit(pool.most_caption, caption, SMALL_PRINT, LEFT)
    rest = _after(number, box)
    if boxes:
        _paint_boxes(pen, boxes, rest)
        return
    pen.shape(shapes.rounded(rest.inset(0, 0.8), 3), Tone.PAPER, Tone.SOFT)
    end = pen.fit("now", rest.inset(2.5, 0), SMALL_PRINT, LEFT)
    pen.number(pool.now, Box(end + 1, rest.y, rest.right - end - 3, rest.height), style)


def _after(part: Box, whole: Box) -> Box:
    return Box(part.right + 2, whole.y, whole.right - part.right - 2, whole.height)


def _paint_boxes(pen: Pen, boxes: Sequence[Slot], box: Box) -> None:
    if not boxes:
        return
    lines = math.ceil(len(boxes) / max(_BOXES_ACROSS, int(box.width / _LEAST_PITCH)))
    across = math.ceil(len(boxes) / lines)
    side = min(box.height / lines - 2, box.width / across - 1.6, 12)
    pitch = min(box.height / lines, side + 3.5)
    width = min(side + 3.5, box.width / across) * across
    room = box.inset((box.width - width) / 2, (box.height - pitch * lines) / 2)
    for line in range(lines):
        some = boxes[line * across : (line + 1) * across]
        band = room.band(line * pitch, pitch).part(0, width * len(some) / across)
        draw_ticks(pen, band, some, LEFT, side)


def _boxes(tile: Tile) -> list[Slot]:
    """The boxes to cross off. A pool has none if it is large, unknown or to be typed into."""
    if isinstance(tile, Track):
        return [Slot()] * tile.boxes
    if not isinstance(tile, Pool) or not tile.boxes or tile.now.field:
        return []
    most, now = tile.most.shown, tile.now.shown or tile.most.shown
    if not (most.isdecimal() and now.isdecimal() and int(now) <= int(most) <= _MOST_POOL_BOXES):
        return []
    return [Slot("x")] * (int(most) - int(now)) + [Slot()] * int(now)


def _is_strong(tile: Tile) -> bool:
    return tile.strong if isinstance(tile, Figure | TickTile) else True


def _hint(tile: Tile) -> str:
    return "" if isinstance(tile, Track) else tile.hint


def _narrowest(tile: Tile) -> float:
    title = width_of(tile.label, LABEL.sized(7.6)) + 2 * _EDGE + 2
    match tile:
        case Pool():
            return max(title, 92)
        case Track():
            return max(title, 100 if tile.boxes else 40)
        case TickTile():
            return max(title, 12 * len(tile.slots) + 12)
    return max(min(title, 120), 48 if tile.hint else 36)


def _hint_width(tile: Box) -> float:
    """A wide tile can spare the room to keep its small print out of the corners."""
    return tile.width - 2 * _EDGE - (10 if tile.width > 100 else 2)


def _hint_lines(hint: str, width: float) -> list[str]:
    """A hint's own lines, with any that is too long for the tile broken into several."""
    room = width * _MOST_SQUEEZE
    return [line for given in hint.splitlines() for line in _broken(given, room)]


def _broken(hint: str, room: float) -> list[str]:
    """It breaks as a formula does, unless that takes more lines."""
    first, *pieces = _FORMULA_BREAK.split(hint)
    lines = [first]
    for piece in pieces:
        if width_of(f"{lines[-1]} {piece}", SMALL_PRINT) <= room:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    as_formula = [part for line in lines for part in wrap(line, SMALL_PRINT, room)]
    fewest = min(as_formula, wrap(hint, SMALL_PRINT, room), key=len)
    return [line.rstrip() for line in fewest]
