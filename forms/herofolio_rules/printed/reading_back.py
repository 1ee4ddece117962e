"""Putting what was typed and ticked on a fillable sheet into its character."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import NamedTuple
from uuid import UUID, uuid5

from herofolio_rules import limits
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.house_rules import Adjustment
from herofolio_rules.documents.labels import label_of
from herofolio_rules.errors import HerofolioError, cause_of
from herofolio_rules.evaluation.results import Evaluation, Value
from herofolio_rules.evaluation.rules import AnyRules
from herofolio_rules.formulas.solving import stored_number_for
from herofolio_rules.printed.field_kinds import FIELD_NAME, TICKS, FieldKind
from herofolio_rules.printed.printed_sheet import FieldValues, PrintedField, PrintedSheet
from herofolio_rules.printed.returned_sheet import Remark, ReturnedSheet
from herofolio_rules.text.numbers import read_decimal, read_number
from herofolio_rules.text.wording import numeral, quoted, tidy

# These build on the rest: notes are added to, and what is left follows from its maximum.
_LAST = (FieldKind.NOTE, FieldKind.TOTAL, FieldKind.BALANCE, FieldKind.LEFT, FieldKind.DERIVED)
# When one of these is empty, that says something: no text, no damage, no tick.
_MAY_BE_EMPTY = (
    FieldKind.TEXT,
    FieldKind.LEFT,
    FieldKind.SWITCH,
    FieldKind.MEMBER,
    FieldKind.TALLY,
)
# Several fields of one of these kinds stand for one thing if they have one path.
_GROUPED = (FieldKind.TEXT, FieldKind.CHOICE, FieldKind.TALLY)
# Keys whose text is one line. Their fields wrap, and so take the Enter key.
_ONE_LINE = ("name", "player")
_ID_SPACE = UUID("5d0c1f0e-7b53-4c57-9a43-0f6c7e1b8a21")


class _Filled(NamedTuple):
    """A field, and what it holds now."""

    field: PrintedField
    typed: str


# The fields that stand for one thing, such as the boxes of a choice or the parts of a long text.
_Group = list[_Filled]


def read_back(
    rules: AnyRules, printed: Character, sheet: PrintedSheet, values: FieldValues
) -> ReturnedSheet:
    """Apply to `printed` each field that no longer holds what it was printed with."""
    edited = [
        group
        for group in _group_fields(sheet, values)
        if any(typed.strip() != field.printed.strip() for field, typed in group)
    ]
    reader = _FieldReader(rules, printed, sheet.rows)
    for group in reader.in_order(edited):
        reader.take(group)
    remarks = (*_undecodable(sheet, values), *reader.remarks)
    made = id_from_fields(printed.game, sheet, values) if sheet.blank else ""
    return ReturnedSheet(printed, reader.character, remarks, sheet.blank, made)


def restore_printed(rules: AnyRules, character: Character, sheet: PrintedSheet) -> ReturnedSheet:
    """Give `character` all that the fields were printed with, whatever it held there before."""
    reader = _FieldReader(rules, character, sheet.rows)
    for group in reader.in_order(_group_fields(sheet, {})):
        reader.take_as_if_typed(group)
    return ReturnedSheet(character, reader.character, tuple(reader.remarks))


def id_from_fields(game: str, sheet: PrintedSheet, values: FieldValues) -> str:
    """An id from what was filled in, since all copies of a blank are alike until then."""
    filled = []
    for name, field in sheet.fields.items():
        parts, typed = FIELD_NAME.fullmatch(name), tidy(values.get(name) or "")
        # Only some viewers work out the derived numbers.
        if parts and typed and field.kind is not FieldKind.DERIVED:
            filled.append((parts["number"], parts["rest"], typed))
    return str(uuid5(_ID_SPACE, json.dumps([game, sorted(filled)])))


def _undecodable(sheet: PrintedSheet, values: FieldValues) -> Iterator[Remark]:
    for name, field in sheet.fields.items():
        if values.get(name, "") is None:
            yield Remark(
                f"What was typed for {field.label} can't be read, because the viewer saved it in "
                "an unknown encoding. The old text stays."
            )


def _group_fields(sheet: PrintedSheet, values: FieldValues) -> list[_Group]:
    """The sheet's fields, grouped by the thing that they stand for."""
    groups: defaultdict[tuple[str, ...], _Group] = defaultdict(list)
    for name, field in sheet.fields.items():
        value = values.get(name)
        typed = field.printed if value is None else value.replace("\r\n", "\n").replace("\r", "\n")
        stands_for = field.path if field.kind in _GROUPED else name
        groups[field.kind, stands_for].append(_Filled(field, typed))
    return list(groups.values())


class _NotANumber(HerofolioError):
    """Its message quotes what was typed."""


class _FieldReader:
    """Changes a character by one group of fields at a time, and notes what it can't take."""

    def __init__(self, rules: AnyRules, character: Character, rows: Mapping[str, object]) -> None:
        self._rules, self._rows = rules, rows
        self._latest: tuple[Character, Evaluation] | None = None
        self.character = self._printed = character
        self.remarks: list[Remark] = []
        self._offered: set[Adjustment] = set()
        # The position that each new row got in its list, by the row's path on the sheet.
        self._added: dict[str, str] = {}

    @cached_property
    def _printed_evaluation(self) -> Evaluation:
        return self._rules.evaluate(self._printed)

    @property
    def _evaluation(self) -> Evaluation:
        """Kept, since one changed score may change thousands of numbers that are then compared."""
        if self._latest is None or self._latest[0] is not self.character:
            self._latest = self.character, self._rules.evaluate(self.character)
        return self._latest[1]

    def in_order(self, groups: list[_Group]) -> list[_Group]:
        """`groups` in the order in which to take them. A total waits for those that it needs."""
        if not groups:
            return []
        needed_first = {key: n for n, key in enumerate(self._printed_evaluation.calculator.order())}
        last: dict[FieldKind, list[_Group]] = {kind: [] for kind in _LAST}
        first: list[_Group] = []
        for group in groups:
            if (kind := group[0].field.kind) in last:
                last[kind].append(group)
            else:
                first.append(group)
        last[FieldKind.TOTAL].sort(key=lambda group: needed_first.get(group[0].field.key, 0))
        return [*first, *chain.from_iterable(last.values())]

    def take_as_if_typed(self, group: _Group) -> None:
        """Take fields that hold what was printed, as if all of it had just been typed."""
        field = group[0].field
        is_empty = not any(typed.strip() for _, typed in group)
        if is_empty and (field.is_in_new_row or field.kind not in _MAY_BE_EMPTY):
            return
        if field.kind is FieldKind.TALLY:
            as_number = edits.revised(field, kind=FieldKind.NUMBER)
            self.take([_Filled(as_number, str(_count_ticks(group)))])
        elif field.kind is FieldKind.CHOICE:
            self.take([_Filled(edits.revised(box, printed=""), typed) for box, typed in group])
        else:
            self.take(group)

    def take(self, group: _Group) -> None:
        """Take what the fields hold, or else change nothing and say why."""
        field = group[0].field
        before, added = self.character, dict(self._added)
        typed = "" if field.kind in TICKS else "".join(text for _, text in group).strip()
        try:
            self._apply(field, group)
            return
        except _NotANumber as error:
            message = f"{field.label} can't be taken. {error}"
        except HerofolioError as error:
            message = _refusal(field, typed, cause_of(error))
        except (AttributeError, LookupError, TypeError, ValueError):
            message = _refusal(field, typed, "the character has no such place.")
        self.character, self._added = before, added
        self.remarks.append(Remark(message, typed))

    def _apply(self, field: PrintedField, group: _Group) -> None:
        typed = group[0].typed.strip()
        match field.kind:
            case FieldKind.TEXT:
                self._put(field.path, _joined_text(group))
            case FieldKind.NOTE:
                notes = f"{self.character.notes}\n{field.label}: {typed}"
                self._put("notes", notes.lstrip("\n"))
            case FieldKind.NUMBER if field.path.startswith("fields."):
                self._put(field.path, _read_decimal(typed))
            case FieldKind.NUMBER:
                self._put(field.path, _read_number(typed) - field.extra)
            case FieldKind.TOTAL:
                self._reach_total(field, _read_number(typed))
            case FieldKind.BALANCE:
                budget = self._evaluation.budgets[field.key]
                self._add(field.path, _read_number(typed) - budget.left)
            case FieldKind.LEFT:
                whole = self._evaluation[field.key]
                self._put(field.path, whole - _read_number(typed) if typed else 0)
            case FieldKind.DERIVED if typed:
                self._check_derived(field, typed)
            case FieldKind.SWITCH if field.path in self._rows:
                self._add_new_rows(field.path)
            case FieldKind.SWITCH:
                self._put(field.path, bool(typed))
            case FieldKind.MEMBER:
                path = self._add_new_rows(field.path)
                held = edits.get(self.character, path)
                if not typed:
                    self._put(field.path, [each for each in held if each != field.option])
                elif field.option not in held:
                    self._put(field.path, [*held, field.option])
            case FieldKind.CHOICE:
                self._put(field.path, _chosen_option(group))
            case FieldKind.TALLY:
                ticks_before = sum(1 for each in group if each.field.printed)
                self._add(field.path, _count_ticks(group) - ticks_before)

    def _reach_total(self, field: PrintedField, wanted: int) -> None:
        """Store the number that gives this total, whatever the total's formula makes of it."""
        calculator, place = self._evaluation.calculator, self._add_new_rows(field.path)
        if field.key not in calculator.definitions:
            raise LookupError(field.key)
        stored = stored_number_for(calculator, field.key, wanted, place, limits.NUMBER)
        if stored is None:
            raise HerofolioError("the rules can't give that number.")
        self._put(field.path, stored)

    def _check_derived(self, field: PrintedField, text: str) -> None:
        """Remark on a number that the rules don't give, and offer a house rule that would."""
        values = self._evaluation.values
        candidates = [values[field.key]] if field.key in values else values.values()
        if any(each.definition.decimals and _is_shown_as(each, text) for each in candidates):
            return
        typed = _read_number(text)
        if field.key not in values:
            # A new or renamed row's number has no key that the sheet could have known.
            old = self._printed_evaluation.values
            if not any(v.number == typed for key, v in values.items() if v != old.get(key)):
                raise HerofolioError("it is worked out from the rest, which gives another number.")
        elif typed != (number := values[field.key].number):
            message = (
                f"{field.label} is {numeral(typed)} on the sheet, but the rules make it "
                f"{numeral(number)}."
            )
            offer = edits.revised(
                Adjustment(), target=field.key, amount=typed - number, label="the sheet's number"
            )
            if offer not in self._offered:
                self._offered.add(offer)
                self.remarks.append(Remark(message, numeral(typed), offer))

    def _add(self, path: str, amount: int) -> None:
        place = self._add_new_rows(path)
        self._put(path, edits.get(self.character, place) + amount)

    def _put(self, path: str, value: object) -> None:
        if (place := self._add_new_rows(path)) == "game":
            raise LookupError(place)
        self.character = edits.put(self.character, place, value)

    def _add_new_rows(self, path: str) -> str:
        """Add each new row in `path` to its list, and return the path with the rows' positions."""
        given, place = "", ""
        for step in path.split("."):
            given = f"{given}.{step}".lstrip(".")
            if step.startswith("+") and given not in self._added:
                self._added[given] = str(len(edits.get(self.character, place)))
                self.character = edits.append(self.character, place, self._rows[given])
            place = f"{place}.{self._added.get(given, step)}".lstrip(".")
        return place


def _count_ticks(group: _Group) -> int:
    return sum(1 for each in group if each.typed)


def _refusal(field: PrintedField, typed: str, why: str) -> str:
    what = "The ticks" if field.kind in TICKS else quoted(typed, "The empty box")
    label = field.label
    if field.kind is FieldKind.CHOICE:  # Each box is labelled with its own option.
        label = label_of(field.path.rpartition(".")[2])
    return f"{what} for {label} can't be taken: {why}"


def _joined_text(group: _Group) -> str:
    """An edited part keeps the space or the break that parted it from the next."""
    parts = []
    for field, typed in group:
        gap_after = field.printed.removeprefix(field.printed.rstrip())
        parts.append(typed.rstrip() + gap_after)
    text, first = "".join(parts).strip(), group[0].field
    if first.path.rpartition(".")[2] in _ONE_LINE and "\n" not in first.printed:
        return text.replace("\n", " ")
    return text


def _read_number(typed: str) -> int:
    try:
        return read_number(typed)
    except HerofolioError as error:
        raise _NotANumber(str(error)) from error


def _read_decimal(typed: str) -> float:
    """A game file's number may have decimals. If it hasn't, its character refuses them."""
    try:
        return read_decimal(typed, limits.DECIMALS)
    except HerofolioError as error:
        raise _NotANumber(str(error)) from error


def _is_shown_as(value: Value, text: str) -> bool:
    return text.replace("-", "−") == numeral(value.amount)


def _chosen_option(group: _Group) -> str:
    """A new tick wins over the printed one, which people forget to clear."""
    ticked = [field.option for field, typed in group if typed and not field.printed]
    if len(ticked) != 1:
        raise HerofolioError("exactly one of its boxes needs a tick.")
    return ticked[0]
