"""Each kind of field that an entry has, as one or more columns of a table."""

from collections.abc import Sequence
from typing import Protocol

from pydantic import ValidationError

from herofolio_rules.documents.error_wording import describe_cause
from herofolio_rules.documents.model import Model, checked_type
from herofolio_rules.errors import RefusedEdit
from herofolio_rules.records import record
from herofolio_rules.tables.columns import Column, Row, RowsColumn, names_in, rows_in

# The key under which a row keeps the model that it was made from. No column has it.
ORIGIN = ""


class FieldColumns(Protocol):
    @property
    def columns(self) -> Sequence[Column]: ...

    def cells(self, value: object) -> Row:
        """The field's `value`, by the keys of its columns."""

    def value(self, row: Row, old: object) -> object:
        """What `row` says that the field holds. It held `old`, or None in a new row."""


@record
class OneColumn:
    """A field with one column. In one that is `optional`, an empty cell stands for None."""

    column: Column
    optional: bool = False

    @property
    def columns(self) -> Sequence[Column]:
        return [self.column]

    def cells(self, value: object) -> Row:
        return {self.column.key: "" if value is None else value}

    def value(self, row: Row, old: object) -> object:
        cell = self.column.of(row)
        return None if self.optional and cell == "" else cell


class NamesColumn(OneColumn):
    """A list of names, one to a line."""

    def cells(self, value: object) -> Row:
        return {self.column.key: "\n".join(names_in(value))}

    def value(self, row: Row, old: object) -> object:
        return [line.strip() for line in str(self.column.of(row)).split("\n") if line.strip()]


@record
class NumberColumns:
    columns: Sequence[Column]

    def cells(self, value: object) -> Row:
        numbers = checked_type(value, tuple)
        return {column.key: each for column, each in zip(self.columns, numbers, strict=True)}

    def value(self, row: Row, old: object) -> object:
        return [column.of(row) for column in self.columns]


@record
class ModelColumns:
    """A model whose fields are side by side. One that is `optional` is None while all are empty."""

    model: type[Model]
    # By the names of the fields.
    parts: dict[str, FieldColumns]
    optional: bool = False

    @property
    def columns(self) -> Sequence[Column]:
        return [column for part in self.parts.values() for column in part.columns]

    def cells(self, value: object) -> Row:
        if value is None:
            return {column.key: column.default for column in self.columns}
        each = (part.cells(getattr(value, name)) for name, part in self.parts.items())
        return {key: cell for cells in each for key, cell in cells.items()}

    def value(self, row: Row, old: object) -> object:
        if self.optional and all(column.of(row) == column.default for column in self.columns):
            return None
        changes = {}
        for name, part in self.parts.items():
            held = getattr(old, name, None)
            given = {column.key: row[column.key] for column in part.columns if column.key in row}
            if given and (old is None or given != part.cells(held)):
                changes[name] = part.value(row, held)
        if old is not None and not changes:
            return old
        if self.optional:  # An empty cell leaves its field at the default.
            changes = {name: value for name, value in changes.items() if value != ""}
        try:
            return self.model.model_validate({**(vars(old) if old else {}), **changes})
        except ValidationError as error:
            raise RefusedEdit(f"{describe_cause(error.errors()[0])}.") from error

    def row_of(self, model: object) -> Row:
        return {**self.cells(model), ORIGIN: model}

    def model_of(self, row: Row) -> object:
        """Whatever has no column, or wasn't changed, stays exactly as it was."""
        return self.value(row, row.get(ORIGIN))


@record
class InnerTable:
    """A list of models, as a table inside a cell."""

    column: RowsColumn
    each: ModelColumns

    @property
    def columns(self) -> Sequence[Column]:
        return [self.column]

    def cells(self, value: object) -> Row:
        return {self.column.key: tuple(map(self.each.row_of, checked_type(value, tuple)))}

    def value(self, row: Row, old: object) -> object:
        return [self.each.model_of(each) for each in rows_in(self.column.of(row))]
