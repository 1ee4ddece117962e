"""Cutting a sheet's blocks into pages, and drawing each with its name and number."""

from collections.abc import Sequence
from dataclasses import dataclass

from herofolio_sheets.cleaning import one_line
from herofolio_sheets.drawing.emblems import emblem
from herofolio_sheets.drawing.pen import LEFT, RIGHT, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import CAPTION, LABEL, SMALL_PRINT, Style, Tone
from herofolio_sheets.drawing.text import elided, one_style_for
from herofolio_sheets.pdf.layout.blocks import GROWS, Block, StackBlock
from herofolio_sheets.pdf.layout.panels import PanelBlock
from herofolio_sheets.pdf.layout.words import STARTER_MARK, WritingBlock
from herofolio_sheets.sheet import AnySheet

_HEAD, _FOOT = 25, 13


@dataclass(frozen=True)
class Page:
    sheet: AnySheet
    block: Block
    # What its running head says. A page that opens with a banner has none.
    head: str | None


def body(sheet: AnySheet, headed: bool) -> Box:
    """The room for blocks on a page, which is less if it has a running head."""
    margin = 21 if sheet.small else 27
    whole = Box(0, 0, *sheet.options.page.size).inset(margin)
    top = _HEAD if headed else 0
    return whole.band(top, whole.height - top - _FOOT)


def paginate(
    sheet: AnySheet, parts: Sequence[StackBlock], name: str, banner: bool = True
) -> list[Page]:
    """A part has a page to itself, unless the one before it ran over."""
    pages: list[Page] = []
    overflow: Block | None = None
    for index, part in enumerate(parts):
        rest: Block = StackBlock(overflow, *part.blocks, gap=part.gap)
        overflow, ran_over = None, False
        while True:
            headed = bool(pages) or not banner
            room = body(sheet, headed)
            if rest.height(room.width) <= room.height:
                if ran_over and index < len(parts) - 1:
                    overflow = rest
                else:
                    pages.append(Page(sheet, _filled_out(sheet, rest), name if headed else None))
                break
            halves = rest.split(room.width, room.height)
            if halves is None:
                raise ValueError("a block is taller than the page and can't be split")
            pages.append(Page(sheet, halves[0], name if headed else None))
            rest, ran_over = halves[1], True
            if not rest.written:
                break
    return pages


def _filled_out(sheet: AnySheet, page: Block) -> Block:
    if page.grow >= GROWS or not isinstance(page, StackBlock):
        return page
    lines = PanelBlock("Jottings", WritingBlock(sheet.note("Jottings"), grow=1), optional=True)
    return StackBlock(*page.blocks, lines, gap=page.gap)


def draw_page(pen: Pen, page: Page, number: int, count: int) -> None:
    """Draw a page with its running head and its foot. It is `number` of `count`."""
    box = body(page.sheet, page.head is not None)
    if page.head is not None:
        _running_head(pen, box.band(-_HEAD, _HEAD - 7), one_line(page.head))
    page.block.draw(pen, box)
    foot = box.band(box.height + 4, _FOOT - 4)
    words = "Unofficial sheet, made with Herofolio"
    if pen.marked:
        words += f"    {STARTER_MARK} From Herofolio's starter pack, not the book"
    pen.fit(words, foot.part(0, foot.width - 60), SMALL_PRINT, LEFT)
    pen.fit(f"Page {number} of {count}", foot.part(foot.width - 58, 58), CAPTION, RIGHT)


def _running_head(pen: Pen, box: Box, name: str) -> None:
    emblem(pen, Box(box.right - 15, box.y, 15, 15))
    title = Style(pen.look.display, 10, Tone.ACCENT)
    pen.fit(pen.game.title, box.part(box.width - 110, 90).band(0, 15), title, RIGHT)
    room = box.part(0, box.width - 116).band(0, 15)
    if name:
        style = one_style_for(name, Style(pen.look.display, 12.5))
        pen.fit(elided(name, style, room.width), room, style, LEFT)
    else:
        pen.fit("Name", room, LABEL.sized(7).toned(Tone.ACCENT), LEFT)
    pen.underline(box, Tone.ACCENT, 0.8)
