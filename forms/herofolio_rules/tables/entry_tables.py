"""The table for a category of a content pack, worked out from the model of its entries."""

from collections.abc import Sequence
from dataclasses import replace
from types import NoneType, UnionType
from typing import Annotated, Protocol, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from herofolio_rules import limits
from herofolio_rules.documents.labels import Called, label_of
from herofolio_rules.documents.model import Choice, Entry, Model, checked_type
from herofolio_rules.documents.schema import AnyCategory
from herofolio_rules.tables.columns import (
    ChoiceColumn,
    ChoicesColumn,
    Column,
    NumberColumn,
    Row,
    RowsColumn,
    Table,
    TextColumn,
    TickColumn,
)
from herofolio_rules.tables.model_parts import (
    FieldColumns,
    InnerTable,
    ModelColumns,
    NamesColumn,
    NumberColumns,
    OneColumn,
)

_STARTER = TickColumn("starter", "† Herofolio's own")


class EntryTable(Protocol):
    def table_of(self, entries: Sequence[Entry]) -> Table: ...

    def entry_of(self, row: Row) -> Entry:
        """The entry that a row stands for. One that a file couldn't hold raises RefusedEdit."""


class ModelTable:
    """The `EntryTable` of a built-in game's category."""

    def __init__(self, category: AnyCategory) -> None:
        self._category = category
        unlisted = {*category.personal, *category.personal_within}
        self._group = _group(category.model, unlisted, top=True)
        identifying = ("name", *category.qualifiers)
        self._columns = tuple(
            replace(column, identifies=column.key in identifying)
            for column in _in_order(self._group.columns)
            if column.key != _STARTER.key
        )

    def table_of(self, entries: Sequence[Entry]) -> Table:
        mark = [_STARTER] if any(entry.starter for entry in entries) else []
        rows = tuple(map(self._group.row_of, entries))
        return Table(self._category.label, self._category.noun, (*self._columns, *mark), rows)

    def entry_of(self, row: Row) -> Entry:
        return checked_type(self._group.model_of(row), Entry)


def starter_column(pasted: Column) -> Column | None:
    """A `NewColumn`, by which rows that were copied from a starter pack keep their mark."""
    return _STARTER if pasted.label == _STARTER.label else None


def _in_order(columns: Sequence[Column]) -> list[Column]:
    """The sentences come last, as they take whatever room is left."""
    return sorted(columns, key=lambda column: isinstance(column, TextColumn) and column.long)


def _group(model: type[Model], unlisted: set[str], *, top: bool = False) -> ModelColumns:
    fields = {
        name: field
        for name, field in model.model_fields.items()
        if name not in unlisted and (top or name != _STARTER.key)
    }
    parts = {
        name: _part(name, _label(name, field), field, _within(name, unlisted))
        for name, field in fields.items()
    }
    return ModelColumns(model, parts)


def _part(key: str, label: str, field: FieldInfo, unlisted: set[str]) -> FieldColumns:
    kind, is_optional = _bare(field.annotation)
    if isinstance(kind, type) and issubclass(kind, Model):
        return _side_by_side(key, label, kind, is_optional)
    if get_origin(kind) is tuple:
        return _several(key, label, get_args(kind), unlisted)
    default = field.get_default()
    column: Column
    if isinstance(kind, type) and issubclass(kind, Choice):
        column = ChoiceColumn(key, label, options=_options(kind), default=default or "")
    elif kind is bool:
        column = TickColumn(key, label, default=default)
    elif kind is int:
        column = NumberColumn(key, label, default=default)
    else:
        most = max((getattr(mark, "max_length", 0) for mark in field.metadata), default=0)
        column = TextColumn(key, label, long=most > limits.NAME_CHARACTERS)
    return OneColumn(column, is_optional)


def _side_by_side(key: str, label: str, model: type[Model], is_optional: bool) -> ModelColumns:
    """The fields of a model within the entry: "Costs: Amount", "Costs: Resource"."""
    parts = {}
    for name, field in model.model_fields.items():
        part = _part(f"{key}.{name}", f"{label}: {_label(name, field)}", field, set())
        if is_optional and isinstance(part, OneColumn):
            part = OneColumn(replace(part.column, default=""))
        parts[name] = part
    return ModelColumns(model, parts, is_optional)


def _several(key: str, label: str, kinds: tuple[object, ...], unlisted: set[str]) -> FieldColumns:
    if kinds[-1] is not Ellipsis:
        return NumberColumns(
            [NumberColumn(f"{key}.{i}", f"{label} {i + 1}") for i in range(len(kinds))]
        )
    kind, _ = _bare(kinds[0])
    if isinstance(kind, type) and issubclass(kind, Model):
        each = _group(kind, unlisted)
        parts = tuple(_in_order(each.columns))
        identified = (replace(parts[0], identifies=True), *parts[1:])
        return InnerTable(
            RowsColumn(key, label, parts=identified, one=label.removesuffix("s")), each
        )
    if isinstance(kind, type) and issubclass(kind, Choice):
        return OneColumn(ChoicesColumn(key, label, options=_options(kind)))
    return NamesColumn(TextColumn(key, label, long=True))


def _bare(annotation: object) -> tuple[object, bool]:
    """A type without its marks or `| None`, and whether it had that."""
    if get_origin(annotation) is Annotated:
        return _bare(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return _bare(next(each for each in get_args(annotation) if each is not NoneType))[0], True
    return annotation, False


def _options(kind: type[Choice]) -> dict[str, str]:
    return {str(each): each.label for each in kind}


def _label(name: str, field: FieldInfo) -> str:
    return next((mark.label for mark in field.metadata if isinstance(mark, Called)), label_of(name))


def _within(name: str, paths: set[str]) -> set[str]:
    return {path.removeprefix(f"{name}.") for path in paths if path.startswith(f"{name}.")}
