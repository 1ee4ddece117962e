"""The party on the GM's screen. It is all on their sheets too, so a long text is cut short."""

import math
from collections.abc import Sequence
from functools import partial

from herofolio_rules.documents.play_state import Mark
from herofolio_rules.evaluation.results import Level
from herofolio_rules.party.members import AnyMember, Gauge, MemberState, TraitList
from herofolio_rules.party.party_play import AnyPartyPlay
from herofolio_rules.text.wording import counted, joined, numeral, shortened
from herofolio_sheets.cleaning import one_line
from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import LEFT, MIDDLE, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import (
    CAPTION,
    PLAYER,
    PLAYER_ASIDE,
    PLAYER_NAME,
    REGULAR,
    SEMIBOLD,
    Style,
    Tone,
)
from herofolio_sheets.drawing.text import elided, one_style_for, width_of
from herofolio_sheets.nodes.entries import Phrase, Span
from herofolio_sheets.nodes.groups import Points, Share
from herofolio_sheets.nodes.words import Voice
from herofolio_sheets.pdf.layout.blocks import Block, ColumnsBlock, Drawing, Frame, StackBlock
from herofolio_sheets.pdf.layout.entries import PhraseBlock
from herofolio_sheets.pdf.layout.panels import PanelBlock

_LONGEST_NAME, _LONGEST_DETAIL, _LONGEST_TRAITS = 60, 160, 360
# Of the table of numbers: the least width of the names, and of a number with its heading.
_NAME_WIDTH, _NUMBER_WIDTH = 96, 38
_MOST_BOXES = 20
_SIGNS = {Mark.GOOD: "+", Mark.BAD: "−"}


class PartyBlocks:
    """Makes the party's two panels this `wide`, with type of `scale` times the least."""

    def __init__(
        self, play: AnyPartyPlay, members: Sequence[AnyMember], wide: float, scale: float
    ) -> None:
        self._play, self._members, self._wide = play, members, wide
        self._states = [play.state(member) for member in members]
        # The player's words start larger than ours, so they grow more slowly.
        self._size = PLAYER.size * (1 + (scale - 1) / 2)
        self._pitch = 14 * scale

    def numbers(self) -> Block:
        """A table of the values that a GM asks for, in as many parts as the page's width needs."""
        values = [self._play.values(member) for member in self._members]
        labels = [label for label, _ in values[0]]
        parts = math.ceil(len(labels) / ((self._wide - _NAME_WIDTH) // _NUMBER_WIDTH))
        across = math.ceil(len(labels) / max(parts, 1))
        tables = []
        for start in range(0, len(labels), max(across, 1)):
            rows = [[value.number for _, value in row[start : start + across]] for row in values]
            tables.append(self._table(labels[start : start + across], rows, across))
        aside = "The highest of each is in bold" if len(self._members) > 1 else ""
        return PanelBlock("At a glance", *tables, aside=aside, gap=5)

    def entries(self) -> Block:
        """How each member stands, and what is good and bad about them."""
        entries = []
        for index, (member, state) in enumerate(zip(self._members, self._states, strict=True)):
            rule = _rule_above if index else None
            entry = Frame(self._entry(member, state), rule, top=4 if index else 0)
            entry.keep = 200
            entries.append(entry)
        return PanelBlock("How they stand", *entries, gap=4)

    def _table(self, labels: list[str], rows: list[list[int]], across: int) -> Block:
        each = min(56, (self._wide - _NAME_WIDTH) / across)
        living = [row for row, state in zip(rows, self._states, strict=True) if not state.dead]
        # A number that everyone has tells the GM nothing.
        highest = [
            max(column) if len(set(column)) > 1 else None for column in zip(*living, strict=True)
        ]
        lines = [Drawing(11, partial(_paint_headings, labels, each, across), written=False)]
        for index, row in enumerate(rows):
            paint = partial(self._paint_row, index, row, highest, each, across)
            lines.append(Drawing(self._pitch, paint))
        return StackBlock(*lines, gap=0, keep=400)

    def _paint_row(
        self,
        index: int,
        numbers: list[int],
        highest: list[int | None],
        each: float,
        across: int,
        pen: Pen,
        box: Box,
    ) -> None:
        if pen.ink_saver:
            pen.underline(box, weight=0.4)
        elif index % 2 == 0:
            pen.shape(shapes.rectangle(box), Tone.TINT)
        dead, name = self._states[index].dead, one_line(self._members[index].name)
        style = one_style_for(name, Style(SEMIBOLD, self._size, Tone.MUTED if dead else Tone.INK))
        place = box.part(3, box.width - each * across - 5)
        if width_of(name, style) > place.width:
            style = style.sized(PLAYER.size)
        pen.fit(elided(name, style, place.width), place, style, LEFT)
        cells = _cells(box, each, across)
        if dead:
            pen.fit("Dead", cells[0], Style(REGULAR, self._size, Tone.MUTED))
            return
        for number, best, cell in zip(numbers, highest, cells, strict=False):
            face, tone = (SEMIBOLD, Tone.ACCENT) if number == best else (REGULAR, Tone.INK)
            pen.fit(numeral(number), cell, Style(face, self._size + 1.5, tone))

    def _entry(self, member: AnyMember, state: MemberState) -> Block:
        who = PhraseBlock(_who(member, state), self._style)
        if state.dead:
            return who
        gauges = Drawing(self._size * 1.7, partial(self._paint_gauges, state.gauges))
        if self._wide > 450:
            top: Block = ColumnsBlock(who, gauges, widths=(Share(1), Share(1.15)))
        else:
            top = StackBlock(who, gauges, gap=0)
        return StackBlock(top, *map(self._traits, state.traits), gap=0)

    def _style(self, voice: Voice) -> Style:
        if voice is Voice.PLAYER_NAME:
            return PLAYER_NAME.sized(self._size + 2)
        if voice is Voice.LABEL:
            return Style(SEMIBOLD, self._size, Tone.ACCENT)
        if voice is Voice.PLAYER:
            return PLAYER.sized(self._size)
        return PLAYER_ASIDE

    def _traits(self, traits: TraitList) -> Block:
        style = PLAYER.sized(self._size)
        heading = Drawing(style.leading, partial(_paint_heading, traits, style.leading + 2))
        words = PhraseBlock(_listing(traits), self._style)
        return ColumnsBlock(heading, words, widths=(Points(52), Share()), gap=2, keep=100)

    def _paint_gauges(self, gauges: Sequence[Gauge], pen: Pen, box: Box) -> None:
        """They stand at the right, and health has boxes to cross off if there is room."""
        box, strong = box.band(0, self._size * 1.7), Style(SEMIBOLD, self._size)
        widths = [width_of(g.label, CAPTION) + width_of(g.reading, strong) + 13 for g in gauges]
        health, side = gauges[0], self._size * 0.8
        boxes = health.most if health.most and 0 < health.most <= _MOST_BOXES else 0
        if sum(widths) + boxes * side > box.width:
            boxes = 0
        squeeze = min(1, box.width / sum(widths))
        x = max(box.width - sum(widths) - boxes * side + 9, 0) if self._wide > 450 else 0
        for gauge, width in zip(gauges, widths, strict=True):
            named = width_of(gauge.label, CAPTION) * squeeze
            pen.fit(gauge.label, box.part(x, named + 0.1), CAPTION, LEFT)
            pen.fit(
                gauge.reading, box.part(x + named + 3, width * squeeze - named - 8), strong, LEFT
            )
            x += width * squeeze
            if gauge is health and boxes:
                _paint_boxes(pen, box.part(x - 6, boxes * side), boxes, boxes - health.now)
                x += boxes * side


def _who(member: AnyMember, state: MemberState) -> Phrase:
    player = shortened(one_line(member.character.player), _LONGEST_NAME)
    errors = member.evaluation.count(Level.ERROR)
    warnings = joined(" · ", *state.conditions, counted(errors, "broken rule") if errors else "")
    return Phrase(
        [
            Span(shortened(one_line(member.name), _LONGEST_NAME), Voice.PLAYER_NAME),
            Span(player and f"Played by {player}", Voice.PLAYER_ASIDE),
            Span(warnings, Voice.LABEL),
        ]
    )


def _listing(traits: TraitList) -> Phrase:
    """Each name, and more quietly what it does, until they have said enough."""
    spans, room = [], _LONGEST_TRAITS
    for index, trait in enumerate(traits.traits):
        if room <= 0:
            spans.append(Span(f"and {len(traits.traits) - index} more", Voice.PLAYER_ASIDE))
            break
        name = shortened(one_line(trait.name), _LONGEST_NAME)
        detail = shortened(one_line(trait.detail), _LONGEST_DETAIL)
        spans += [Span(name, joint=" ·"), Span(detail and f"({detail})", Voice.PLAYER_ASIDE)]
        room -= len(name) + len(detail) + len(" () · ")
    return Phrase(spans)


def _cells(box: Box, each: float, across: int) -> list[Box]:
    return [box.part(box.width - each * (across - index), each) for index in range(across)]


def _paint_headings(labels: list[str], each: float, across: int, pen: Pen, box: Box) -> None:
    for label, cell in zip(labels, _cells(box, each, across), strict=False):
        pen.fit(label, cell.inset(0.8, 0), CAPTION, MIDDLE)
    pen.underline(box, Tone.SOFT)


def _paint_heading(traits: TraitList, height: float, pen: Pen, box: Box) -> None:
    line = box.band(0, height)
    pen.fit(_SIGNS.get(traits.mark, ""), line.part(0, 6), CAPTION.sized(9), LEFT)
    pen.fit(
        shortened(one_line(traits.heading), 16),
        line.part(7, line.width - 8),
        CAPTION.sized(8),
        LEFT,
    )


def _paint_boxes(pen: Pen, box: Box, count: int, crossed: int) -> None:
    side = box.width / count
    for index in range(count):
        cell = Box(box.x + index * side, box.middle[1] - side / 2, side, side)
        pen.shape(shapes.rectangle(cell), None, Tone.SOFT, 0.5)
        if index >= count - crossed:
            inner = cell.inset(1.3)
            pen.line((inner.x, inner.y), (inner.right, inner.bottom), tone=Tone.INK, weight=0.8)
            pen.line((inner.x, inner.bottom), (inner.right, inner.y), tone=Tone.INK, weight=0.8)


def _rule_above(pen: Pen, box: Box) -> None:
    pen.underline(box.band(0, 0))
