"""The table in which a pack's entries for a game file's list are edited."""

from collections.abc import Sequence

from herofolio_rules.documents.carried_game import BadField
from herofolio_rules.documents.model import Entry, checked_type
from herofolio_rules.documents.schema import PackCategory
from herofolio_rules.errors import RefusedEdit
from herofolio_rules.game_files.fields import FieldChecker
from herofolio_rules.game_files.list_columns import columns_of
from herofolio_rules.game_files.mistakes import Mistake
from herofolio_rules.game_files.own_additions import read_addition
from herofolio_rules.game_files.pack_categories import RowEntry
from herofolio_rules.tables.columns import (
    ChoiceColumn,
    Row,
    RowsColumn,
    Table,
    TextColumn,
    rows_in,
)
from herofolio_rules.tables.model_parts import ORIGIN

_AMOUNT = TextColumn("amount", "Amount, or a formula", default="1")


class ListTable:
    """The `EntryTable` of a game file's list. What a row adds is a table inside a cell."""

    def __init__(self, category: PackCategory[RowEntry]) -> None:
        self._category = category
        self._program, self._list = category.model.of_list
        figures = {each.key: each.label for each in self._program.game.top.figures}
        self._target = ChoiceColumn("to", "Adds to", options=figures, identifies=True)
        adds = RowsColumn("adds", "Additions", parts=(self._target, _AMOUNT), one="addition")
        self._columns = (*columns_of(self._list), *([adds] if figures else []))

    def table_of(self, entries: Sequence[Entry]) -> Table:
        rows = tuple(self._row_of(checked_type(entry, RowEntry)) for entry in entries)
        return Table(self._category.label, self._category.noun, self._columns, rows)

    def entry_of(self, row: Row) -> Entry:
        origin = row.get(ORIGIN)
        if isinstance(origin, RowEntry) and row == self._row_of(origin):
            return origin
        held = {key: cell for key, cell in row.items() if key != ORIGIN}
        known = origin.as_row().adds if isinstance(origin, RowEntry) else {}
        held["adds"] = self._additions(rows_in(row.get("adds", ())), known)
        try:
            checked = FieldChecker(self._program).row(self._list, held, ())
        except BadField as error:
            raise RefusedEdit(f"{error.cause}.") from error
        return self._category.model.model_validate(dict(checked))

    def _row_of(self, entry: RowEntry) -> Row:
        row = entry.as_row()
        adds = tuple({"to": key, "amount": str(amount)} for key, amount in row.adds.items())
        return {**row, "adds": adds, ORIGIN: entry}

    def _additions(self, rows: Sequence[Row], known: Row) -> dict[str, object]:
        """A new row adds to the first number that is free, as each can be added to only once."""
        adds: dict[str, object] = {}
        for row in rows:
            free = (key for key in self._target.options if key not in adds)
            target, amount = str(self._target.of(row)) or next(free, ""), str(_AMOUNT.of(row))
            if not target or target in adds:
                raise RefusedEdit("a row can add to each number only once.")
            if amount != str(known.get(target)):
                self._check(target, amount)
            adds[target] = amount
        return adds

    def _check(self, target: str, amount: str) -> None:
        try:
            read_addition(self._program, self._list, target, amount)
        except Mistake as mistake:
            raise RefusedEdit(mistake.cause) from mistake
