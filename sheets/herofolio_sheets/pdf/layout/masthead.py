"""The top of page one: the game's banner, the name, a few facts and the portrait."""

from functools import lru_cache, partial

from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import quoted
from herofolio_sheets.drawing.pen import Look, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import LINE, PLAYER, Style, Tone
from herofolio_sheets.drawing.text import one_style_for, width_of
from herofolio_sheets.nodes.groups import Masthead, Points, Share
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.pdf.layout.blocks import NOTHING, Block, Drawing, Frame
from herofolio_sheets.pdf.layout.columns import ColumnsBlock
from herofolio_sheets.pdf.layout.stacks import StackBlock
from herofolio_sheets.pdf.layout.words import WritingBlock, caption_block
from herofolio_sheets.sheet import AnySheet

# The width that a banner needs, beside the name.
_LEAST_BANNER = 160


def banner(sheet: AnySheet) -> Block:
    return Drawing(_banner_height(sheet), lambda pen, box: pen.look.banner(pen, box))


def _banner_height(sheet: AnySheet) -> float:
    if sheet.small:
        return 26
    return 30 if sheet.options.one_page else 42


def masthead_block(sheet: AnySheet, look: Look, masthead: Masthead, facts: list[Block]) -> Block:
    """Lay out the top of page one. `facts` are the masthead's own, already laid out."""
    is_low = sheet.small or sheet.options.one_page
    page_width = sheet.options.page_size[0]
    side = min(62 if is_low else 88, page_width / 5)
    portrait = _portrait(sheet, masthead.portrait, side)
    room = page_width - (30 if sheet.large else 60) - (0 if portrait is NOTHING else side)
    style = Style(look.display, 20 if is_low else 26)
    if is_low and room > 2 * _LEAST_BANNER:
        across = max(room * 0.44, _LEAST_BANNER)
        name = _name(masthead.name, style, room - across)
        top_band = Drawing(_banner_height(sheet), partial(_paint_banner, _banner_height(sheet)))
        top = ColumnsBlock(name, top_band, widths=(Share(), Points(across)), gap=10)
        whole = StackBlock(top, *facts, gap=1)
    else:
        name = _name(masthead.name, style, room)
        whole = StackBlock(banner(sheet), StackBlock(name, *facts, gap=1), gap=3)
    if portrait is NOTHING:
        return whole
    return ColumnsBlock(whole, portrait, widths=(Share(), Points(side)), gap=8)


def _paint_banner(height: float, pen: Pen, box: Box) -> None:
    pen.look.banner(pen, box.band(0, height))


def _name(slot: Slot, largest: Style, room: float) -> Block:
    """The name shrinks to fit one line, until it is so long that it may as well wrap."""
    style = one_style_for(slot.shown, largest)
    needed = max(width_of(" ".join(slot.shown.split()), style), 1)
    smallest = 12 if needed < 6 * room else PLAYER.size
    size = max(min(style.size, style.size * room / needed), smallest)
    writing = WritingBlock(slot, style.sized(size))
    if slot.shown:
        return writing
    low = Frame(caption_block("Name", LINE), top=style.leading - LINE + 2)
    return ColumnsBlock(low, writing, widths=(Points(22), Share()), gap=4)


def _portrait(sheet: AnySheet, portrait: str, side: float) -> Block:
    if not portrait:
        return NOTHING
    try:
        jpeg, shape = _picture(portrait, sheet.options.ink_saver)
    except HerofolioError as error:
        name = quoted(sheet.character.name, "the character")
        sheet.warnings.append(f"The portrait of {name} is left out: {error}")
        return NOTHING
    sheet.shows_portrait = True
    height = min(side * shape, side * 1.25)

    def paint(pen: Pen, box: Box) -> None:
        place = box.band(0, height).inset((side - height / shape) / 2, 0)
        outline = pen.look.frame(place)
        with pen.within(outline):
            pen.picture(jpeg, place)
        pen.shape(outline, None, Tone.ACCENT, 1.2)

    return Drawing(height, paint)


@lru_cache(maxsize=1)
def _picture(portrait: str, grey: bool) -> tuple[bytes, float]:
    """A JPEG, and its height over its width."""
    from herofolio_rules.pictures.portraits import SIZE, as_jpeg, read_portrait

    picture = read_portrait(portrait)
    return as_jpeg(picture.convert("L") if grey else picture, SIZE), picture.height / picture.width
