"""Text that wraps, and goes on over a page's end."""

from dataclasses import replace

from herofolio_sheets.kit.blocks import Block, Columns, Drawing, Halves
from herofolio_sheets.kit.pen import LEFT, Pen
from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import (
    CAPTION,
    LINE,
    PLAYER,
    PROSE,
    SEMIBOLD,
    SMALL_PRINT,
    Style,
    Tone,
)
from herofolio_sheets.kit.text import clean, settled, width_of, wrap

STARTER_MARK = "†"
_MARK_ROOM = 6


class Words(Block):
    """`lead` is ours, and opens the first line in bold. `pad` is above and below."""

    def __init__(
        self, text: str | Slot, style: Style = PLAYER, *, lead: str = "", pad: float = 0
    ) -> None:
        self.slot = text if isinstance(text, Slot) else Slot(clean(text))
        self.style, self.lead, self.pad = settled(self.slot.shown, style), lead, pad
        self.written = bool(self.slot.shown)
        self.keep = 3.5 * style.leading + 2 * pad
        self._wrapped: tuple[float, list[str]] = (-1, [])

    def measure(self, width: float) -> float:
        return max(len(self.lines(width)), 1) * self.style.leading + 2 * self.pad

    def lines(self, width: float) -> list[str]:
        if self._wrapped[0] != width:
            room = width - _MARK_ROOM * self.slot.starter
            self._wrapped = (width, wrap(self.slot.shown, self.style, room, self._indent))
        return self._wrapped[1]

    def split(self, width: float, room: float) -> Halves:
        lines, count = self.lines(width), int((room - 2 * self.pad) / self.style.leading)
        if not 2 <= count < len(lines):
            return None
        head, tail = (
            self.but(slot=replace(self.slot, shown="".join(part)), _wrapped=(width, part))
            for part in (lines[:count], lines[count:])
        )
        return head, tail.but(lead="", written=not tail.slot.shown.isspace())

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
            end = box.right - 4 if self.slot.field else starts[last] + width_of(lines[last], style)
            pen.text(STARTER_MARK, end + 1, first + last * style.leading - 1.5, SMALL_PRINT)

    @property
    def _lead_style(self) -> Style:
        return Style(SEMIBOLD, self.style.size, Tone.ACCENT)

    @property
    def _indent(self) -> float:
        return width_of(f"{self.lead} ", self._lead_style) + 1 if self.lead else 0


class Writing(Words):
    """The player's text, with ruled lines in whatever room it leaves."""

    def __init__(
        self, text: Slot, style: Style = PLAYER, *, least: int = 1, grow: float = 0
    ) -> None:
        super().__init__(text, style, pad=max((LINE - style.leading) / 2, 1))
        self._least, self.grow = least, grow

    def measure(self, width: float) -> float:
        return max(super().measure(width), LINE * (1 if self.written else self._least))

    def draw(self, pen: Pen, box: Box) -> None:
        used = super().measure(box.width) if self.written else 0
        line = max(LINE, self.style.leading)
        count = int((box.height - used + 0.01) / line)
        pitch = min((box.height - used) / max(count, 1), line * 1.3)
        if count or self.written:
            for index in range(0 if self.written else 1, count + 1):
                pen.underline(box.band(0, used + index * pitch))
        super().draw(pen, box)


def cell(text: str | Slot, style: Style = PLAYER) -> Words:
    """Text in a row of a table."""
    return Words(text, style, pad=(LINE - style.leading) / 2)


def caption(text: str, height: float = 9, align: float = LEFT, style: Style = CAPTION) -> Block:
    drawing = Drawing(height, lambda pen, box: pen.fit(text, box.band(0, height), style, align))
    return drawing.but(written=False)


def answer(
    question: str, slot: Slot, *, least: int = 1, grow: float = 0, width: float = 0
) -> Block:
    """A caption, and beside it a line to write on."""
    widths = (max(width or width_of(question, CAPTION), 11), 1)
    writing = Writing(slot, least=least, grow=grow)
    return Columns(caption(question, LINE + 1), writing, widths=widths, gap=4).but(closes_up=False)


def prose(lead: str, text: str, style: Style = PROSE) -> Words:
    """A short paragraph of ours."""
    return Words(text, style, lead=lead)
