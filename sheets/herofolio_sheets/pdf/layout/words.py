"""Text that wraps, and goes on over a page's end."""

import math
from dataclasses import replace
from functools import partial
from typing import Self

from herofolio_sheets.cleaning import clean
from herofolio_sheets.drawing.pen import LEFT, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import (
    CAPTION,
    LINE,
    PLAYER,
    SEMIBOLD,
    SMALL_PRINT,
    Style,
    Tone,
)
from herofolio_sheets.drawing.text import one_style_for, width_of, wrap
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.words import Legend
from herofolio_sheets.pdf.layout.blocks import NOTHING, Adaptive, Block, Drawing, Halves

STARTER_MARK = "†"
_MARK_ROOM = 6


class TextBlock(Block):
    """`lead` is ours, and opens the first line in bold. `pad` is above and below."""

    def __init__(
        self, text: str | Slot, style: Style = PLAYER, *, lead: str = "", pad: float = 0
    ) -> None:
        self.slot = text if isinstance(text, Slot) else Slot(clean(text))
        self.style, self.lead, self.pad = one_style_for(self.slot.shown, style), lead, pad
        self.written = bool(self.slot.shown)
        self.narrowest = 70 if len(self.slot.shown) > 20 else 30
        self.keep = 3.5 * style.leading + 2 * pad
        self._wrapped: tuple[float, list[str]] = (-1, [])

    def measure(self, width: float) -> float:
        return max(len(self.lines(width)), 1) * self.style.leading + 2 * self.pad

    def lines(self, width: float) -> list[str]:
        if self._wrapped[0] != width:
            room = width - _MARK_ROOM if self.slot.starter else width
            self._wrapped = (width, wrap(self.slot.shown, self.style, room, self._indent))
        return self._wrapped[1]

    def split(self, width: float, room: float) -> Halves:
        lines, count = self.lines(width), int((room - 2 * self.pad) / self.style.leading)
        if not 2 <= count < len(lines):
            return None
        head, tail = self._part(width, lines[:count]), self._part(width, lines[count:])
        tail.lead, tail.written = "", not tail.slot.shown.isspace()
        return head, tail

    def draw(self, pen: Pen, box: Box) -> None:
        style, lines = self.style, [line.rstrip() for line in self.lines(box.width)]
        first = box.y + self.pad + style.leading / 2 + style.size * 0.33
        starts = [box.x + self._indent, *[box.x] * len(lines)]
        pen.text(self.lead, box.x, first, self._lead_style)

        def paint() -> None:
            toned = style.toned(Tone.FAINT) if self.slot.faint else style
            for index, line in enumerate(lines):
                pen.text(line, starts[index], first + index * style.leading, toned)

        pen.enter(self.slot, box, style, paint)
        if self.slot.starter and lines:
            last, pen.marked = len(lines) - 1, True
            x, y = starts[last] + width_of(lines[last], style) + 1, first + last * style.leading
            if self.slot.field:
                # Typing moves a field's end, so the mark stands before it.
                x, y = box.x - width_of(STARTER_MARK, SMALL_PRINT) - 0.4, first
            pen.text(STARTER_MARK, x, y - 1.5, SMALL_PRINT)

    def _part(self, width: float, lines: list[str]) -> Self:
        part = self.copy()
        part.slot, part._wrapped = replace(self.slot, shown="".join(lines)), (width, lines)
        return part

    @property
    def _lead_style(self) -> Style:
        return Style(SEMIBOLD, self.style.size, Tone.ACCENT)

    @property
    def _indent(self) -> float:
        return width_of(f"{self.lead} ", self._lead_style) + 1 if self.lead else 0


class WritingBlock(TextBlock):
    """The player's text, with ruled lines in whatever room it leaves."""

    def __init__(
        self, text: Slot, style: Style = PLAYER, *, least: int = 1, grow: float = 0
    ) -> None:
        super().__init__(text, style, pad=max((LINE - style.leading) / 2, 1))
        self._least, self._wished_grow = least, grow
        self.grow, self.has_spare, self.is_ruled = grow, grow > 0, grow > 0
        # Without room to spare, it has no lines but those under its words.
        self._is_bare = False

    def with_spare(self, rows: int) -> Block:
        if not self.has_spare:
            return self
        if not rows and not self.written:
            return NOTHING
        twin = self.copy()
        twin.grow = self._wished_grow if rows else 0
        twin.is_ruled, twin._is_bare = rows > 0, not rows
        return twin

    def measure(self, width: float) -> float:
        return max(super().measure(width), LINE * (1 if self.written else self._least))

    def draw(self, pen: Pen, box: Box) -> None:
        used = super().measure(box.width) if self.written else 0
        line = max(LINE, self.style.leading)
        count = 0 if self._is_bare else int((box.height - used + 0.01) / line)
        pitch = min((box.height - used) / max(count, 1), line * 1.3)
        if count or self.written:
            for index in range(0 if self.written else 1, count + 1):
                pen.underline(box.band(0, used + index * pitch))
        super().draw(pen, box)


def cell_block(text: str | Slot, style: Style, lead: str, line: float) -> TextBlock:
    """Text in a table's row, whose height is `line`."""
    return TextBlock(text, style, lead=lead, pad=max((line - style.leading) / 2, 0))


def caption_block(text: str, height: float = 9, style: Style = CAPTION) -> Block:
    """One line of ours, which names what is beside it or under it."""

    def paint(pen: Pen, box: Box) -> None:
        pen.fit(text, box.band(0, height), style, LEFT)

    return Drawing(height, paint, written=False)


class LegendBlock(Adaptive):
    """Codes and their meanings, as many to a line as fit."""

    written = False
    _LINE, _CODE = 8.5, 16

    def __init__(self, legend: Legend) -> None:
        self._meanings = legend.meanings

    def arrange(self, width: float) -> Block:
        widest = max(width_of(meaning, SMALL_PRINT) for _, meaning in self._meanings)
        across = next((n for n in (4, 2) if (widest * 0.9 + self._CODE) * n <= width), 1)
        lines = math.ceil(len(self._meanings) / across)
        return Drawing(self._LINE * lines, partial(self._paint, across))

    def _paint(self, across: int, pen: Pen, box: Box) -> None:
        for index, (code, meaning) in enumerate(self._meanings):
            line, column = divmod(index, across)
            place = box.band(1 + line * self._LINE, self._LINE).across(across)[column]
            pen.fit(code, place.part(0, self._CODE - 1), CAPTION, LEFT)
            pen.fit(meaning, place.part(self._CODE, place.width - self._CODE), SMALL_PRINT, LEFT)
