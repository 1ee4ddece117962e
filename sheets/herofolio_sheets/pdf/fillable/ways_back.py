"""Writing down how each field gets back into its character, as `PrintedSheet` reads it."""

from collections.abc import Iterator, Sequence
from enum import Enum

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.model import Model
from herofolio_sheets.pdf.fillable.placed import Placed
from herofolio_sheets.sheet import AnySheet


def ways_back(sheet: AnySheet, placed: Sequence[Placed], prefix: str) -> dict[str, object]:
    """For reading `placed` into the character that is attached."""
    rows = {row: sheet.rows[row] for row in _rows(placed) if row in sheet.rows}
    return {"blank": sheet.blank, "rows": rows, "fields": _fields(placed, prefix)}


def ways_back_alone(
    sheet: AnySheet, carried: Character, placed: Sequence[Placed], prefix: str
) -> dict[str, object]:
    """For reading `placed` once the attachment is gone: the rows that exist have a start too."""
    rows = {
        row: sheet.rows[row] if row in sheet.rows else _start(edits.get(carried, row))
        for row in _rows(placed)
    }
    return {"blank": sheet.blank, "rows": rows, "fields": _fields(placed, prefix)}


def _fields(placed: Sequence[Placed], prefix: str) -> dict[str, object]:
    return {prefix + each.name: _way_back(each) for each in placed}


def _way_back(placed: Placed) -> dict[str, object]:
    field = placed.field
    parts = {
        "label": field.label,
        "way": field.kind,
        "path": field.path,
        "key": field.key,
        "extra": field.extra,
        "option": field.option,
    }
    return {"printed": placed.shown} | {key: part for key, part in parts.items() if part}


def _rows(placed: Sequence[Placed]) -> Iterator[str]:
    """The path of each row that a field is in, after the row that holds it."""
    for each in placed:
        steps = each.field.path.split(".")
        for count, step in enumerate(steps, 1):
            if step.startswith("+") or step.isdecimal():
                yield ".".join(steps[:count])


def _start(row: object) -> object:
    """What tells a row from the others: its name, and its fixed choices."""
    if not isinstance(row, Model):
        return row
    return {key: value for key, value in row if key == "name" or isinstance(value, Enum)}
