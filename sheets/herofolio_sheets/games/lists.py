"""A list in its two forms: a table to fill in, and entries to read."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from operator import not_
from typing import TypeVar

from herofolio_rules.documents import edits
from herofolio_rules.text.wording import numeral
from herofolio_sheets.common import listing
from herofolio_sheets.nodes.entries import Flow, Phrase, Span
from herofolio_sheets.nodes.figures import Number
from herofolio_sheets.nodes.groups import Children, Margined, Node, Panel, Share, Stack, shares
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.tables import Column, Row, Spare, Table, narrow
from herofolio_sheets.nodes.words import Cell, Voice
from herofolio_sheets.sheet import AnySheet

T = TypeVar("T")


def is_worksheet(sheet: AnySheet) -> bool:
    """Whether each fact needs a box of its own, for a pencil or as a field."""
    return sheet.blank or sheet.options.fillable


def numbers_will_change(sheet: AnySheet) -> bool:
    """Whether the player will write over the numbers, so that no sentence may hold one."""
    return is_worksheet(sheet) or sheet.options.pencil


def is_cramped(sheet: AnySheet) -> bool:
    """Whether a filled sheet has to keep to one small leaf, or to one side of a large one."""
    return (sheet.small or sheet.options.one_page) and not (is_worksheet(sheet) or sheet.large)


def entry(name: Slot | str, *details: Span) -> Phrase:
    """An entry of a list: its name in bold, and then what there is to say of it."""
    spans = [Span(name, Voice.PLAYER_NAME)]
    for span in details:
        if span.slot.shown.strip():
            spans.append(replace(span, joint=".") if _starts_sentence(spans[-1], span) else span)
    return Phrase(spans)


def _starts_sentence(before: Span, span: Span) -> bool:
    """Whether a description follows a value, from which only a full stop can part it."""
    is_description = span.voice in (Voice.PLAYER_ASIDE, Voice.PROSE) and not span.joint
    has_stop = before.slot.shown.rstrip().endswith((".", "!", "?"))
    return is_description and before.voice is Voice.PLAYER and not has_stop


def fact(words: Slot | str, joint: str = "") -> Span:
    """A few words of ours within an entry, such as a cost."""
    return Span(words, Voice.CAPTION, joint)


def aside(words: Slot | str, joint: str = "") -> Span:
    """The player's words that matter less than those around them."""
    return Span(words, Voice.PLAYER_ASIDE, joint)


def labelled(label: str, value: Slot | str) -> list[Span]:
    """A word of ours and the player's value for it, or nothing if there is no value."""
    span = Span(value)
    return [fact(label), span] if span.slot.shown.strip() else []


def how_many(sheet: AnySheet, count: int) -> Span:
    """Such as "×3". One of a thing goes without saying."""
    times = sheet.fixed(count, lambda number: "" if number == 1 else f"×{numeral(number)}")
    return Span(times, Voice.PLAYER_NAME)


def entries(children: Children, *, narrowest: float = 250, grow: float = 1) -> Node:
    """Entries to read, over as many lines to write on as there is room for."""
    return Stack([Flow(children, narrowest), ruled_lines(1, grow)], gap=0)


def ruled_lines(least: int, grow: float = 1) -> Table:
    """A list's empty rows, with no columns."""
    return Table([Column()], [], Spare(Row([Cell("")])), least, grow)


def table_or_entries(
    sheet: AnySheet,
    path: str,
    columns: Sequence[Column],
    make_row: Callable[[str], Row],
    make_entry: Callable[[str], Node],
    *,
    least: int = 2,
    grow: float = 1,
) -> Node:
    """The list at `path`: a table on a worksheet, and otherwise entries. Both are given a path."""
    if is_worksheet(sheet):
        return listing(sheet, path, columns, make_row, least=least, grow=grow)
    count = len(edits.get(sheet.character, path))
    return entries([make_entry(f"{path}.{index}") for index in range(count)], grow=grow)


def things_panel(sheet: AnySheet, path: str, title: str, grow: float = 1) -> Node:
    """The list at `path`, of things with a name, a description and a quantity."""

    def words(place: str) -> tuple[Slot, Slot]:
        return sheet.name(place, title), sheet.text(f"{place}.description", f"{title}: description")

    def make_row(place: str) -> Row:
        name, about = words(place)
        count = sheet.number(f"{place}.quantity", "Quantity", changes=True)
        return Row([Cell(name, Voice.PLAYER_NAME), Cell(about), Number(count)])

    def make_entry(place: str) -> Node:
        name, about = words(place)
        count = edits.get(sheet.character, f"{place}.quantity")
        return entry(name, how_many(sheet, count), aside(about))

    columns = [Column("Name"), Column("Description", Share(1.6)), narrow("Count", 22)]
    things = table_or_entries(sheet, path, columns, make_row, make_entry, least=3, grow=grow)
    return Panel(title, [things])


def in_parts(rows: Sequence[T], count: int) -> list[list[T]]:
    """`rows` in order, in `count` parts of even length, with any empty ones last."""
    ends = [math.ceil(len(rows) * part / count - 0.5) for part in range(count + 1)]
    parts = [list(rows[start:end]) for start, end in pairwise(ends)]
    return sorted(parts, key=not_)


def with_margin(sheet: AnySheet, main: Children, margin: Children) -> Children:
    """Panels of entries, with a narrow column of others beside them if the page is wide enough."""
    if is_worksheet(sheet) or sheet.small:
        return [*main, *margin]
    return [Margined([Stack(main, gap=5), Stack(margin, gap=5)], shares(2, 1.05), gap=5)]
