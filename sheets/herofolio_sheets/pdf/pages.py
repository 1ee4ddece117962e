"""Cutting a sheet's blocks into pages, and drawing each with its name and number."""

from collections.abc import Sequence

from herofolio_rules.records import record
from herofolio_rules.text.wording import quoted
from herofolio_sheets.cleaning import one_line
from herofolio_sheets.drawing.emblems import emblem
from herofolio_sheets.drawing.pen import LEFT, RIGHT, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import CAPTION, LABEL, SMALL_PRINT, Style, Tone
from herofolio_sheets.drawing.text import elided, one_style_for
from herofolio_sheets.nodes.groups import Stack
from herofolio_sheets.nodes.words import Reminder
from herofolio_sheets.pdf.layout.blocks import GROWS, NOTHING, Block, StackBlock
from herofolio_sheets.pdf.layout.from_nodes import Layout
from herofolio_sheets.pdf.layout.page import PageBlock
from herofolio_sheets.pdf.layout.panels import PanelBlock
from herofolio_sheets.pdf.layout.words import STARTER_MARK, WritingBlock
from herofolio_sheets.pdf.priorities import Part, Room, blank_pages, filled_pages
from herofolio_sheets.sheet import AnySheet

_HEAD, _SMALL_HEAD, _FOOT, _LARGE_FOOT = 25, 23, 13, 20
_CLOSE_GAP = 5
# A running head that is narrower than this has the game's emblem without its title.
_ROOM_FOR_GAME = 250


@record
class Page:
    sheet: AnySheet
    block: Block
    # What its running head says. A page that opens with a banner has none.
    head: str | None


def body(sheet: AnySheet, headed: bool) -> Box:
    """The room for blocks on a page, which is less if it has a running head."""
    whole = Box(0, 0, *sheet.options.page_size).inset(_margin(sheet))
    top = _head_height(sheet) if headed else 0
    return whole.band(top, whole.height - top - (_LARGE_FOOT if sheet.large else _FOOT))


def _margin(sheet: AnySheet) -> float:
    """It leaves 0.25 in clear, even of a tile's shadow."""
    if sheet.large:
        return 24 / sheet.options.scale
    return 21 if sheet.small else 27


def _head_height(sheet: AnySheet) -> float:
    return _SMALL_HEAD if sheet.small else _HEAD


def sheet_pages(layout: Layout, stacks: Sequence[Stack]) -> list[Page]:
    """A sheet's pages. The first of its design's `stacks` is what is used in play."""
    sheet = layout.sheet
    parts = [
        Part(block, in_play=index == 0, is_rule=isinstance(node, Reminder) and not node.essential)
        for index, stack in enumerate(stacks)
        for node in stack.children
        if (block := layout.block(node)) is not NOTHING
    ]
    gap = min(stacks[0].gap, _CLOSE_GAP) if sheet.options.one_page else stacks[0].gap
    room = Room(body(sheet, False).width, lambda page: body(sheet, page > 0).height, gap)
    share_out = blank_pages if sheet.blank else filled_pages
    shared = share_out(parts, room, _most_pages(sheet))
    if sheet.options.one_page and not sheet.blank and len(shared.blocks) > 1:
        sheet.warnings.append(_too_large(sheet, len(shared.blocks)))
    pages = []
    for index, blocks in enumerate(shared.blocks):
        has_spare = shared.first_spare is not None and index >= shared.first_spare
        block = PageBlock(blocks, gap, _jottings(sheet) if has_spare else None)
        pages.append(Page(sheet, block, sheet.character.name if index else None))
    return pages


def _most_pages(sheet: AnySheet) -> int | None:
    """The pages that a sheet should keep to. Large print takes as many as it needs."""
    if sheet.large:
        return None
    return 1 if sheet.options.one_page and not sheet.blank else 2


def _too_large(sheet: AnySheet, count: int) -> str:
    name = quoted(sheet.character.name, "This character")
    takes = "goes on to a second" if count == 2 else f"takes {count}"
    return f"{name} doesn't fit on one page, and {takes}."


def paginate(sheet: AnySheet, content: StackBlock, name: str, banner: bool = True) -> list[Page]:
    """Cut blocks that have no priorities, such as the guide's, into pages."""
    pages: list[Page] = []
    rest: Block = content
    while True:
        headed = bool(pages) or not banner
        room, head = body(sheet, headed), name if headed else None
        if rest.height(room.width) <= room.height:
            return [*pages, Page(sheet, _filled_out(sheet, rest), head)]
        halves = rest.split(room.width, room.height)
        if halves is None:
            raise ValueError("a block is taller than the page and can't be split")
        pages.append(Page(sheet, halves[0], head))
        rest = halves[1]
        if not rest.written:
            return pages


def _filled_out(sheet: AnySheet, page: Block) -> Block:
    if page.grow >= GROWS or not isinstance(page, StackBlock):
        return page
    lines = _jottings(sheet)
    lines.optional = True
    return StackBlock(*page.blocks, lines, gap=page.gap)


def _jottings(sheet: AnySheet) -> Block:
    return PanelBlock("Jottings", WritingBlock(sheet.note("Jottings"), least=2, grow=1))


def draw_page(pen: Pen, page: Page, number: int, count: int) -> None:
    """Draw a page with its running head and its foot. It is `number` of `count`."""
    box = body(page.sheet, page.head is not None)
    if page.head is not None:
        head = box.band(-_head_height(page.sheet), _head_height(page.sheet) - 6)
        _running_head(pen, head, one_line(page.head))
    page.block.draw(pen, box)
    foot = box.band(box.height + 4, _FOOT - 4)
    words = "Unofficial sheet, made with Herofolio"
    footnote = f"{STARTER_MARK} From Herofolio's starter pack, not the book" if pen.marked else ""
    if page.sheet.large:
        pen.fit(footnote, foot.moved(0, -1), SMALL_PRINT, LEFT)
        foot = foot.moved(0, _LARGE_FOOT - _FOOT)
    elif footnote:
        words += f"    {footnote}"
    pen.fit(words, foot.part(0, foot.width - 56), SMALL_PRINT, LEFT)
    pen.fit(f"Page {number} of {count}", foot.part(foot.width - 54, 54), CAPTION, RIGHT)


def _running_head(pen: Pen, box: Box, name: str) -> None:
    emblem(pen, Box(box.right - 15, box.y, 15, 15))
    room = box.part(0, box.width - 20).band(0, 15)
    if box.width > _ROOM_FOR_GAME:
        title = Style(pen.look.display, 10, Tone.ACCENT)
        pen.fit(pen.game.title, box.part(box.width - 110, 90).band(0, 15), title, RIGHT)
        room = room.part(0, box.width - 116)
    if name:
        style = one_style_for(name, Style(pen.look.display, 12.5))
        pen.fit(elided(name, style, room.width), room, style, LEFT)
    else:
        pen.fit("Name", room, LABEL.sized(7).toned(Tone.ACCENT), LEFT)
    pen.underline(box, Tone.ACCENT, 0.8)
