"""The table on the GM's screen that has a row for each member, and a column for each value."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from herofolio_rules.evaluation.results import Value
from herofolio_rules.party.members import AnyMember
from herofolio_rules.party.party_play import AnyPartyPlay
from herofolio_sheets.cleaning import one_line
from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import LEFT, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import CAPTION, PLAYER, REGULAR, SEMIBOLD, Style, Tone
from herofolio_sheets.drawing.text import elided, one_style_for, width_of
from herofolio_sheets.nodes.groups import Points, Share
from herofolio_sheets.pdf.layout.blocks import NOTHING, Block, Drawing
from herofolio_sheets.pdf.layout.columns import divide
from herofolio_sheets.pdf.layout.panels import PanelBlock
from herofolio_sheets.pdf.layout.stacks import StackBlock

# The names' column at its narrowest, and what it takes before the numbers are spread out.
_LEAST_FOR_NAMES, _ROOM_FOR_NAMES = 84, 135
# On a very narrow page, the names have only this share of it.
_NAMES_SHARE = 0.35
_NARROWEST, _MOST_ADDED, _HEADING = 24, 30, 11

T = TypeVar("T")


class _Column(NamedTuple):
    label: str
    # One for each member.
    values: list[Value]
    # None where everyone has the same, which tells the GM nothing.
    best: int | None

    @property
    def least_width(self) -> float:
        return max(width_of(self.label, CAPTION) + 4, _NARROWEST)


def numbers_block(
    play: AnyPartyPlay, members: Sequence[AnyMember], room: Box, size: float, pitch: float
) -> Block:
    """Make the table, in parts that each fit `room`. `pitch` is the height of a row."""
    if not (columns := _columns(play, members)):
        return NOTHING
    for_numbers = room.width - min(_LEAST_FOR_NAMES, room.width * _NAMES_SHARE)
    across = len(columns)
    while across > 1 and _widest(_in_groups(columns, across)) > for_numbers:
        across -= 1
    across = math.ceil(len(columns) / math.ceil(len(columns) / across))
    down = int((room.height - _HEADING) / pitch)
    tables = [
        _Table(play, members, group, size).block(rows, pitch)
        for group in _in_groups(columns, across)
        for rows in _in_groups(range(len(members)), down)
    ]
    aside = "The best of each is in bold" if len(members) > 1 else ""
    return PanelBlock("At a glance", *tables, aside=aside, gap=5)


def _in_groups(things: Sequence[T], size: int) -> list[Sequence[T]]:
    return [things[start : start + size] for start in range(0, len(things), size)]


def _widest(groups: Sequence[Sequence[_Column]]) -> float:
    return max(sum(column.least_width for column in group) for group in groups)


def _columns(play: AnyPartyPlay, members: Sequence[AnyMember]) -> list[_Column]:
    values = [{value.key: value for _, value in play.values(member)} for member in members]
    alive = [not play.is_dead(member.character) for member in members]
    columns = []
    for label, value in play.values(members[0]):
        if all(value.key in each for each in values):
            column = [each[value.key] for each in values]
            living = {each.number for each, lives in zip(column, alive, strict=True) if lives}
            best = min if value.key in play.lower_is_better else max
            columns.append(_Column(label, column, best(living) if len(living) > 1 else None))
    return columns


class _Table:
    def __init__(
        self,
        play: AnyPartyPlay,
        members: Sequence[AnyMember],
        columns: Sequence[_Column],
        size: float,
    ) -> None:
        self._play, self._members, self._columns, self._size = play, members, columns, size

    def block(self, rows: Sequence[int], pitch: float) -> Block:
        lines = [Drawing(pitch, partial(self._paint_row, row)) for row in rows]
        return StackBlock(Drawing(_HEADING, self._paint_headings), *lines, gap=0, keep=math.inf)

    def _cells(self, box: Box) -> list[Box]:
        """The place of the name, and then of each number."""
        widths = [column.least_width for column in self._columns]
        spare = box.width - sum(widths)
        added = max(0, min((spare - _ROOM_FOR_NAMES) / len(widths), _MOST_ADDED))
        squeeze = min(
            1, (box.width - min(_LEAST_FOR_NAMES, box.width * _NAMES_SHARE)) / sum(widths)
        )
        return divide(box, [Share(), *(Points(each * squeeze + added) for each in widths)], 0)

    def _paint_headings(self, pen: Pen, box: Box) -> None:
        for column, cell in zip(self._columns, self._cells(box)[1:], strict=True):
            pen.fit(column.label, cell.inset(1, 0), CAPTION)
        pen.underline(box, Tone.SOFT)

    def _paint_row(self, row: int, pen: Pen, box: Box) -> None:
        if pen.ink_saver:
            pen.underline(box, weight=0.4)
        elif row % 2 == 0:
            pen.shape(shapes.rectangle(box), Tone.TINT)
        member, (place, *cells) = self._members[row], self._cells(box)
        dead = self._play.is_dead(member.character)
        self._paint_name(pen, place.inset(3, 0), member.name, Tone.MUTED if dead else Tone.INK)
        if dead:
            pen.fit("Dead", cells[0], Style(REGULAR, self._size, Tone.MUTED))
            return
        for column, cell in zip(self._columns, cells, strict=True):
            value = column.values[row]
            face, tone = (
                (SEMIBOLD, Tone.ACCENT) if value.number == column.best else (REGULAR, Tone.INK)
            )
            pen.fit(value.shown, cell.inset(1, 0), Style(face, self._size + 1.5, tone))

    def _paint_name(self, pen: Pen, place: Box, name: str, tone: Tone) -> None:
        """A long name is set smaller, and only then cut short."""
        name = one_line(name)
        style = one_style_for(name, Style(SEMIBOLD, self._size, tone))
        if width_of(name, style) > place.width:
            style = style.sized(PLAYER.size)
        if width_of(name, style) > place.width:
            name = elided(name, style, place.width)
        pen.fit(name, place, style, LEFT)
