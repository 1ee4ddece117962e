"""The pages of the GM's screen. Its type is as large as fills them, so that none is left empty."""

from collections.abc import Sequence

from herofolio_rules.party.members import AnyMember, Member
from herofolio_rules.text.wording import counted
from herofolio_sheets.cleaning import one_line
from herofolio_sheets.design import AnyDesign
from herofolio_sheets.drawing.pen import LEFT, RIGHT, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import LABEL, Style, Tone
from herofolio_sheets.drawing.text import elided, one_style_for, width_of
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.pdf.gm_screen.members import PartyBlocks
from herofolio_sheets.pdf.gm_screen.topics import topics_block
from herofolio_sheets.pdf.imposition import FOLDED
from herofolio_sheets.pdf.layout.blocks import Block, Drawing, Frame, StackBlock
from herofolio_sheets.pdf.layout.masthead import banner
from herofolio_sheets.pdf.layout.panels import PanelBlock
from herofolio_sheets.pdf.layout.words import WritingBlock
from herofolio_sheets.pdf.pages import Page, body
from herofolio_sheets.screen import Screen, Topic
from herofolio_sheets.sheet import AnySheet

# The sizes of type that are tried, as multiples of the least, from the largest down.
_SCALES = tuple(1 + step / 20 for step in range(11, -1, -1))
# With less room than this at the foot of a page, the panels stretch. With more, notes go there.
_ROOM_FOR_NOTES = 62
# What a panel's frame takes of the page's width.
_FRAME = 12


def screen_pages(sheets: Sequence[AnySheet], design: AnyDesign, title: str) -> list[Page]:
    """Lay out the screen for members of one game. `title` heads every page."""
    return _Screen(sheets, design, design.screen, title).pages() if design.screen else []


class _Screen:
    def __init__(
        self, sheets: Sequence[AnySheet], design: AnyDesign, screen: Screen, title: str
    ) -> None:
        self._sheet, self._play, self._title = sheets[0], screen.play, title
        self._members: list[AnyMember] = [
            Member(each.character, each.evaluation) for each in sheets
        ]
        self._width = body(self._sheet, False).width
        if screen.topics:
            self._topics = screen.topics([member.character for member in self._members])
        else:
            self._topics = [Topic("The rules in brief", design.rules)] if design.rules else []

    def pages(self) -> list[Page]:
        wanted = self._rounded_up(len(self._cut(self._content(1))))
        for scale in _SCALES:
            content = self._content(scale)
            if len(parts := self._cut(content)) <= wanted:
                break
        if len(parts) < wanted or scale == _SCALES[0]:
            parts = self._spread(content, wanted)
        return [
            Page(self._sheet, self._filled(part, index), self._title if index else None)
            for index, part in enumerate(parts)
        ]

    def _rounded_up(self, count: int) -> int:
        """A booklet has its pages in fours, and a leaf has two sides."""
        options = self._sheet.options
        if options.booklet:
            return count + -count % FOLDED
        return count + count % 2 if options.both_sides else count

    def _content(self, scale: float) -> Block:
        party = PartyBlocks(self._play, self._members, self._width - _FRAME, scale)
        return StackBlock(
            banner(self._sheet),
            Drawing(20 if self._sheet.small else 25, self._paint_title),
            party.numbers(),
            party.entries(),
            topics_block(self._topics, 2 if self._width > 450 else 1, scale),
        )

    def _room(self, index: int) -> float:
        return body(self._sheet, index > 0).height

    def _cut(self, rest: Block, share: float = 1) -> list[Block]:
        """Cut the content into pages, using only this `share` of each page's height."""
        parts: list[Block] = []
        while True:
            room = self._room(len(parts))
            if rest.height(self._width) <= room * share:
                return [*parts, rest]
            halves = rest.split(self._width, room * share)
            if halves is None and rest.height(self._width) <= room:
                return [*parts, rest]
            halves = halves or rest.split(self._width, room)
            if halves is None:
                raise ValueError("a block is taller than the page and can't be split")
            parts.append(halves[0])
            rest = halves[1]
            if not rest.written:
                return parts

    def _spread(self, content: Block, wanted: int) -> list[Block]:
        """Share content that doesn't fill its pages evenly among them."""
        for percent in range(40, 100, 4):
            if len(parts := self._cut(content, percent / 100)) <= wanted:
                return parts
        return self._cut(content)

    def _filled(self, part: Block, index: int) -> Block:
        if self._room(index) - part.height(self._width) < _ROOM_FOR_NOTES:
            return part
        fixed = Frame(part)
        fixed.grow = 0
        return StackBlock(fixed, PanelBlock("Notes", WritingBlock(Slot(), least=2, grow=1)))

    def _paint_title(self, pen: Pen, box: Box) -> None:
        aside = f"The GM's screen · {counted(len(self._members), 'member')}"
        quiet = LABEL.toned(Tone.MUTED)
        pen.fit(aside, box.band(3, box.height - 3), quiet, RIGHT)
        title = one_line(self._title)
        style = one_style_for(title, Style(pen.look.display, box.height - 4))
        place = box.part(0, box.width - width_of(aside, quiet) - 10)
        pen.fit(elided(title, style, place.width), place, style, LEFT)
