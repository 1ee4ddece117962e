"""Titled panels and cards."""

from typing import Self

from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.emblems import emblem
from herofolio_sheets.drawing.pen import LEFT, RIGHT, TITLE_HEIGHT, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import SMALL_PRINT, Style, Tone
from herofolio_sheets.drawing.text import width_of
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.pdf.layout.blocks import NOTHING, Block, Frame
from herofolio_sheets.pdf.layout.stacks import StackBlock
from herofolio_sheets.pdf.layout.words import WritingBlock

_CARD_BAND = 21
_NARROWEST = 90


class PanelBlock(Frame):
    """A list that goes on over the page does so under its title."""

    is_framed = True

    def __init__(
        self,
        title: str,
        *blocks: Block | None,
        aside: str = "",
        gap: float = 3,
        keep: float = 70,
    ) -> None:
        super().__init__(StackBlock(*blocks, gap=gap), sides=6, top=TITLE_HEIGHT + 1, bottom=5)
        self._title, self._aside, self.keep = title, aside, keep
        self._is_continued = False
        self.narrowest = max(self.narrowest, _NARROWEST)
        # With nothing written in it, all of it is room to write.
        self.has_spare = self.has_spare or not self.written

    def continuation(self) -> Block:
        if not self.written:
            return self
        more = super().continuation()
        if isinstance(more, PanelBlock):
            more._is_continued = True
        return more

    def split(self, width: float, room: float) -> tuple[Self, Block] | None:
        halves = self._framed_halves(width, room)
        if halves is None or not halves[0].written:
            return None
        head, tail = halves
        tail._is_continued = True
        return head, tail if tail.written else NOTHING

    def draw(self, pen: Pen, box: Box) -> None:
        title = f"{self._title}, continued" if self._is_continued else self._title
        start = pen.look.panel(pen, box, title) + 8
        corner = Box(start, box.y + 1, box.right - 8 - start, TITLE_HEIGHT - 2)
        if not self._is_continued and width_of(self._aside, SMALL_PRINT) <= corner.width:
            pen.fit(self._aside, corner, SMALL_PRINT, RIGHT)
        super().draw(pen, box)


def ruled_panel(title: str, slot: Slot | None = None) -> Block:
    """Lines to write on, which fill whatever height they are given."""
    return PanelBlock(title, WritingBlock(slot or Slot(), least=2, grow=1))


class CardBlock(Frame):
    """It is as high as the cards beside it."""

    def __init__(self, title: str, *blocks: Block) -> None:
        super().__init__(StackBlock(*blocks, gap=5), sides=8, top=_CARD_BAND + 5, bottom=7)
        self._title, self.grow, self.keep = title, 1, 0

    def draw(self, pen: Pen, box: Box) -> None:
        band = box.band(0, _CARD_BAND)
        pen.shape(shapes.rounded(band, 8, 8, 0, 0), Tone.ACCENT, None, 0.9)
        pen.shape(shapes.rounded(box, 8), None, Tone.ACCENT, 0.9)
        emblem(pen, shapes.square((box.x + 16, band.middle[1]), 15), Tone.ON_ACCENT)
        style = Style(pen.look.display, 12.5, Tone.ON_ACCENT)
        pen.fit(self._title, band.part(28, box.width - 36), style, LEFT)
        super().draw(pen, box)
