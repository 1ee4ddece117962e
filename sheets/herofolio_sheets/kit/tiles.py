"""Large numbers, pools, and boxes to tick."""

from collections.abc import Sequence

from herofolio_sheets.kit import shapes
from herofolio_sheets.kit.blocks import Block, Columns, Drawing
from herofolio_sheets.kit.pen import LEFT, MIDDLE, Pen
from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import CAPTION, LABEL, LINE, PROSE, SMALL_PRINT, Style, Tone
from herofolio_sheets.kit.tables import figure, term
from herofolio_sheets.kit.text import width_of

_PRINT = 8.4
_TICK_PITCH = 12.5


def large(pen: Pen, slot: Slot, box: Box, tone: Tone = Tone.INK) -> None:
    pen.number(slot, box, Style(pen.look.figures, min(box.height * 0.92, 30), tone))


def small_print(pen: Pen, hint: str, box: Box, align: float = MIDDLE) -> None:
    """Lines of small print, parted by \\n, down from the top of `box`."""
    for index, line in enumerate(hint.splitlines()):
        pen.fit(line, box.band(index * _PRINT, _PRINT), SMALL_PRINT, align)


def paint_tile(pen: Pen, box: Box, label: str, slot: Slot, hint: str, strong: bool) -> None:
    pen.look.tile(pen, box, strong)
    inner, foot = box.inset(3), _PRINT * len(hint.splitlines())
    head = 13 if strong else 11
    style = Style(pen.look.display, 11, Tone.ACCENT) if strong else LABEL
    pen.fit(label, inner.band(0.5, head), style)
    large(pen, slot, inner.band(head, inner.height - head - foot).inset(3, 0.5))
    small_print(pen, hint, inner.band(inner.height - foot, foot))


def tile(
    label: str, slot: Slot, hint: str = "", *, height: float = 50, strong: bool = False
) -> Block:
    return Drawing(height, lambda pen, box: paint_tile(pen, box, label, slot, hint, strong))


def pool(
    label: str,
    most: Slot,
    now: Slot,
    hint: str = "",
    *,
    height: float = 66,
    captions: tuple[str, str] = ("total", "now"),
    ticks: Sequence[Slot] = (),
) -> Block:
    """Something that is spent: its maximum, and room for what is left of it."""

    def paint(pen: Pen, box: Box) -> None:
        pen.look.tile(pen, box, True)
        inner = box.inset(7, 4)
        foot = _PRINT * len(hint.splitlines()) + _TICK_PITCH * bool(ticks)
        pen.fit(label, inner.band(0, 14), Style(pen.look.display, 11.5, Tone.ACCENT), LEFT)
        body = inner.band(15, inner.height - 17 - foot)
        share = min(body.width * 0.42, 54)
        left, right = body.part(0, share), body.part(share + 3, body.width - share - 3)
        large(pen, most, left.band(0, left.height - 8))
        pen.fit(captions[0], left.band(left.height - 8, 7), SMALL_PRINT)
        pen.shape(shapes.rounded(right, 3), Tone.PAPER, Tone.SOFT)
        pen.fit(captions[1], right.band(right.height - 9, 8).inset(3, 0), SMALL_PRINT, 1)
        large(pen, now, right.band(1, right.height - 9).inset(3, 0))
        under = inner.band(inner.height - foot, foot)
        if ticks:
            paint_ticks(pen, under.band(0, _TICK_PITCH), ticks)
        small_print(pen, hint, under.moved(0, _TICK_PITCH * bool(ticks)), LEFT)

    return Drawing(height, paint)


def paint_ticks(
    pen: Pen, box: Box, slots: Sequence[Slot], align: float = LEFT, side: float = 9
) -> None:
    pitch = min(side + 3.5, box.width / max(len(slots), 1))
    start = box.x + (box.width - pitch * len(slots)) * align
    for index, slot in enumerate(slots):
        pen.tick(slot, (start + pitch * (index + 0.5), box.middle[1]), min(side, pitch - 1.2))


def ticks(slots: Sequence[Slot], align: float = LEFT, side: float = 8.5) -> Block:
    return Drawing(LINE, lambda pen, box: paint_ticks(pen, box.band(0, LINE), slots, align, side))


def tally(label: str, slot: Slot) -> Block:
    """A few words of ours, and a small number after them."""
    return Columns(term(label), figure(slot), widths=(1, 24), gap=3)


def choices(question: str, options: Sequence[tuple[str, Slot]]) -> Block:
    """A caption, and named boxes to tick."""

    def paint(pen: Pen, box: Box) -> None:
        band = box.band(0, LINE + 1)
        x = pen.fit(question, band, CAPTION, LEFT) + 5 * bool(question)
        for name, slot in options:
            pen.tick(slot, (x + 4.5, band.middle[1]))
            x = pen.fit(name, band._replace(x=x + 11.5, width=width_of(name, PROSE)), PROSE) + 6

    return Drawing(LINE, paint)


def choices_width(question: str, names: Sequence[str]) -> float:
    return width_of(question, CAPTION) + sum(width_of(name, PROSE) + 17.5 for name in names)
