"""The rules in brief on the GM's screen: a panel for each topic, in columns that end level."""

from collections.abc import Sequence
from itertools import product

from herofolio_sheets.drawing.pen import Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import PROSE
from herofolio_sheets.nodes.groups import GAP
from herofolio_sheets.nodes.words import Chart, Passage
from herofolio_sheets.pdf.layout.blocks import NOTHING, Block, Frame, Halves
from herofolio_sheets.pdf.layout.charts import ChartBlock
from herofolio_sheets.pdf.layout.panels import PanelBlock
from herofolio_sheets.pdf.layout.stacks import StackBlock
from herofolio_sheets.pdf.layout.words import TextBlock
from herofolio_sheets.screen import Topic

# A chart's cells don't wrap, so its type stops growing here.
_LARGEST_IN_A_CHART = 8.6


def topics_block(topics: Sequence[Topic], columns: int, scale: float, page: float) -> Block:
    """Lay the topics out in one column or two, in type of `scale`, for pages `page` high."""
    return _LevelColumns([topic_block(topic, scale) for topic in topics], columns, page)


def topic_block(topic: Topic, scale: float) -> Block:
    """One topic's panel."""
    passages = [_passage(each, scale) for each in topic.passages]
    return PanelBlock(topic.title, *passages, gap=3 * scale)


def _passage(passage: Passage, scale: float) -> Block:
    style = PROSE.sized(PROSE.size * scale)
    words = TextBlock(passage.text, style, lead=passage.title) if passage.text else None
    if not passage.table:
        return words or NOTHING
    first = max(len(row[0]) for row in passage.table)
    others = max(len(cell) for row in passage.table for cell in row[1:])
    chart = Chart(passage.table, first=max(1, first / (others + 1.5)), pitch=style.size * 1.42)
    size = min(style.size, _LARGEST_IN_A_CHART)
    table = Frame(ChartBlock(chart, style.sized(size)), bottom=1)
    return StackBlock(words, table, gap=2, keep=130)


class _LevelColumns(Block):
    """A few panels, shared as evenly as can be between the columns. All stretch to the foot."""

    def __init__(self, panels: Sequence[Block], columns: int, page: float) -> None:
        self._panels, self._count, self._page = panels, columns, page
        self.written, self.grow = bool(panels), 1

    def measure(self, width: float) -> float:
        return max(self._height(column, width) for column in self._columns(width))

    def split(self, width: float, room: float) -> Halves:
        for count in range(len(self._panels) - 1, 0, -1):
            if (head := self._of(self._panels[:count])).height(width) <= room:
                return head, self._of(self._panels[count:])
        # Only a topic that is taller than a page is split.
        first, *others = self._panels
        if first.height(width) > self._page and (halves := first.split(width, room)):
            return halves[0], StackBlock(halves[1], self._of(others) if others else None)
        return None

    def draw(self, pen: Pen, box: Box) -> None:
        each = self._each(box.width)
        for index, column in enumerate(self._columns(box.width)):
            place = box.part(index * (each + GAP), each)
            spare, top = (box.height - self._height(column, box.width)) / max(len(column), 1), 0.0
            for panel in column:
                height = panel.height(each) + spare
                panel.draw(pen, place.band(top, height))
                top += height + GAP

    def _of(self, panels: Sequence[Block]) -> "_LevelColumns":
        return _LevelColumns(panels, self._count, self._page)

    def _across(self) -> int:
        return max(1, min(self._count, len(self._panels)))

    def _each(self, width: float) -> float:
        return (width - GAP * (self._across() - 1)) / self._across()

    def _height(self, column: Sequence[Block], width: float) -> float:
        each = self._each(width)
        heights = [panel.height(each) for panel in column]
        return sum(heights) + GAP * max(len(heights) - 1, 0)

    def _columns(self, width: float) -> Sequence[Sequence[Block]]:
        panels = self._panels
        if self._across() == 1:
            return [panels]
        # The first panel stays first. Each of the others may go either way, and keeps its order.
        ways = []
        for sides in product((0, 1), repeat=len(panels) - 1):
            columns: list[list[Block]] = [[panels[0]], []]
            for panel, side in zip(panels[1:], sides, strict=True):
                columns[side].append(panel)
            ways.append(columns)
        return min(ways, key=lambda way: max(self._height(column, width) for column in way))
