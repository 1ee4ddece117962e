"""What every page has round its blocks: margins, the name at its head, and its number."""

from herofolio_rules.records import record
from herofolio_sheets.cleaning import one_line
from herofolio_sheets.drawing.emblems import emblem
from herofolio_sheets.drawing.pen import LEFT, RIGHT, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import CAPTION, LABEL, SMALL_PRINT, Style, Tone
from herofolio_sheets.drawing.text import elided, one_style_for
from herofolio_sheets.pdf.layout.blocks import Block
from herofolio_sheets.pdf.layout.words import STARTER_MARK
from herofolio_sheets.sheet import AnySheet

_HEAD, _SMALL_HEAD, _FOOT, _LARGE_FOOT = 25, 23, 13, 20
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
