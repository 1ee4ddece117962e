"""Small numbers and boxes to tick, on a line of their own or in a table's row."""

from collections.abc import Sequence
from functools import partial

from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import LEFT, MIDDLE, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import CAPTION, LINE, NUMBER, PLAYER, PROSE, Style, Tone
from herofolio_sheets.drawing.text import width_of
from herofolio_sheets.nodes.figures import Choices, Number, Tick, Ticks
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.pdf.layout.blocks import Adaptive, Block, Drawing, Paint
from herofolio_sheets.pdf.layout.stacks import StackBlock

# A named box is this much wider than its name.
_BOX_ROOM = 17.5


def line_block(height: float, paint: Paint, narrowest: float = 0) -> Block:
    """One line, which stays at the top of a row that is taller."""
    return Drawing(height, lambda pen, box: paint(pen, box.band(0, height)), narrowest=narrowest)


def paint_label(text: str, style: Style, pen: Pen, box: Box) -> None:
    pen.fit(text, box, style, LEFT)


def paint_number(number: Number, pen: Pen, box: Box) -> None:
    """An empty number has a ground, to show where it goes."""
    style = PLAYER if number.quiet else NUMBER
    if number.strong or not number.slot.shown:
        ground = shapes.rounded(box.inset(0, 1.5 if box.height >= LINE else 0.9), 2)
        pen.shape(ground, Tone.TINT, Tone.RULE if pen.ink_saver else None, 0.4)
    pen.number(number.slot, box, style.toned(Tone.ACCENT) if number.strong else style)


def paint_tick(tick: Tick, pen: Pen, box: Box) -> None:
    pen.tick(tick.slot, box.middle)


def paint_dot(pen: Pen, box: Box) -> None:
    pen.shape(shapes.circle(box.middle, 1.9), Tone.ACCENT, None, 1)


def paint_ticks(ticks: Ticks, pen: Pen, box: Box) -> None:
    draw_ticks(pen, box, ticks.slots, MIDDLE if ticks.centred else LEFT, ticks.side)


def draw_ticks(pen: Pen, box: Box, slots: Sequence[Slot], align: float, side: float = 9) -> None:
    pitch = min(side + 3.5, box.width / max(len(slots), 1))
    start = box.x + (box.width - pitch * len(slots)) * align
    for index, slot in enumerate(slots):
        pen.tick(slot, (start + pitch * (index + 0.5), box.middle[1]), min(side, pitch - 1.2))


class ChoicesBlock(Adaptive):
    """A question and its named boxes, which go on to another line if they must."""

    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self.narrowest = min(width_of_choices(choices) - 6, 150)

    def arrange(self, width: float) -> Block:
        lines: list[list[tuple[str, Slot]]] = [[]]
        used = width_of(self._choices.question, CAPTION)
        for name, slot in self._choices.options:
            needed = width_of(name, PROSE) + _BOX_ROOM
            if lines[-1] and used + needed > width + 6:
                lines.append([])
                used = 0
            lines[-1].append((name, slot))
            used += needed
        questions = [self._choices.question, *[""] * (len(lines) - 1)]
        rows = [
            Drawing(LINE, partial(_paint_choices, Choices(question, options)))
            for question, options in zip(questions, lines, strict=True)
        ]
        return StackBlock(*rows, gap=-2)


def _paint_choices(choices: Choices, pen: Pen, box: Box) -> None:
    band = box.band(0, LINE + 1)
    x = pen.fit(choices.question, band, CAPTION, LEFT) + (5 if choices.question else 0)
    for name, slot in choices.options:
        pen.tick(slot, (x + 4.5, band.middle[1]))
        width = min(width_of(name, PROSE), band.right + 5 - x - 11.5)
        x = pen.fit(name, band._replace(x=x + 11.5, width=width), PROSE) + 6


def width_of_choices(choices: Choices) -> float:
    names = sum(width_of(name, PROSE) + _BOX_ROOM for name, _ in choices.options)
    return width_of(choices.question, CAPTION) + names
