"""Panels with a margin of others beside them, for as far down as both have something to show."""

from collections.abc import Sequence
from itertools import accumulate, product, takewhile

from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.nodes.groups import Width
from herofolio_sheets.pdf.layout.blocks import Block
from herofolio_sheets.pdf.layout.columns import divide
from herofolio_sheets.pdf.layout.side_by_side import SideBySide
from herofolio_sheets.pdf.layout.stacks import StackBlock

# A panel that is taller than this at the full width keeps that width.
_TALLEST = 260
# How much height it is worth to close a hole, for each point of the hole.
_HOLE_COST = 0.4


def beside_and_under(
    main: Sequence[Block],
    margin: Sequence[Block],
    widths: Sequence[Width],
    gap: float,
    room: Box,
) -> list[Block]:
    """One block of the first panels of both, side by side, and then each of the others.

    The main panels keep within `room` if they can.
    """
    width, (left, right) = room.width, divide(room, widths, gap)
    lefts, rights = (
        _heights(main, left.width, width, gap),
        _heights(margin, right.width, width, gap),
    )

    def cost(counts: tuple[int, int]) -> tuple[bool, float]:
        (one, under_one), (other, under_other) = lefts[counts[0]], rights[counts[1]]
        main_ends = max(one, other) + under_one - gap
        return main_ends > room.height, main_ends + under_other + _HOLE_COST * abs(one - other)

    ways = product(range(1, len(lefts)), range(1, len(rights)))
    in_main, in_margin = min(ways, key=cost, default=(0, 0))
    columns = [StackBlock(*main[:in_main], gap=gap), StackBlock(*margin[:in_margin], gap=gap)]
    beside = [SideBySide(columns, widths, gap=gap, under=gap)] if in_main else []
    return [*beside, *main[in_main:], *margin[in_margin:]]


def _heights(
    panels: Sequence[Block], column: float, width: float, gap: float
) -> list[tuple[float, float]]:
    """For each number of panels in the column: their height, and that of the rest under it."""
    bare = [panel.with_spare(0) for panel in panels]
    wide = [panel.height(width) + gap for panel in bare]
    short = takewhile(lambda panel: panel.height(width) <= _TALLEST, bare)
    narrow = accumulate((panel.height(column) + gap for panel in short), initial=0.0)
    return [(height, sum(wide[count:])) for count, height in enumerate(narrow)]
