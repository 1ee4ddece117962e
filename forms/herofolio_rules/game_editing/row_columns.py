"""A choice's options, or a list's entries, as a table that can be pasted into."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from herofolio_rules import limits
from herofolio_rules.documents.labels import label_of
from herofolio_rules.documents.model import folded
from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_editing import kinds, renaming
from herofolio_rules.game_editing.draft import Draft, Part
from herofolio_rules.game_editing.offers import STORED, answers_of, own_numbers
from herofolio_rules.game_editing.settings import Holds, Kind
from herofolio_rules.game_editing.typed import as_typed
from herofolio_rules.game_files.base_game import BaseGame
from herofolio_rules.game_files.sections import LABEL_CHARACTERS
from herofolio_rules.records import record
from herofolio_rules.tables.columns import (
    NAME,
    ChoiceColumn,
    ChoicesColumn,
    Column,
    NumberColumn,
    Row,
    Table,
    TextColumn,
    TickColumn,
)

# The key under which a row has its position in the file. A new row has none.
POSITION = "#"
ADDS = f"{kinds.ADDS.key}."
_ABOUT = TextColumn(kinds.ABOUT.key, kinds.ABOUT.label, long=True)
_WHEN = TextColumn(kinds.WHEN.key, kinds.WHEN.label)


@record
class Rows:
    """The options or the entries that `outer` has in `draft`."""

    draft: Draft
    base: BaseGame
    outer: Part

    @property
    def kind(self) -> Kind:
        return kinds.OPTION if self.outer.kind is kinds.CHOICE else kinds.ENTRY

    @property
    def parts(self) -> list[Part]:
        return self.draft.parts(self.outer, self.kind)

    def table(self) -> Table:
        own = self._of_options() if self.kind is kinds.OPTION else self._of_entries()
        others = [*self._additions(), _ABOUT]
        if any(self.draft.get((*part.place, _WHEN.key)) is not None for part in self.parts):
            others.append(_WHEN)
        taken = {folded(column.key) for column in own}
        columns = (NAME, *own, *(each for each in others if each.key not in taken))
        rows = tuple(self._row(part, columns) for part in self.parts)
        one = self.kind.noun.lower()
        if self.kind is kinds.ENTRY:
            one = self.draft.words((*self.outer.place, "one")) or "item"
        return Table(self.draft.name_of(self.outer), one, columns, rows, f"New {one}")

    def new_column(self, guessed: Column) -> Column | None:
        """The column that a pasted one would become, if the table can take another like it."""
        name = guessed.label[:LABEL_CHARACTERS]
        if folded(name) in (_WHEN.key, folded(_WHEN.label)):
            return _WHEN
        for key, target in self._targets().items():
            is_meant = folded(name) in (folded(key), folded(target), folded(f"Adds to {target}"))
            if is_meant and not isinstance(guessed, TickColumn):
                return _addition(key, target)
        if self.kind is kinds.ENTRY:
            key = renaming.free_key(self.draft, self.base, self._new_part(), name)
        elif isinstance(guessed, TextColumn):
            return None
        else:
            key = renaming.free_number_key(name, ())
        if isinstance(guessed, NumberColumn):
            return _number(key, name)
        return replace(guessed, key=key, label=name)

    def _new_part(self) -> Part:
        return Part(kinds.NUMBER, (*self.outer.place, kinds.NUMBER.table, ""))

    def _of_options(self) -> list[Column]:
        draft, held = self.draft, dict[str, list[object]]()
        for option in self.parts:
            for key in own_numbers(draft, option):
                held.setdefault(folded(key), []).append(draft.get((*option.place, key)))
        return [
            TickColumn(key, label_of(key))
            if all(isinstance(each, bool) for each in amounts)
            else _number(key, label_of(key))
            for key, amounts in held.items()
        ]

    def _of_entries(self) -> list[Column]:
        return [self._of_part(part) for part in self.draft.parts(self.outer, *STORED)]

    def _of_part(self, part: Part) -> Column:
        draft = self.draft
        key, name = draft.key_of(part), draft.name_of(part)
        if part.kind is kinds.NUMBER:
            return _number(key, name)
        if part.kind is kinds.TICK:
            return TickColumn(key, name, default=draft.is_on((*part.place, "default")))
        if part.kind is kinds.TEXT:
            return TextColumn(key, name, long=True)
        options = {option: option for option in map(draft.key_of, draft.parts(part))}
        is_one = draft.get((*part.place, "pick")) is None
        return (ChoiceColumn if is_one else ChoicesColumn)(key, name, options=options)

    def _targets(self) -> Mapping[str, str]:
        """The labels of the numbers that a row can add to, by their keys."""
        new = Part(self.kind, (*self.outer.place, self.kind.table, 0))
        return answers_of(self.draft, self.base, new, kinds.ADDS)

    def _additions(self) -> list[Column]:
        known = {folded(key): (key, name) for key, name in self._targets().items()}
        tables = (self.draft.table((*part.place, kinds.ADDS.key)) for part in self.parts)
        keys = dict.fromkeys(folded(key) for table in tables for key in table)
        return [_addition(*known.get(key, (key, key))) for key in keys]

    def _row(self, part: Part, columns: tuple[Column, ...]) -> Row:
        """A cell that makes no sense looks empty, and stays as it is in the file."""
        row: dict[str, object] = {POSITION: part.place[-1]}
        for column in columns:
            held = self.draft.get((*part.place, *keys_of(column)))
            if held is not None:
                is_counted = isinstance(held, bool) and isinstance(column, NumberColumn)
                with suppress(HerofolioError):
                    row[column.key] = column.read(
                        as_typed(Holds.LINES, int(held is True) if is_counted else held)
                    )
        return row


def keys_of(column: Column) -> tuple[str, ...]:
    """Where a row has its cell of `column`."""
    if column.key.startswith(ADDS):
        return kinds.ADDS.key, column.key.removeprefix(ADDS)
    return (column.key,)


def is_formula(column: Column) -> bool:
    return column == _WHEN or column.key.startswith(ADDS)


def _number(key: str, label: str) -> Column:
    return NumberColumn(key, label, default=None, decimals=limits.DECIMALS)


def _addition(key: str, name: str) -> Column:
    return TextColumn(f"{ADDS}{key}", f"Adds to {name}")
