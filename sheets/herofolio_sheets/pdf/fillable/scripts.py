"""The scripts of a sheet's fields. They hold our names and numbers only, never a player's text."""

import json
import re
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from graphlib import TopologicalSorter
from pathlib import Path

from herofolio_rules.documents import edits
from herofolio_rules.formulas.calculator import Calculator
from herofolio_rules.formulas.scripts import LIBRARY, UNKNOWN, ScriptWriter, literal
from herofolio_rules.formulas.tree import InRow
from herofolio_rules.printed.field_kinds import FieldKind
from herofolio_sheets.nodes.slots import Field
from herofolio_sheets.pdf.fillable.placed import Placed
from herofolio_sheets.sheet import AnySheet

# A path in a row that the character doesn't have yet: the list, the row's step, and the rest.
_IN_NEW_ROW = re.compile(r"([^+]*)\.(\+[^.]*)(.*)")
_STORED_AS_SHOWN = (FieldKind.NUMBER, FieldKind.SWITCH, FieldKind.CHOICE, FieldKind.MEMBER)
# A game file's formulas can read its pools.
_TRACKS = "play.tracks."


def shared_script() -> str:
    """What the fields' scripts call. A viewer runs it once, when it opens the PDF."""
    return LIBRARY.read_text("utf-8") + Path(__file__).with_name("boxes.js").read_text("utf-8")


def scripts(sheet: AnySheet, placed: list[Placed], prefix: str) -> Iterator[tuple[str, str]]:
    """The name and the script of each field that has one, after those of the fields it reads."""
    boxes = _Boxes(placed, prefix)
    calculator = Calculator(sheet.evaluation.calculator.definitions, _WithNewRows(sheet).stored)
    written: dict[str, str] = {}
    order: TopologicalSorter[str] = TopologicalSorter()
    for each in placed:
        boxes.read.clear()
        if expression := _expression(each.field, calculator, boxes):
            written[each.name] = f"var box = Boxes(this); event.value = {expression};"
            order.add(each.name, *boxes.read)
    return ((name, written[name]) for name in order.static_order() if name in written)


def _expression(field: Field, calculator: Calculator, boxes: "_Boxes") -> str | None:
    if field.formula is None:
        return None
    writer, row = ScriptWriter(calculator, boxes), field.path
    if not row:
        return writer.script(field.formula, field.decimals)
    expression = writer.script(InRow(row, field.formula), field.decimals)
    return f'{boxes.written_in(row)}[0] ? {expression} : ""' if expression else None


class _Boxes:
    """A sheet's fields, as the `Inputs` of its formulas."""

    def __init__(self, placed: list[Placed], prefix: str) -> None:
        self._prefix = prefix
        # The names of the fields that have been asked for, in order.
        self.read: list[str] = []
        # A value may be shown twice, and then the first field counts.
        self._by_key: dict[str, Placed] = {}
        self._by_path: defaultdict[str, list[Placed]] = defaultdict(list)
        self._by_new_row: defaultdict[str, list[Placed]] = defaultdict(list)
        self._texts = {x.field.path: x for x in placed if x.field.kind is FieldKind.TEXT}
        for each in placed:
            field = each.field
            if field.key and field.kind in (FieldKind.TOTAL, FieldKind.DERIVED):
                self._by_key.setdefault(field.key, each)
            if field.kind in _STORED_AS_SHOWN or field.path.startswith(_TRACKS):
                self._by_path[field.path].append(each)
            if field.kind is not FieldKind.DERIVED and (new := _IN_NEW_ROW.fullmatch(field.path)):
                self._by_new_row[f"{new[1]}.{new[2]}"].append(each)

    def value(self, key: str) -> str | None:
        return self._number(self._by_key[key]) if key in self._by_key else None

    def stored(self, path: str) -> str | None:
        boxes = self._by_path.get(path, ())
        for each in boxes:
            if each.field.kind is FieldKind.TALLY:
                return f"Exact.sum([{','.join(map(self._ticked, boxes))}])"
            if each.field.kind is FieldKind.LEFT:
                return self._spent(each)
            return self._ticked(each) if each.tick else self._number(each)
        return None

    def options(self, path: str) -> Sequence[tuple[str, str]]:
        # A new tick wins over the printed one, which people forget to clear.
        boxes = sorted(self._by_path.get(path, ()), key=lambda each: bool(each.shown))
        return [(each.field.option, self._ticked(each)) for each in boxes]

    def typed(self, path: str, option: str) -> str | None:
        """The option's name goes in as numbers, so that no words of a game's are in a script."""
        if path not in self._texts:
            return None
        letters = array("H", " ".join(option.lower().split()).encode("utf-16"))[1:]
        return f'box.says("{self._prefix}{self._texts[path].name}",{letters.tolist()})'

    def spare_rows(self, path: str) -> Sequence[tuple[str, str]]:
        rows = [row for row in self._by_new_row if row.rpartition(".")[0] == path]
        return [(row, self.written_in(row)) for row in rows]

    def written_in(self, row: str) -> str:
        """Whether anything has been typed or ticked in a new row."""
        texts = [self._prefix + each.name for each in self._by_new_row[row] if not each.tick]
        ticks = [self._prefix + each.name for each in self._by_new_row[row] if each.tick]
        return f"box.writtenIn({json.dumps(texts)},{json.dumps(ticks)})"

    def _number(self, each: Placed) -> str:
        self.read.append(each.name)
        if_empty = literal(0) if each.field.may_be_empty else UNKNOWN
        if each.field.decimals:
            return f'box.decimal("{self._prefix}{each.name}",{if_empty})'
        return f'box.number("{self._prefix}{each.name}",{if_empty},{each.field.extra})'

    def _spent(self, left: Placed) -> str | None:
        """A pool's maximum, less what its box says is left. While that is empty, nothing."""
        if (most := self.value(left.field.key)) is None:
            return None
        now = f'box.number("{self._prefix}{left.name}",{most},0)'
        return f"Exact.sum([{most},Exact.negative({now})])"

    def _ticked(self, each: Placed) -> str:
        return f'box.ticked("{self._prefix}{each.name}")'


class _WithNewRows:
    """Reads the character as if it had the sheet's new rows, each as it would start."""

    def __init__(self, sheet: AnySheet) -> None:
        self._sheet = sheet
        self._started: dict[str, object] = {}

    def stored(self, path: str) -> object:
        new = _IN_NEW_ROW.fullmatch(path)
        if new is None:
            return edits.get(self._sheet.character, path)
        list_path, step, rest = new.groups()
        start = self._sheet.rows.get(f"{list_path}.{step}")
        if start is None:
            return None
        if (key := f"{list_path} {start}") not in self._started:
            with_row = edits.put(self._sheet.character, list_path, [start])
            self._started[key] = edits.get(with_row, f"{list_path}.0")
        return edits.get(self._started[key], rest)
