"""Cutting a sheet's blocks into pages."""

from collections.abc import Sequence

from herofolio_rules.text.wording import quoted
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.nodes.groups import Margined, Stack
from herofolio_sheets.nodes.words import Reminder
from herofolio_sheets.pdf.layout.blocks import NOTHING, Block
from herofolio_sheets.pdf.layout.from_nodes import Layout
from herofolio_sheets.pdf.layout.page import PageBlock
from herofolio_sheets.pdf.layout.panels import ruled_panel
from herofolio_sheets.pdf.layout.stacks import StackBlock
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
    share_out = blank_pages if sheet.blank else filled_pages
    shared = share_out(_parts(layout, stacks, room), room, _most_pages(sheet))
    if sheet.options.one_page and not sheet.blank and len(shared.blocks) > 1:
        sheet.warnings.append(_too_large(sheet, len(shared.blocks)))
    pages = []
    for index, blocks in enumerate(shared.blocks):
        has_spare = shared.first_spare is not None and index >= shared.first_spare
        block = PageBlock(blocks, gap, _jottings(sheet) if has_spare else None)
        pages.append(Page(sheet, block, sheet.character.name if index else None))
    return pages


def _parts(layout: Layout, stacks: Sequence[Stack], room: Room) -> list[Part]:
    parts: list[Part] = []
    for index, stack in enumerate(stacks):
        for node in stack.children:
            if isinstance(node, Margined):
                used = sum(part.block.with_spare(0).height(room.width) + room.gap for part in parts)
                blocks = layout.margined(node, Box(0, 0, room.width, room.height(0) - used))
            else:
                blocks = [layout.block(node)]
            is_rule = isinstance(node, Reminder) and not node.essential
            parts += [Part(block, index == 0, is_rule) for block in blocks if block is not NOTHING]
    return parts


def _most_pages(sheet: AnySheet) -> int | None:
    """The pages that a sheet should keep to. Large print takes as many as it needs."""
    if sheet.large:
        return None
    return 1 if sheet.options.one_page and not sheet.blank else 2


def _too_large(sheet: AnySheet, count: int) -> str:
    name = quoted(sheet.character.name, "This character")
    takes = "goes on to a second" if count == 2 else f"takes {count}"
    return f"{name} doesn't fit on one page, and {takes}."


def paginate(
    sheet: AnySheet, content: StackBlock, name: str, banner: bool = True, lines: Block | None = None
) -> list[Page]:
    """Cut blocks that have no priorities, such as the guide's, into pages.

    What they leave of the last page goes to `lines`, or else to jottings.
    """
    pages: list[Page] = []
    rest: Block = content
    while True:
        headed = bool(pages) or not banner
        room, head = body(sheet, headed), name if headed else None
        if rest.height(room.width) <= room.height:
            ruled = None if rest.grow else lines or _jottings(sheet)
            return [*pages, Page(sheet, PageBlock([rest], content.gap, ruled), head)]
        halves = rest.split(room.width, room.height)
        if halves is None:
            raise ValueError("a block is taller than the page and can't be split")
        pages.append(Page(sheet, halves[0], head))
        rest = halves[1]
        if not rest.written:
            return pages


def _jottings(sheet: AnySheet) -> Block:
    return ruled_panel("Jottings", sheet.note("Jottings"))
