"""The rules' own small tables. One that is too wide goes on underneath, with its first column."""

import math
from collections.abc import Sequence
from functools import partial

from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import LEFT, MIDDLE, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import LABEL, PROSE, SMALLEST, Style, Tone
from herofolio_sheets.drawing.text import width_of
from herofolio_sheets.nodes.groups import Width, shares
from herofolio_sheets.nodes.words import Chart
from herofolio_sheets.pdf.layout.blocks import Adaptive, Block, Drawing
from herofolio_sheets.pdf.layout.columns import divide
from herofolio_sheets.pdf.layout.stacks import StackBlock

_PAD = 2


class ChartBlock(Adaptive):
    def __init__(self, chart: Chart, style: Style = PROSE) -> None:
        self._chart, self._style = chart, style
        self._heading = Style(LABEL.face, style.size, Tone.ACCENT)
        smallest = self._heading.sized(SMALLEST)
        self._needs = [
            max(width_of(text, smallest) for text in column) + 2 * _PAD
            for column in zip(*chart.rows, strict=True)
        ]
        self.narrowest = min(sum(self._needs), 150)

    def arrange(self, width: float) -> Block:
        height = self._chart.pitch * len(self._chart.rows)
        parts = [
            Drawing(height, partial(self._paint, columns, self._widths(columns, width)))
            for columns in self._in_parts(width)
        ]
        return StackBlock(*parts, gap=3)

    def _in_parts(self, width: float) -> list[list[int]]:
        """The numbers of the columns in each part."""
        others = range(1, len(self._needs))
        for count in range(1, len(others)):
            each = math.ceil(len(others) / count)
            parts = [[0, *others[start : start + each]] for start in range(0, len(others), each)]
            if all(sum(self._needs[column] for column in part) <= width for part in parts):
                return parts
        return [[0, column] for column in others] or [[0]]

    def _widths(self, columns: list[int], width: float) -> Sequence[Width]:
        needs = [self._needs[column] for column in columns]
        even = shares(self._chart.first, *[1] * (len(columns) - 1))
        places = divide(Box(0, 0, width, 0), even, 0)
        fits = all(place.width >= need for place, need in zip(places, needs, strict=True))
        return even if fits else shares(*needs)

    def _paint(self, columns: list[int], widths: Sequence[Width], pen: Pen, box: Box) -> None:
        for index, row in enumerate(self._chart.rows):
            band = box.band(index * self._chart.pitch, self._chart.pitch)
            if index % 2:
                pen.shape(shapes.rectangle(band), Tone.TINT)
            if not index or pen.ink_saver:
                pen.underline(band, Tone.RULE if index else Tone.SOFT, 0.4)
            for column, spot in zip(columns, divide(band, widths, 0), strict=True):
                style = self._style if index and column else self._heading
                pen.fit(row[column], spot.inset(_PAD, 0), style, MIDDLE if column else LEFT)
