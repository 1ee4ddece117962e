"""One page's blocks, spread over its whole height."""

from collections.abc import Sequence

from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import LINE
from herofolio_sheets.pdf.layout.blocks import Block
from herofolio_sheets.pdf.layout.stacks import StackBlock, share_out

# Beside ruled lines, a list takes about this many more empty rows than it wished for.
_MORE_ROWS = 2
# What nothing else can use goes between the blocks, up to this much in each gap.
_WIDER_GAP = 7


class PageBlock(StackBlock):
    """`lines` is ruled paper, which is added if the blocks leave much of the page empty."""

    def __init__(self, blocks: Sequence[Block], gap: float, lines: Block | None) -> None:
        super().__init__(*blocks, gap=gap)
        self._lines = lines

    def draw(self, pen: Pen, box: Box) -> None:
        blocks, width = list(self.blocks), box.width
        heights = [block.height(width) for block in blocks]
        spare = box.height - self.height(width)
        spare -= share_out(heights, spare, [block.slack(width) for block in blocks])
        rows = [0 if block.is_ruled else round(block.grow * _MORE_ROWS) * LINE for block in blocks]
        if self._lines and not self.is_ruled:
            needed = self._lines.height(width) + self.gap
            if spare - sum(rows) >= needed:
                blocks, heights = [*blocks, self._lines], [*heights, needed - self.gap]
                rows, spare = [*rows, 0], spare - needed
        spare -= share_out(heights, spare, rows)
        growing = [block.grow if block.is_ruled else 0 for block in blocks]
        if not any(growing):
            growing = [block.grow for block in blocks]
        if any(growing):
            spare -= share_out(heights, spare, [spare * each / sum(growing) for each in growing])
        gap = self.gap + min(max(spare, 0) / max(len(blocks) - 1, 1), _WIDER_GAP)
        top = 0.0
        for block, height in zip(blocks, heights, strict=True):
            block.draw(pen, box.band(top, height))
            top += height + gap
