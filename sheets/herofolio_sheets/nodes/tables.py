"""Lists in rows, with empty rows to write in wherever there is room."""

from collections.abc import Sequence
from dataclasses import field, replace
from typing import TypeVar

from herofolio_rules.records import record, unique
from herofolio_sheets.nodes.groups import Children, Node, Points, Share, Width
from herofolio_sheets.nodes.slots import Field, Slot

T = TypeVar("T")


@record
class Column:
    title: str = ""
    width: Width = field(default_factory=Share)
    centred: bool = False
    # The title in full, where the page has room only for a code or a letter.
    meaning: str = ""


def narrow(title: str, points: float = 26, meaning: str = "") -> Column:
    """A column for numbers or ticks."""
    return Column(title, Points(points), centred=True, meaning=meaning)


@unique
class Row:
    """`below` runs under the cells, for a description."""

    cells: Children
    below: Node | None = None


def template_path(path: str) -> str:
    """What a template calls its row, which is a new one in the list at `path`."""
    return f"{path}.+"


@unique
class Spare:
    """The template of a table's empty rows. The writer makes as many of them as it has room for.

    The slots of `row` are under `template_path(path)`. Once something is written in such a row,
    it joins the list at `path`, starting as `start`. Without a `path`, it belongs to no list.
    """

    row: Row
    path: str = ""
    start: object = None


@unique
class Table(Node):
    """With `spare` rows, it wishes for `least` rows in all, and a share, `grow`, of spare room."""

    columns: Sequence[Column]
    rows: Sequence[Row]
    spare: Spare | None = None
    least: int = 1
    grow: float = 1
    # For a writer that shows no columns: what the list is called, where its panel holds others,
    # and which column names a row.
    title: str = ""
    name_column: int | None = 0


def fill_in(spare: Spare, row_path: str) -> Row:
    """The template's row, with its slots under `row_path`."""
    return _moved(spare.row, template_path(spare.path), row_path)


def _moved(part: T, old: str, new: str) -> T:
    """A copy of any part of a row, in which each field's path starts with `new` and not `old`."""
    if isinstance(part, Field):
        return replace(part, path=part.path.replace(old, new, 1))
    if isinstance(part, list | tuple):
        return type(part)(_moved(each, old, new) for each in part)
    if isinstance(part, Row | Node | Slot):
        return type(part)(**{key: _moved(value, old, new) for key, value in vars(part).items()})
    return part
