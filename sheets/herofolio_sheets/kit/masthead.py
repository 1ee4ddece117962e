"""The top of page one: the game's banner, the name, a few facts and the portrait."""

from functools import lru_cache
from typing import Any

from herofolio_rules.errors import HerofolioError
from herofolio_rules.wording import quoted
from herofolio_sheets.kit.blocks import NOTHING, Block, Columns, Drawing, Frame, Stack
from herofolio_sheets.kit.pen import Pen
from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.sheet import Sheet
from herofolio_sheets.kit.styles import LINE, PLAYER, Style, Tone
from herofolio_sheets.kit.text import settled, width_of
from herofolio_sheets.kit.words import Writing, answer, caption


def banner(sheet: Sheet[Any]) -> Block:
    return Drawing(32 if sheet.small else 46, lambda pen, box: pen.look.banner(pen, box))


def masthead(sheet: Sheet[Any], *facts: Block) -> Block:
    """`facts` are lines under the name."""
    side = 66 if sheet.small else 92
    portrait = _portrait(sheet, side)
    room = sheet.options.page.size[0] - 60 - side * (portrait is not NOTHING)
    whole = Stack(banner(sheet), Stack(_name(sheet, room), *facts, gap=1), gap=4)
    if portrait is NOTHING:
        return whole
    return Columns(whole, portrait, widths=(1, side), gap=8)


def player(sheet: Sheet[Any]) -> Block:
    return answer("Player", sheet.text("player", "Player"))


def facts(*blocks: Block, widths: tuple[float, ...] = ()) -> Block:
    return Columns(*blocks, widths=widths, gap=9)


def _name(sheet: Sheet[Any], room: float) -> Block:
    slot, largest = sheet.text("name", "Name"), 20 if sheet.small else 26
    style = settled(slot.shown, Style(sheet.look.display, largest))
    needed = max(width_of(" ".join(slot.shown.split()), style), 1)
    size = max(min(largest, largest * room / needed), 12 if needed < 6 * room else PLAYER.size)
    writing = Writing(slot, style.sized(size))
    if slot.shown:
        return writing
    low = Frame(caption("Name", LINE), top=style.leading - LINE + 2)
    return Columns(low, writing, widths=(22, 1), gap=4)


def _portrait(sheet: Sheet[Any], side: float) -> Block:
    if not sheet.character.portrait:
        return NOTHING
    try:
        jpeg, shape = _picture(sheet.character.portrait, sheet.options.ink_saver)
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
    from herofolio_rules.portraits import SIZE, as_jpeg, read_portrait

    picture = read_portrait(portrait)
    return as_jpeg(picture.convert("L") if grey else picture, SIZE), picture.height / picture.width
