"""Finding the headings of what was pasted, and which of a table's columns each pasted one is."""

import re
from collections.abc import Sequence

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.tables.columns import (
    NO,
    YES,
    Column,
    NumberColumn,
    OptionsColumn,
    Table,
    TextColumn,
    TickColumn,
)
from herofolio_rules.tables.decimal_marks import readings
from herofolio_rules.tables.splitting import PastedLine
from herofolio_rules.text.wording import tidy

_SEARCHED_LINES = 10
_FOR_A_DESCRIPTION = ("description", "desc", "note", "text", "about", "detail", "effect")


def find_headings(lines: Sequence[PastedLine], table: Table) -> int | None:
    """The position of the line that plainly names the table's columns."""
    best, best_score = None, (0, 0)
    for place, line in enumerate(lines[:_SEARCHED_LINES]):
        named = [column for cell in line.filled if (column := column_called(cell, table))]
        score = len(named), len(line.filled)
        names_enough = len(named) > 1 or table.columns[0] in named
        if names_enough and score >= best_score and _can_be_headings(lines, place):
            best, best_score = place, score
    return best


def looks_like_headings(line: PastedLine, below: Sequence[PastedLine], table: Table) -> bool:
    """Whether `line` may be headings that we don't know, such as words above numbers."""
    if any(map(readings, line.filled)):
        return False
    for index, cell in enumerate(line.cells):
        cells = cells_in(below, index)
        is_above_numbers = bool(cells) and all(map(readings, cells)) and folded(cell) not in NO
        if is_above_numbers or column_called(cell, table):
            return True
    return False


def column_called(heading: str, table: Table) -> Column | None:
    """The column that `heading` names, in spite of its case, a plural, or a unit in brackets."""
    for wanted in filter(None, (_words(heading), _words(re.sub(r"[(\[].*", "", heading)))):
        by_label = [each for each in table.columns if _words(each.label) == wanted]
        by_key = [each for each in table.columns if _words(each.key) == wanted]
        if by_label or by_key:
            return (by_label or by_key)[0]
        if wanted in map(_words, (table.name, table.one, f"{table.one} name", "name", "title")):
            return table.columns[0]
    return None


def column_nearly_called(heading: str, free: Sequence[Column]) -> Column | None:
    """The one column whose label has all the words of `heading`: "Mana" for "Mana cost"."""
    wanted = _words(heading)
    near = [each for each in free if wanted and set(wanted) <= set(_words(each.label))]
    if not near and " ".join(wanted) in _FOR_A_DESCRIPTION:
        near = [each for each in free if isinstance(each, TextColumn) and each.long]
    return near[0] if len(near) == 1 else None


def likeliest_columns(cells: Sequence[str], free: Sequence[Column]) -> list[Column]:
    """Those of `free` that can hold `cells`. A text holds anything, so it is the last resort."""
    fitting = [column for column in free if can_hold(column, cells)]
    for kind in (NumberColumn, OptionsColumn | TickColumn, TextColumn):
        if of_kind := [column for column in fitting if isinstance(column, kind)]:
            return list(of_kind)
    return []


def can_hold(column: Column, cells: Sequence[str]) -> bool:
    """Whether most of `cells` are of the column's kind. A slip in a few gets its own message."""
    return 2 * sum(_can_read(column, cell) for cell in cells) > len(cells)


def guess_column(heading: str, cells: Sequence[str]) -> Column:
    """A new column for `cells`, of the kind that they seem to be."""
    label, key = tidy(heading), "_".join(re.findall(r"\w+", folded(heading)))
    numbers = NumberColumn(key, label, default=None)
    if can_hold(numbers, cells):
        decimals = [each.partition(".")[2] for cell in cells for each in readings(cell).values()]
        most = max(map(len, decimals), default=0)
        return NumberColumn(key, label, default=None, decimals=min(most, limits.DECIMALS))
    if all(folded(cell) in YES | NO for cell in cells):
        return TickColumn(key, label)
    return TextColumn(key, label, long=True)


def cells_in(lines: Sequence[PastedLine], index: int) -> list[str]:
    """The cells of one pasted column that aren't empty."""
    return [line.cells[index] for line in lines if line.cells[index]]


def _can_be_headings(lines: Sequence[PastedLine], place: int) -> bool:
    """Headings have no numbers, and above them is only what is narrower or stands apart."""
    line, above = lines[place], lines[:place]
    if any(map(readings, line.filled)):
        return False
    if len(line.filled) == 1:
        is_a_plain_list = all(len(each.filled) == 1 for each in lines)
        return is_a_plain_list and (
            place == 0 or (place == 1 and line.number > above[0].number + 1)
        )
    stands_apart = bool(above) and line.number > above[-1].number + 1
    return stands_apart or all(len(each.filled) < len(line.filled) for each in above)


def _can_read(column: Column, cell: str) -> bool:
    if isinstance(column, NumberColumn):
        return bool(readings(cell)) or folded(cell) == "-"
    try:
        column.read(cell)
    except HerofolioError:
        return False
    return True


def _words(heading: str) -> tuple[str, ...]:
    words = re.findall(r"[^\W_]+", folded(heading[: limits.NAME_CHARACTERS]))
    return tuple(word.removesuffix("s") or word for word in words)
