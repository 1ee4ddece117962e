"""Changing a table's rows. Each function returns a new table."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from herofolio_rules import limits
from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.tables.columns import ChoicesColumn, Column, OptionsColumn, Table, names_in
from herofolio_rules.tables.splitting import with_tabs


class MenuItem(NamedTuple):
    """A line in the menu of a cell, and what the cell becomes if it is picked."""

    label: str
    is_chosen: bool
    cell: object


def with_new_row(table: Table) -> Table:
    if len(table.rows) >= limits.LIST_ITEMS:
        raise HerofolioError(f"A table can have {limits.LIST_ITEMS:,} rows, and this one is full.")
    first = table.columns[0]
    name = free_name(table.new_name, [table.name_of(row) for row in table.rows])
    return replace(
        table, rows=(*table.rows, {first.key: name if table.new_name else first.default})
    )


def free_name(wanted: str, taken: Sequence[str]) -> str:
    """`wanted`, with a number after it if it is taken."""
    used = set(map(folded, taken))
    names = (f"{wanted} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if folded(name) not in used)


def with_cell(table: Table, place: int, column: Column, cell: object) -> Table:
    rows = list(table.rows)
    rows[place] = {**rows[place], column.key: cell}
    return replace(table, rows=tuple(rows))


def without_rows(table: Table, places: Sequence[int]) -> Table:
    gone = set(places)
    return replace(table, rows=tuple(row for i, row in enumerate(table.rows) if i not in gone))


def with_rows_moved(table: Table, places: Sequence[int], step: int) -> Table:
    """Move each of these rows one place up, with a `step` of -1, or one down."""
    rows = list(table.rows)
    for place in sorted(places, reverse=step > 0):
        rows[place], rows[place + step] = rows[place + step], rows[place]
    return replace(table, rows=tuple(rows))


def copied(table: Table, places: Sequence[int]) -> str:
    """These rows under their headings, for pasting into a spreadsheet."""
    rows = [[_copied_cell(each, each.of(table.rows[i])) for each in table.columns] for i in places]
    return with_tabs([[column.label for column in table.columns], *rows])


def menu_items(column: OptionsColumn, cell: object) -> list[MenuItem]:
    """What the menu of a choice offers. What it holds is there too, even if no option has it."""
    if isinstance(column, ChoicesColumn):
        held = names_in(cell)
        options = {name: name for name in held if name not in column.options}
        return [
            MenuItem(label, name in held, _toggled(held, name))
            for name, label in {**column.options, **options}.items()
        ]
    nothing = {"": "None"} if column.default == "" else {}
    return [
        MenuItem(label, name == cell, name) for name, label in {**nothing, **column.options}.items()
    ]


def _toggled(held: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in held if each != name) if name in held else (*held, name)


def _copied_cell(column: Column, cell: object) -> str:
    # A spreadsheet takes a number with a true minus sign for a text.
    text = column.write(cell)
    return text.replace("−", "-") if isinstance(cell, int | float) else text
