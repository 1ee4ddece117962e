"""Cutting a sheet's blocks into pages."""

from collections.abc import Sequence

from herofolio_rules.text.wording import quoted
from herofolio_sheets.nodes.groups import Stack
from herofolio_sheets.nodes.words import Reminder
from herofolio_sheets.pdf.layout.blocks import GROWS, Block
from herofolio_sheets.pdf.layout.from_nodes import Layout
from herofolio_sheets.pdf.layout.page import PageBlock
from herofolio_sheets.pdf.layout.panels import PanelBlock
from herofolio_sheets.pdf.layout.stacks import StackBlock
from herofolio_sheets.pdf.layout.words import WritingBlock
from herofolio_sheets.pdf.page_frame import Page, body
from herofolio_sheets.pdf.plans import Part, Room
from herofolio_sheets.pdf.priorities import blank_pages, filled_pages
from herofolio_sheets.sheet import AnySheet

_CLOSE_GAP = 5


def sheet_pages(layout: Layout, stacks: Sequence[Stack]) -> list[Page]:
    """A sheet's pages. The first of its design's `stacks` is what is used in play."""
    sheet = layout.sheet
    gap = min(stacks[0].gap, _CLOSE_GAP) if sheet.options.one_page else stacks[0].gap
    room = Room(body(sheet, False).width, lambda page: body(sheet, page > 0).height, gap)
    parts = [
        Part(block, in_play=index == 0, is_rule=isinstance(node, Reminder) and not node.essential)
        for index, stack in enumerate(stacks)
        for node in stack.children
        for block in layout.parts(node, room.width)
    ]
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
