"""Titled panels, and those that every game's sheet has."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from herofolio_rules import edits
from herofolio_rules.model import Model, folded
from herofolio_rules.pairing import WITHHELD
from herofolio_rules.wording import signed
from herofolio_sheets.design import Step
from herofolio_sheets.kit.blocks import NOTHING, Block, Frame, Halves, Stack
from herofolio_sheets.kit.pen import RIGHT, Pen
from herofolio_sheets.kit.shapes import Box
from herofolio_sheets.kit.sheet import Sheet
from herofolio_sheets.kit.styles import PLAYER, PLAYER_NAME, SMALL_PRINT
from herofolio_sheets.kit.tables import Column, Row, Table
from herofolio_sheets.kit.text import width_of
from herofolio_sheets.kit.words import Words, Writing, cell, prose

TITLE = 17.0
_NOT_WORDS = ("game", "id", "portrait", "play", "house_rules", "ancestry")


class Panel(Frame):
    """A list that goes on over the page does so under its title. `aside` is ours, and may go."""

    def __init__(self, title: str, *blocks: Block | None, aside: str = "", gap: float = 3) -> None:
        super().__init__(Stack(*blocks, gap=gap), sides=6, top=TITLE + 1, bottom=5)
        self.title, self.aside, self.keep = title, aside, 70

    def split(self, width: float, room: float) -> Halves:
        halves = super().split(width, room)
        if halves is None or not halves[0].written:
            return None
        title = self.title.removesuffix(", continued") + ", continued"
        return halves[0], halves[1].but(title=title, aside="") if halves[1].written else NOTHING

    def draw(self, pen: Pen, box: Box) -> None:
        start = pen.look.panel(pen, box, self.title) + 8
        corner = Box(start, box.y + 1, box.right - 8 - start, TITLE - 2)
        if width_of(self.aside, SMALL_PRINT) <= corner.width:
            pen.fit(self.aside, corner, SMALL_PRINT, RIGHT)
        super().draw(pen, box)


def notes(sheet: Sheet[Any], grow: float = 1) -> Block:
    writing = Writing(sheet.text("notes", "Notes"), least=2, grow=grow)
    return Panel("Notes", writing).but(optional=not writing.written)


def reminder(title: str, rules: Iterable[Step], *more: Block) -> Block:
    """The dice rule in a few lines, where there is room for it."""
    paragraphs = [prose(rule.title, rule.text) for rule in rules]
    return Panel(title, *paragraphs, *more, gap=2.5).but(optional=True)


def closing(sheet: Sheet[Any], *optional: Block) -> list[Block]:
    """How every sheet ends. It is made last, so as to know what hasn't been shown."""
    written = notes(sheet)
    return [_not_in_use(sheet), house_rules(sheet), *optional, written]


def described(sheet: Sheet[Any], path: str, kind: str, *, least: int = 2, grow: float = 1) -> Block:
    """A list whose rows are a name and a description."""

    def row(place: str) -> Row:
        name = cell(sheet.text(f"{place}.name", kind), PLAYER_NAME)
        return Row([name, cell(sheet.text(f"{place}.description", f"{kind}: description"))])

    return listing(sheet, path, [Column(width=0.5), Column()], row, least=least, grow=grow)


def listing(
    sheet: Sheet[Any],
    path: str,
    columns: Sequence[Column],
    row: Callable[[str], Row],
    *,
    least: int = 2,
    grow: float = 1,
) -> Block:
    """A table of the list at `path`. `row` makes a row, stored or new, from its path."""
    rows = [row(f"{path}.{index}") for index in range(len(edits.get(sheet.character, path)))]
    return Table(columns, rows, lambda: row(sheet.new_row(path)), least=least, grow=grow)


def _not_in_use(sheet: Sheet[Any]) -> Block:
    """Words that are kept in the file under a choice that is switched off."""
    parts = (part for key, part in sheet.character if key not in _NOT_WORDS)
    texts = dict.fromkeys(text for part in parts for text in _texts(part))
    unsaid = [text for text in texts if text.strip() and folded(text) not in sheet.said]
    words = Words(" · ".join(sheet.quote(text) for text in unsaid if text != WITHHELD))
    return Panel("Written, but not in use", words) if words.written else NOTHING


def _texts(node: object) -> Iterator[str]:
    if type(node) is str:
        yield node
    elif isinstance(node, Model | dict | tuple):
        for child in node if isinstance(node, tuple) else dict(node).values():
            yield from _texts(child)


def house_rules(sheet: Sheet[Any]) -> Block:
    evaluation = sheet.evaluation
    names = {folded(key): value.label for key, value in evaluation.values.items()}
    names |= {folded(key): f"{b.label} to spend" for key, b in evaluation.budgets.items()}
    rows = []
    for rule in sheet.character.house_rules.adjustments:
        target = names.get(folded(rule.target)) or sheet.quote(rule.target)
        rows.append(Row([cell(f"{signed(rule.amount)} {target}"), cell(sheet.quote(rule.label))]))
    allowed = [cell(p.message, PLAYER) for p in evaluation.problems if p.allowed]
    if not rows and not allowed:
        return NOTHING
    table = Table([Column(width=2), Column(width=3)], rows) if rows else None
    return Panel("House rules", table, *allowed, gap=0)
