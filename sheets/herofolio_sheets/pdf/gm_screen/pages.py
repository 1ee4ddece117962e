"""The pages of the GM's screen. Its type is as large as fills them, so that none is left empty."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from herofolio_rules.party.members import AnyMember, Member
from herofolio_rules.text.wording import counted
from herofolio_sheets.cleaning import one_line
from herofolio_sheets.design import AnyDesign
from herofolio_sheets.drawing.pen import LEFT, RIGHT, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import LABEL, Style, Tone
from herofolio_sheets.drawing.text import elided, one_style_for, width_of
from herofolio_sheets.nodes.words import Passage
from herofolio_sheets.pdf.gm_screen.members import WIDE, PartyBlocks
from herofolio_sheets.pdf.gm_screen.topics import topic_block, topics_block
from herofolio_sheets.pdf.imposition import FOLDED
from herofolio_sheets.pdf.layout.blocks import Block, Drawing, Frame
from herofolio_sheets.pdf.layout.masthead import banner
from herofolio_sheets.pdf.layout.panels import ruled_panel
from herofolio_sheets.pdf.layout.stacks import StackBlock
from herofolio_sheets.pdf.layout.words import caption_block
from herofolio_sheets.pdf.page_frame import Page, body
from herofolio_sheets.screen import Screen, Topic
from herofolio_sheets.sheet import AnySheet

# The sizes of type that are tried, as multiples of the least, from the largest down.
_SCALES = tuple(1 + step / 20 for step in range(11, -1, -1))
# How much of each page is used, from the least up.
_SHARES = tuple(step / 25 for step in range(8, 26))
_MOST_PAGES_OF_RULES = 3
# With less room than this at the foot of a page, the panels stretch. With more, notes go there.
_ROOM_FOR_NOTES = 62
# The share of a page that content should take. The rest is for notes.
_WELL_FILLED = 0.7
# What a panel's frame takes of the page.
_FRAME_ACROSS, _FRAME_DOWN = 12, 30
_QUIET = LABEL.toned(Tone.MUTED)


def screen_pages(sheets: Sequence[AnySheet], design: AnyDesign, title: str) -> list[Page]:
    """Lay out the screen for members of one game. `title` heads every page."""
    return _Screen(sheets, design, design.screen, title).pages() if design.screen else []


def _first_that(fits: Callable[[float], bool], tries: Sequence[float]) -> float:
    """The first of `tries` that fits, given that all after it do. If none does, the last."""
    return tries[bisect_left(tries, True, hi=len(tries) - 1, key=fits)]


class _Screen:
    def __init__(
        self, sheets: Sequence[AnySheet], design: AnyDesign, screen: Screen, title: str
    ) -> None:
        self._sheet, self._play, self._title = sheets[0], screen.play, title
        self._members: list[AnyMember] = [
            Member(each.character, each.evaluation) for each in sheets
        ]
        self._width = body(self._sheet, False).width
        self._guide = [
            Passage(f"{number}. {step.title}", step.text, step.table)
            for number, step in enumerate(design.guide, 1)
        ]
        # The party at each size that was tried. It keeps its measurements.
        self._parties: dict[float, StackBlock] = {}
        if screen.topics:
            self._topics = screen.topics([member.character for member in self._members])
        else:
            self._topics = [Topic("The rules in brief", design.rules)] if design.rules else []

    def pages(self) -> list[Page]:
        wanted = self._rounded_up(len(self._cut(self._after_party(self._rules, 1))))
        parts = self._best_filled(wanted)
        return [
            Page(self._sheet, self._filled(part, index), self._title if index else None)
            for index, part in enumerate(parts)
        ]

    def _best_filled(self, wanted: int) -> list[Block]:
        """The first arrangement that fills every page well, or else the one that comes nearest."""
        tried = []
        for parts in self._arrangements(wanted):
            if len(parts) <= wanted:
                if len(parts) == wanted and self._least_fill(parts) >= _WELL_FILLED:
                    return parts
                tried.append(parts)
        return max(tried, key=lambda parts: (len(parts), self._least_fill(parts)))

    def _arrangements(self, wanted: int) -> Iterator[list[Block]]:
        """The party and the rules have pages of their own if they can. The guide takes up room."""
        least = len(self._cut(self._party(1)))
        for count in range(max(least, wanted - _MOST_PAGES_OF_RULES), wanted):
            party = self._fitted(self._party, count)
            for rules in (self._rules, self._rules_and_guide):
                yield [*party, *self._fitted(rules, wanted - count, first=count)]
        for rules in (self._rules, self._rules_and_guide):
            yield self._fitted(partial(self._after_party, rules), wanted)

    def _least_fill(self, parts: Sequence[Block]) -> float:
        return min(part.height(self._width) / self._room(index) for index, part in enumerate(parts))

    def _fitted(self, make: Callable[[float], Block], count: int, first: int = 0) -> list[Block]:
        """What `make` gives, as large as fits on `count` pages, of which the first is `first`."""

        def fits(scale: float, share: float = 1) -> bool:
            return len(self._cut(make(scale), first, share)) <= count

        scale = 1 if self._sheet.large else _first_that(fits, _SCALES)
        parts = self._cut(make(scale), first)
        if len(parts) == count and parts[-1].height(self._width) > self._room(1) * _WELL_FILLED:
            return parts
        # What doesn't fill its pages is shared evenly among them.
        return self._cut(make(scale), first, _first_that(partial(fits, scale), _SHARES))

    def _rounded_up(self, count: int) -> int:
        """A booklet has its pages in fours, and a leaf has two sides."""
        options = self._sheet.options
        if options.booklet:
            return count + -count % FOLDED
        return count + count % 2 if options.both_sides else count

    def _party(self, scale: float) -> StackBlock:
        if scale not in self._parties:
            inside = Box(0, 0, self._width - _FRAME_ACROSS, self._room(1) - _FRAME_DOWN)
            party = PartyBlocks(self._play, self._members, inside, scale)
            blocks = (banner(self._sheet), self._heading(), party.numbers(), party.entries())
            self._parties[scale] = StackBlock(*blocks)
        return self._parties[scale]

    def _rules(self, scale: float) -> Block:
        return topics_block(self._topics, 2 if self._width > WIDE else 1, scale, self._room(1))

    def _rules_and_guide(self, scale: float) -> Block:
        guide = [Topic("Making a character", self._guide)] if self._guide else []
        return StackBlock(self._rules(scale), *(topic_block(each, scale) for each in guide))

    def _after_party(self, rules: Callable[[float], Block], scale: float) -> Block:
        return StackBlock(*self._party(scale).blocks, rules(scale))

    def _room(self, index: int) -> float:
        return body(self._sheet, index > 0).height

    def _cut(self, rest: Block, first: int = 0, share: float = 1) -> list[Block]:
        """Cut the content into pages, using only this `share` of each page's height."""
        parts: list[Block] = []
        while True:
            room = self._room(first + len(parts))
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

    def _filled(self, part: Block, index: int) -> Block:
        if self._room(index) - part.height(self._width) < _ROOM_FOR_NOTES:
            return part
        fixed = Frame(part)
        fixed.grow = 0
        return StackBlock(fixed, ruled_panel("Notes"))

    def _heading(self) -> Block:
        """A PDF that has lost its marks is read back by the words of the aside."""
        aside = f"The GM's screen · {counted(len(self._members), 'member')}"
        if self._sheet.large:
            title = Drawing(16, partial(self._paint_title, ""))
            return StackBlock(title, caption_block(aside, 9, _QUIET), gap=0)
        return Drawing(20 if self._sheet.small else 25, partial(self._paint_title, aside))

    def _paint_title(self, aside: str, pen: Pen, box: Box) -> None:
        pen.fit(aside, box.band(3, box.height - 3), _QUIET, RIGHT)
        title = one_line(self._title)
        style = one_style_for(
            title, Style(pen.look.display, 13 if self._sheet.large else box.height - 4)
        )
        place = box.part(0, box.width - width_of(aside, _QUIET) - 10)
        pen.fit(elided(title, style, place.width), place, style, LEFT)
