"""Making in a game's text what was done to the table of its options or its entries."""

import copy
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from herofolio_rules.errors import HerofolioError
from herofolio_rules.game_editing import kinds, renaming, text_edits, things
from herofolio_rules.game_editing.draft import Draft, Part
from herofolio_rules.game_editing.mentions import mentions_in
from herofolio_rules.game_editing.row_columns import ADDS, POSITION, Rows, is_formula, keys_of
from herofolio_rules.game_editing.settings import Holds
from herofolio_rules.game_editing.trees import written_key
from herofolio_rules.game_editing.typed import from_typed, number_or_word
from herofolio_rules.tables.columns import (
    NAME,
    Column,
    NumberColumn,
    Row,
    Table,
    TextColumn,
    TickColumn,
)
from herofolio_rules.text.wording import quoted

_PARTS = {NumberColumn: kinds.NUMBER, TickColumn: kinds.TICK, TextColumn: kinds.TEXT}


def with_table(rows: Rows, table: Table) -> Draft:
    """The draft in which `rows` are as in `table`. Only the cells that differ are written."""
    before, place = rows.table(), (*rows.outer.place, rows.kind.table)
    kept = {at: row for row in table.rows if isinstance(at := row.get(POSITION), int)}
    gone = [index for index in range(len(before.rows)) if index not in kept]
    _refuse_if_used(rows, gone)
    draft = _with_parts(rows, before, table) if rows.kind is kinds.ENTRY else rows.draft
    changed = {}
    for index, row in kept.items():
        old, part = before.rows[index], Part(rows.kind, (*place, index))
        if NAME.of(row) != NAME.of(old):
            is_new = table.name_of(old).rstrip(" 0123456789") == table.new_name
            draft, _ = renaming.rename(draft, rows.base, part, table.name_of(row), is_new=is_new)
        if columns := [x for x in table.columns[1:] if x.of(row) != x.of(old)]:
            changed[index] = columns
    if changed:
        held = draft.items(place)
        items = {i: _filled(held[i], kept[i], columns) for i, columns in changed.items()}
        draft = Draft(text_edits.put_items(draft.text, place, items))
    if gone:
        draft = Draft(text_edits.remove_items(draft.text, place, gone))
    draft = _in_order(replace(rows, draft=draft), list(kept))
    new = [
        _filled(table.name_of(row), row, [x for x in table.columns[1:] if x.of(row) != x.default])
        for row in table.rows
        if POSITION not in row
    ]
    return things.add_rows(draft, rows.outer, rows.kind, new)


def _refuse_if_used(rows: Rows, gone: list[int]) -> None:
    parts, draft = rows.parts, rows.draft
    places = {parts[index].place for index in gone}
    for mention in mentions_in(draft) if places else ():
        if mention.target in places and mention.by.place not in places:
            name, user = draft.name_of(draft.part_at(mention.target)), draft.name_of(mention.by)
            raise HerofolioError(
                f"{quoted(name)} is used by {quoted(user)}. Remove it on its own page."
            )


def _with_parts(rows: Rows, before: Table, table: Table) -> Draft:
    """Give a list's rows each new column, and each number the decimals that its new cells need."""
    draft = rows.draft
    for column in table.columns:
        kind = _PARTS.get(type(column))
        if kind is None or is_formula(column):
            continue
        place = (*rows.outer.place, kind.table, column.key)
        if column not in before.columns:
            draft = renaming.labelled(draft.put(place, {}), Part(kind, place), column.label)
        if kind is kinds.NUMBER:
            new = set(map(column.of, table.rows)) - set(map(column.of, before.rows))
            most = max(map(_decimals, new), default=0)
            allowed = draft.get((*place, "decimals"))
            if most > (allowed if isinstance(allowed, int) else 0):
                draft = draft.put((*place, "decimals"), most)
    return draft


def _in_order(rows: Rows, wanted: list[int]) -> Draft:
    """`wanted` has the positions that the rows once had, in the order that they are to have."""
    draft, now = rows.draft, sorted(wanted)
    for position, each in enumerate(wanted):
        if now[position] != each:
            found = now.index(each)
            draft, _ = things.move(draft, rows.parts[found], position - found)
            now.insert(position, now.pop(found))
    return draft


def _filled(held: object, row: Row, columns: list[Column]) -> dict[str, object]:
    """`held` is a row as the file has it, which may be only a name."""
    filled = copy.deepcopy(held) if isinstance(held, dict) else {NAME.key: held}
    for column in columns:
        _put(filled, keys_of(column), _as_written(column, column.of(row)))
    return filled


def _put(table: dict[str, object], keys: tuple[str, ...], value: object) -> None:
    key = written_key(table, keys[0]) or keys[0]
    if keys[1:]:
        inner = held if isinstance(held := table.get(key), dict) else {}
        _put(inner, keys[1:], value)
        value = inner or None
    if value is None:
        table.pop(key, None)
    else:
        table[key] = value


def _as_written(column: Column, cell: object) -> object:
    if cell in (None, "", ()):
        return None
    if is_formula(column):
        number = number_or_word(str(cell))
        if number in (0, "-") and column.key.startswith(ADDS):
            return None
        return from_typed(Holds.FORMULA, number) if isinstance(number, str) else number
    if isinstance(column, NumberColumn):
        return cell if isinstance(cell, int) else _exactly(cell)
    return list(cell) if isinstance(cell, tuple) else cell


def _exactly(number: object) -> Decimal:
    exact = Fraction(str(number))
    return Decimal(exact.numerator) / exact.denominator


def _decimals(cell: object) -> int:
    return 0 if cell is None else max(0, -int(_exactly(cell).as_tuple().exponent))
