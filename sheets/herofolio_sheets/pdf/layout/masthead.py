"""The top of page one: the game's banner, the name, a few facts and the portrait."""

from functools import lru_cache

from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import quoted
from herofolio_sheets.drawing.pen import Look, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import LINE, PLAYER, Style, Tone
from herofolio_sheets.drawing.text import one_style_for, width_of
from herofolio_sheets.nodes.groups import Masthead, Points, Share
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.pdf.layout.blocks import (
    NOTHING,
    Block,
    ColumnsBlock,
    Drawing,
    Frame,
    StackBlock,
)
from herofolio_sheets.pdf.layout.words import WritingBlock, caption_block
from herofolio_sheets.sheet import AnySheet


def banner(sheet: AnySheet) -> Block:
    return Drawing(32 if sheet.small else 46, lambda pen, box: pen.look.banner(pen, box))


def masthead_block(sheet: AnySheet, look: Look, masthead: Masthead, facts: list[Block]) -> Block:
    """Lay out the top of page one. `facts` are the masthead's own, already laid out."""
    side = 66 if sheet.small else 92
    portrait = _portrait(sheet, masthead.portrait, side)
    room = sheet.options.page.size[0] - 60 - (0 if portrait is NOTHING else side)
    name = _name(masthead.name, Style(look.display, 20 if sheet.small else 26), room)
    whole = StackBlock(banner(sheet), StackBlock(name, *facts, gap=1), gap=4)
    if portrait is NOTHING:
        return whole
    return ColumnsBlock(whole, portrait, widths=(Share(), Points(side)), gap=8)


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
