"""Drawing numbers and boxes to tick. Each `paint_` function fills a box with one node."""

import re
from collections.abc import Sequence

from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import LEFT, MIDDLE, RIGHT, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import (
    CAPTION,
    LABEL,
    LINE,
    NUMBER,
    PLAYER,
    PROSE,
    SMALL_PRINT,
    Style,
    Tone,
)
from herofolio_sheets.drawing.text import width_of
from herofolio_sheets.nodes.figures import Choices, Figure, Number, Pool, Tick, TickTile, Track
from herofolio_sheets.nodes.slots import Slot

_SMALL_LINE = 8.4
# A line of small print may be narrowed by this much, before it is broken.
_MOST_SQUEEZE = 1.15
# A formula breaks best after a comma, or before a sign.
_FORMULA_BREAK = re.compile(r"(?<=,) | (?=[+−×÷] )")
_TRACK_BOXES_ACROSS, _TRACK_LINE = 6, 13


def large(pen: Pen, slot: Slot, box: Box) -> None:
    """Draw a number as large as its box allows."""
    pen.number(slot, box, Style(pen.look.figures, min(box.height * 0.92, 30)))


def first_line(box: Box) -> Box:
    """Where a row's cell goes. A spare row is a little taller than a line, and has it centred."""
    return box if box.height <= LINE * 1.31 else box.band(0, LINE)


def paint_figure(figure: Figure, pen: Pen, box: Box) -> None:
    pen.look.tile(pen, box, figure.strong)
    inner = box.inset(3)
    hint = _hint_lines(figure.hint, inner.width)
    head, foot = 13 if figure.strong else 11, _SMALL_LINE * len(hint)
    pen.fit(figure.label, inner.band(0.5, head), _title(pen, 11) if figure.strong else LABEL)
    large(pen, figure.slot, inner.band(head, inner.height - head - foot).inset(3, 0.5))
    _small_print(pen, hint, inner.band(inner.height - foot, foot))


def paint_pool(pool: Pool, pen: Pen, box: Box) -> None:
    pen.look.tile(pen, box, True)
    inner = box.inset(7, 4)
    hint = _hint_lines(pool.hint, inner.width)
    foot = _SMALL_LINE * len(hint)
    pen.fit(pool.label, inner.band(0, 14), _title(pen, 11.5), LEFT)
    body = inner.band(15, inner.height - 17 - foot)
    share = min(body.width * 0.42, 54)
    left, right = body.part(0, share), body.part(share + 3, body.width - share - 3)
    large(pen, pool.most, left.band(0, left.height - 8))
    pen.fit(pool.most_caption, left.band(left.height - 8, 7), SMALL_PRINT)
    pen.shape(shapes.rounded(right, 3), Tone.PAPER, Tone.SOFT)
    pen.fit("now", right.band(right.height - 9, 8).inset(3, 0), SMALL_PRINT, RIGHT)
    large(pen, pool.now, right.band(1, right.height - 9).inset(3, 0))
    _small_print(pen, hint, inner.band(inner.height - foot, foot), LEFT)


def paint_track(track: Track, pen: Pen, box: Box) -> None:
    pen.look.tile(pen, box, True)
    inner = box.inset(3)
    left = inner.part(0, 42)
    pen.fit(track.label, left.band(0.5, 13), _title(pen, 11))
    large(pen, track.slot, left.band(13, left.height - 13).inset(3, 0.5))
    starts = range(0, track.boxes, _TRACK_BOXES_ACROSS)
    top = (inner.height - _TRACK_LINE * len(starts)) / 2
    room = inner.part(44, inner.width - 46).band(top, _TRACK_LINE)
    for line, start in enumerate(starts):
        boxes = [Slot()] * min(_TRACK_BOXES_ACROSS, track.boxes - start)
        draw_ticks(pen, room.moved(0, _TRACK_LINE * line), boxes, MIDDLE)


def paint_tick_tile(tile: TickTile, pen: Pen, box: Box) -> None:
    pen.look.tile(pen, box, False)
    pen.fit(tile.label, box.band(4, 13), LABEL)
    draw_ticks(pen, box.band(16, box.height - 36).inset(4, 0), tile.slots, MIDDLE, box.width / 5.2)
    _small_print(pen, tile.hint.splitlines(), box.band(box.height - 20, 17).inset(3, 0))


def paint_number(number: Number, pen: Pen, box: Box) -> None:
    """An empty number has a ground, to show where it goes."""
    place, style = first_line(box), PLAYER if number.quiet else NUMBER
    if number.strong or not number.slot.shown:
        ground = shapes.rounded(place.inset(0, 1.5), 2)
        pen.shape(ground, Tone.TINT, Tone.RULE if pen.ink_saver else None, 0.4)
    pen.number(number.slot, place, style.toned(Tone.ACCENT) if number.strong else style)


def paint_tick(tick: Tick, pen: Pen, box: Box) -> None:
    pen.tick(tick.slot, first_line(box).middle)


def paint_dot(pen: Pen, box: Box) -> None:
    pen.shape(shapes.circle(box.band(0, LINE).middle, 1.9), Tone.ACCENT, None, 1)


def paint_choices(choices: Choices, pen: Pen, box: Box) -> None:
    band = box.band(0, LINE + 1)
    x = pen.fit(choices.question, band, CAPTION, LEFT) + (5 if choices.question else 0)
    for name, slot in choices.options:
        pen.tick(slot, (x + 4.5, band.middle[1]))
        x = pen.fit(name, band._replace(x=x + 11.5, width=width_of(name, PROSE)), PROSE) + 6


def width_of_choices(choices: Choices) -> float:
    names = sum(width_of(name, PROSE) + 17.5 for name, _ in choices.options)
    return width_of(choices.question, CAPTION) + names


def draw_ticks(pen: Pen, box: Box, slots: Sequence[Slot], align: float, side: float = 9) -> None:
    pitch = min(side + 3.5, box.width / max(len(slots), 1))
    start = box.x + (box.width - pitch * len(slots)) * align
    for index, slot in enumerate(slots):
        pen.tick(slot, (start + pitch * (index + 0.5), box.middle[1]), min(side, pitch - 1.2))


def _title(pen: Pen, size: float) -> Style:
    return Style(pen.look.display, size, Tone.ACCENT)


def _hint_lines(hint: str, width: float) -> list[str]:
    """A hint's own lines, with a formula that is too long for one broken into several."""
    lines = []
    for given in hint.splitlines():
        first, *pieces = _FORMULA_BREAK.split(given)
        lines.append(first)
        for piece in pieces:
            if width_of(f"{lines[-1]} {piece}", SMALL_PRINT) <= width * _MOST_SQUEEZE:
                lines[-1] += f" {piece}"
            else:
                lines.append(piece)
    return lines


def _small_print(pen: Pen, lines: Sequence[str], box: Box, align: float = MIDDLE) -> None:
    for index, line in enumerate(lines):
        pen.fit(line, box.band(index * _SMALL_LINE, _SMALL_LINE), SMALL_PRINT, align)
