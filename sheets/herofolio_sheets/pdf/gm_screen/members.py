"""The party on the GM's screen. It is all on their sheets too, so a long text is cut short."""

from collections.abc import Sequence
from functools import partial

from herofolio_rules.documents.play_state import Mark
from herofolio_rules.evaluation.results import Level
from herofolio_rules.party.members import AnyMember, Gauge, MemberState, TraitList
from herofolio_rules.party.party_play import AnyPartyPlay
from herofolio_rules.text.wording import counted, joined, shortened
from herofolio_sheets.cleaning import one_line
from herofolio_sheets.drawing import shapes
from herofolio_sheets.drawing.pen import LEFT, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import (
    CAPTION,
    PLAYER,
    PLAYER_ASIDE,
    PLAYER_NAME,
    SEMIBOLD,
    Style,
    Tone,
)
from herofolio_sheets.drawing.text import width_of
from herofolio_sheets.nodes.entries import Phrase, Span
from herofolio_sheets.nodes.groups import Points, Share
from herofolio_sheets.nodes.words import Voice
from herofolio_sheets.pdf.gm_screen.numbers import numbers_block
from herofolio_sheets.pdf.layout.blocks import Block, Drawing, Frame
from herofolio_sheets.pdf.layout.columns import ColumnsBlock
from herofolio_sheets.pdf.layout.entries import PhraseBlock
from herofolio_sheets.pdf.layout.panels import PanelBlock
from herofolio_sheets.pdf.layout.stacks import StackBlock

_LONGEST_NAME, _LONGEST_DETAIL, _LONGEST_TRAITS = 60, 160, 360
# The least side of a box to cross off.
_SMALLEST_BOX = 5
# A page that is wider than this has things side by side.
WIDE = 450
# On one that is narrower than this, as in large print, all is in one column.
_NARROW = 230
_SIGNS = {Mark.GOOD: "+", Mark.BAD: "−"}


class PartyBlocks:
    """Makes the party's two panels. `room` is the most that is inside a panel on one page."""

    def __init__(
        self, play: AnyPartyPlay, members: Sequence[AnyMember], room: Box, scale: float
    ) -> None:
        """The type is `scale` times the least."""
        self._play, self._members, self._room, self._wide = play, members, room, room.width
        self._states = [play.state(member) for member in members]
        # The player's words start larger than ours, so they grow more slowly.
        self._size = PLAYER.size * (1 + (scale - 1) / 2)
        self._pitch = 14 * scale

    def numbers(self) -> Block:
        """The values that a GM asks for, side by side."""
        return numbers_block(self._play, self._members, self._room, self._size, self._pitch)

    def entries(self) -> Block:
        """How each member stands, and what is good and bad about them."""
        entries = []
        for index, (member, state) in enumerate(zip(self._members, self._states, strict=True)):
            rule = _rule_above if index else None
            entry = Frame(self._entry(member, state), rule, top=4 if index else 0)
            entry.keep = self._room.height / 2
            entries.append(entry)
        return PanelBlock("How they stand", *entries, gap=4)

    def _entry(self, member: AnyMember, state: MemberState) -> Block:
        who = PhraseBlock(_who(member, state), self._style)
        if state.dead:
            return who
        per_line = 2 if self._wide < _NARROW else len(state.gauges)
        lines = [
            Drawing(
                self._size * 1.7,
                partial(self._paint_gauges, state.gauges[at : at + per_line], at == 0),
            )
            for at in range(0, len(state.gauges), per_line)
        ]
        gauges = StackBlock(*lines, gap=0)
        if self._wide > WIDE:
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
        if self._wide < _NARROW:
            return StackBlock(heading, words, gap=0, keep=40)
        return ColumnsBlock(heading, words, widths=(Points(58), Share()), gap=2, keep=100)

    def _paint_gauges(self, gauges: Sequence[Gauge], has_health: bool, pen: Pen, box: Box) -> None:
        """On a wide page they stand at the right. Health, the first, has boxes if there is room."""
        box, strong = box.band(0, self._size * 1.7), Style(SEMIBOLD, self._size)
        widths = [width_of(g.label, CAPTION) + width_of(g.reading, strong) + 13 for g in gauges]
        health, spare = gauges[0], box.width - sum(widths)
        boxes = max(health.most or 0, 0) if has_health else 0
        side = min(self._size * 0.8, spare / max(boxes, 1))
        if side < _SMALLEST_BOX:
            boxes, side = 0, 0
        squeeze = min(1, box.width / sum(widths))
        x = max(spare - boxes * side + 5, 0) if self._wide > WIDE else 0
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
        name = trait.title(_LONGEST_NAME)
        detail = shortened(one_line(trait.detail), _LONGEST_DETAIL)
        spans += [Span(name, joint=" ·"), Span(detail and f"({detail})", Voice.PLAYER_ASIDE)]
        room -= len(name) + len(detail) + len(" () · ")
    return Phrase(spans)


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
