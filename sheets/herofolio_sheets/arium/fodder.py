"""Fodder as cards, several to a page, to cut out and keep behind the screen."""

from collections.abc import Iterator, Sequence

from herofolio_rules.arium.fodder.book import Attribute, Stock
from herofolio_rules.arium.fodder.model import Fodder
from herofolio_rules.arium.model import Quality
from herofolio_rules.model import folded
from herofolio_rules.wording import listed, numeral
from herofolio_sheets.arium.look import LOOK
from herofolio_sheets.design import Design
from herofolio_sheets.kit import shapes
from herofolio_sheets.kit.blocks import Block, Columns, Drawing, Frame, Stack
from herofolio_sheets.kit.emblems import emblem
from herofolio_sheets.kit.pen import LEFT, MIDDLE, Pen
from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.sheet import Sheet
from herofolio_sheets.kit.slots import Slot
from herofolio_sheets.kit.styles import PLAYER, PLAYER_ASIDE, Style, Tone
from herofolio_sheets.kit.tiles import large, paint_ticks, paint_tile
from herofolio_sheets.kit.words import Words, Writing

FodderSheet = Sheet[Fodder]
_BAND = 21
_BOXES_ACROSS, _MOST_BOXES = 6, 18


def _card(sheet: FodderSheet) -> list[Stack]:
    fodder = sheet.character
    name = Writing(sheet.text("name", "Name"), Style(LOOK.display, 15))
    lines = [
        *_qualities(sheet, "Boon", fodder.table.stock_boons, fodder.boons),
        *_qualities(sheet, "Bane", fodder.table.stock_banes, fodder.banes),
        *_goodies(sheet),
        *_house_rules(sheet),
    ]
    inside = Stack(
        name if not name.written else Words(name.slot, name.style),
        _numbers(sheet),
        Words(_others(sheet), PLAYER_ASIDE),
        Stack(*lines, gap=2) if lines else None,
        Writing(sheet.text("notes", "Notes"), least=2, grow=1),
        gap=5,
    )

    def paint(pen: Pen, box: Box) -> None:
        band = box.band(0, _BAND)
        pen.shape(shapes.rounded(band, 8, 8, 0, 0), Tone.ACCENT, None, 0.9)
        pen.shape(shapes.rounded(box, 8), None, Tone.ACCENT, 0.9)
        emblem(pen, shapes.square((box.x + 16, band.middle[1]), 15), Tone.ON_ACCENT)
        pen.fit(fodder.rank, band.part(28, box.width - 36), _title(12.5, Tone.ON_ACCENT), LEFT)

    return [Stack(Frame(inside, paint, sides=8, top=_BAND + 5, bottom=7).but(grow=1))]


def _title(size: float, tone: Tone) -> Style:
    return Style(LOOK.display, size, tone)


def _numbers(sheet: FodderSheet) -> Block:
    best, health = sheet.character.best, sheet.evaluation["health"]

    def paint_health(pen: Pen, box: Box) -> None:
        pen.look.tile(pen, box, True)
        inner = box.inset(3)
        left = inner.part(0, 42)
        pen.fit("Health", left.band(0.5, 13), _title(11, Tone.ACCENT))
        large(pen, sheet.fixed(health), left.band(13, left.height - 13).inset(3, 0.5))
        count = health if 0 < health <= _MOST_BOXES else 0
        rows = range(0, count, _BOXES_ACROSS)
        room = inner.part(44, inner.width - 46).band((inner.height - 13 * len(rows)) / 2, 13)
        for line, first in enumerate(rows):
            boxes = [Slot("")] * min(_BOXES_ACROSS, count - first)
            paint_ticks(pen, room.moved(0, 13 * line), boxes, MIDDLE)

    def tile(key: str, name: str) -> Block:
        slot = sheet.fixed(sheet.evaluation[key])
        return Drawing(48, lambda pen, box: paint_tile(pen, box, name, slot, "", True))

    tiles = (tile("resistance", "Resistance"), tile(best, best.label))
    return Columns(Drawing(48, paint_health), *tiles, widths=(2.05, 1, 1), gap=4)


def _others(sheet: FodderSheet) -> str:
    """The attributes besides the best: those that stand out, and then all the rest at once."""
    numbers = {a.label: sheet.evaluation[a] for a in Attribute if a is not sheet.character.best}
    usual = max(sorted(numbers.values()), key=list(numbers.values()).count)
    odd = [f"{name} {numeral(number)}" for name, number in numbers.items() if number != usual]
    return ", ".join([*odd, f"{'all' if odd else 'All'} other attributes {numeral(usual)}."])


def _qualities(
    sheet: FodderSheet, kind: str, stock: Sequence[Stock], chosen: Sequence[Quality]
) -> Iterator[Block]:
    for each in stock:
        yield Words(f"{each.name}: {each.effect.label} {each.when}", PLAYER, lead=kind)
    for quality in chosen:
        effects = listed([effect.label for effect in quality.effects])
        yield Words(
            ": ".join(filter(None, (sheet.quote(quality.name), effects))), PLAYER, lead=kind
        )


def _goodies(sheet: FodderSheet) -> Iterator[Block]:
    for goody in (goody for goody in sheet.character.goodies if not goody.lost):
        yield Words(sheet.quote(goody.name), PLAYER, lead="Goody")
        features = _qualities(sheet, "Feature", (), goody.features)
        flaws = _qualities(sheet, "Flaw", (), goody.flaws)
        yield from (Frame(row, indent=9) for row in (*features, *flaws))


def _house_rules(sheet: FodderSheet) -> Iterator[Block]:
    for value in sheet.evaluation.values.values():
        if len(value.terms) > 1:
            # An explanation names each house rule that changes the number.
            for rule in sheet.character.house_rules.adjustments:
                if rule.amount and folded(rule.target) == folded(value.key):
                    sheet.quote(rule.label)
            yield Words(value.explanation, PLAYER, lead="House rule")


SHEET = Design(LOOK, _card, cards_across=2)
