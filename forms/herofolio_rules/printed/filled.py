"""Taking back what was typed and ticked on a fillable sheet. `ways.py` has the ways back."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID, uuid5

from pydantic import Field

from herofolio_rules import limits
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.house_rules import Adjustment
from herofolio_rules.documents.model import Model, Name, Whole
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.evaluation.rules import Rules
from herofolio_rules.formulas.solving import stored_number_for
from herofolio_rules.printed.field_kinds import FIELD_NAME, TICKS, FieldKind
from herofolio_rules.text.numbers import read_number
from herofolio_rules.text.wording import numeral, quoted, tidy

# These build on the rest: notes are added to, and what is left follows from its maximum.
_LAST = (FieldKind.NOTE, FieldKind.TOTAL, FieldKind.BALANCE, FieldKind.LEFT, FieldKind.DERIVED)
# Keys whose text is one line. Their fields wrap, and so take the Enter key.
_ONE_LINE = ("name", "player")
_ID_SPACE = UUID("5d0c1f0e-7b53-4c57-9a43-0f6c7e1b8a21")

# What each field holds, by its name: its text, "x" or nothing for a tick box, or None if its bytes
# are no text.
Values = Mapping[str, str | None]


class Printed(Model):
    """One field, as it left us."""

    printed: str = ""
    label: str = ""
    way: FieldKind
    path: Name = ""
    key: str = ""
    extra: Whole = 0
    option: str = ""


class PrintedSheet(Model):
    blank: bool = False
    rows: dict[str, Any] = Field(default_factory=dict)
    fields: dict[str, Printed] = Field(default_factory=dict)


@dataclass(frozen=True)
class Remark:
    """Something on the sheet that wasn't taken. `offer` is a house rule that would make it so."""

    message: str
    typed: str = ""
    offer: Adjustment | None = None
    # It is about what the PDF has lost, and not about one field.
    about_pdf: bool = False


@dataclass(frozen=True)
class FieldsOnly:
    """All that is left of a sheet whose attachment was dropped. See `fields_only.py`."""

    sheet: PrintedSheet
    values: Values
    # Whether it is known what the fields held before anybody typed.
    knows_printed: bool


@dataclass(frozen=True)
class Returned:
    """A character as it was printed, and with what was then written on its sheet."""

    printed: Character
    character: Character
    remarks: tuple[Remark, ...] = ()
    blank: bool = False
    # The id for a character that came without one. The same sheet always gives the same.
    made_id: str = ""
    # A filled-in blank at each of its earlier saves, newest first, with the id that it then got.
    earlier: tuple[Character, ...] = ()
    fields_only: FieldsOnly | None = None


# The fields that stand for one thing, each with what it now holds.
_Place = list[tuple[Printed, str]]


def take_back(
    rules: Rules[Any], printed: Character, sheet: PrintedSheet, values: Values
) -> Returned:
    """Apply to `printed` each field that no longer holds what it was printed with."""
    edited = [
        place
        for place in _places(sheet, values)
        if any(typed.strip() != field.printed.strip() for field, typed in place)
    ]
    taker = _Taker(rules, printed, sheet.rows)
    for place in taker.in_turn(edited):
        taker.take(place)
    remarks = (*undecodable(sheet, values), *taker.remarks)
    made = made_id(printed.game, sheet, values) if sheet.blank else ""
    return Returned(printed, taker.character, remarks, sheet.blank, made)


def as_printed(rules: Rules[Any], character: Character, sheet: PrintedSheet) -> Returned:
    """Give `character` all that the fields were printed with, whatever it held there before."""
    taker = _Taker(rules, character, sheet.rows)
    for place in taker.in_turn(_places(sheet, {})):
        taker.impose(place)
    return Returned(character, taker.character, tuple(taker.remarks))


def made_id(game: str, sheet: PrintedSheet, values: Values) -> str:
    """An id from what was filled in, since all copies of a blank are alike until then."""
    filled = []
    for name, field in sheet.fields.items():
        parts, typed = FIELD_NAME.fullmatch(name), tidy(values.get(name) or "")
        # Only some viewers work out the derived numbers.
        if parts and typed and field.way is not FieldKind.DERIVED:
            filled.append((parts["number"], parts["rest"], typed))
    return str(uuid5(_ID_SPACE, json.dumps([game, sorted(filled)])))


def undecodable(sheet: PrintedSheet, values: Values) -> Iterator[Remark]:
    for name, field in sheet.fields.items():
        if values.get(name, "") is None:
            yield Remark(
                f"What was typed for {field.label} can't be read, because the viewer saved it in "
                "an unknown encoding. The old text stays."
            )


def _places(sheet: PrintedSheet, values: Values) -> list[_Place]:
    """The sheet's fields, grouped by the thing that they stand for."""
    places: defaultdict[tuple[str, ...], _Place] = defaultdict(list)
    for name, field in sheet.fields.items():
        value = values.get(name)
        typed = field.printed if value is None else value.replace("\r\n", "\n").replace("\r", "\n")
        together = field.way in (FieldKind.TEXT, FieldKind.CHOICE, FieldKind.TALLY)
        places[(field.way, field.path if together else name)].append((field, typed))
    return list(places.values())


class _NotANumber(HerofolioError):
    """Its message quotes what was typed."""


class _Taker:
    def __init__(self, rules: Rules[Any], character: Character, rows: Mapping[str, Any]) -> None:
        self._rules, self._rows = rules, rows
        self._latest: tuple[Character, Evaluation[Any]] | None = None
        self.character = self._printed = character
        self.remarks: list[Remark] = []
        self._offered: set[Adjustment] = set()
        # Where each new row went.
        self._added: dict[str, str] = {}

    @cached_property
    def _as_printed(self) -> Evaluation[Any]:
        return self._rules.evaluate(self._printed)

    @property
    def _evaluation(self) -> Evaluation[Any]:
        """Kept, since one changed score may change thousands of numbers that are then compared."""
        if self._latest is None or self._latest[0] is not self.character:
            self._latest = self.character, self._rules.evaluate(self.character)
        return self._latest[1]

    def in_turn(self, places: list[_Place]) -> list[_Place]:
        """`places` in the order in which to take them. A total waits for those that it needs."""
        if not places:
            return []
        needed_first = {key: n for n, key in enumerate(self._as_printed.calculator.order())}

        def turn(place: _Place) -> tuple[int, int]:
            field = place[0][0]
            if field.way not in _LAST:
                return -1, 0
            is_total = field.way is FieldKind.TOTAL
            return _LAST.index(field.way), needed_first.get(field.key, 0) if is_total else 0

        return sorted(places, key=turn)

    def impose(self, place: _Place) -> None:
        """Take fields that hold what was printed, as if all of it had just been typed."""
        field = place[0][0]
        is_empty = not any(typed.strip() for _, typed in place)
        may_be_empty = field.way in (
            FieldKind.TEXT,
            FieldKind.LEFT,
            FieldKind.SWITCH,
            FieldKind.MEMBER,
            FieldKind.TALLY,
        )
        if is_empty and (".+" in field.path or not may_be_empty):
            return
        if field.way is FieldKind.TALLY:
            count = sum(bool(typed) for _, typed in place)
            self.take([(edits.revised(field, way=FieldKind.NUMBER), str(count))])
        elif field.way is FieldKind.CHOICE:
            self.take([(edits.revised(each, printed=""), typed) for each, typed in place])
        else:
            self.take(place)

    def take(self, place: _Place) -> None:
        """Take what the fields hold, or else change nothing and say why."""
        field = place[0][0]
        before, added = self.character, dict(self._added)
        typed = "" if field.way in TICKS else "".join(text for _, text in place).strip()
        try:
            self._apply(field, place)
            return
        except _NotANumber as error:
            message = f"{field.label} can't be taken. {error}"
        except HerofolioError as error:
            message = _refusal(field, typed, str(error).removeprefix("That can't be kept: "))
        except (AttributeError, LookupError, TypeError, ValueError):
            message = _refusal(field, typed, "the character has no such place.")
        self.character, self._added = before, added
        self.remarks.append(Remark(message, typed))

    def _apply(self, field: Printed, place: _Place) -> None:
        typed = place[0][1].strip()
        match field.way:
            case FieldKind.TEXT:
                self._put(field.path, _text(place))
            case FieldKind.NOTE:
                notes = f"{self.character.notes}\n{field.label}: {typed}"
                self._put("notes", notes.lstrip("\n"))
            case FieldKind.NUMBER:
                self._put(field.path, _number(typed) - field.extra)
            case FieldKind.TOTAL:
                self._reach_total(field, _number(typed))
            case FieldKind.BALANCE:
                budget = self._evaluation.budgets[field.key]
                self._add(field.path, _number(typed) - budget.left)
            case FieldKind.LEFT:
                whole = self._evaluation[field.key]
                self._put(field.path, whole - _number(typed) if typed else 0)
            case FieldKind.DERIVED if typed:
                self._compare(field, _number(typed))
            case FieldKind.SWITCH if field.path in self._rows:
                self._resolved(field.path)
            case FieldKind.SWITCH:
                self._put(field.path, bool(typed))
            case FieldKind.MEMBER:
                path = self._resolved(field.path)
                held = edits.get(self.character, path)
                if not typed:
                    self._put(field.path, [each for each in held if each != field.option])
                elif field.option not in held:
                    self._put(field.path, [*held, field.option])
            case FieldKind.CHOICE:
                self._put(field.path, _chosen(place))
            case FieldKind.TALLY:
                self._add(field.path, sum(bool(text) - bool(f.printed) for f, text in place))

    def _reach_total(self, field: Printed, wanted: int) -> None:
        """Store the number that gives this total, whatever the total's formula makes of it."""
        calculator, place = self._evaluation.calculator, self._resolved(field.path)
        if field.key not in calculator.definitions:
            raise LookupError(field.key)
        stored = stored_number_for(calculator, field.key, wanted, place, limits.NUMBER)
        if stored is None:
            raise HerofolioError("the rules can't give that number.")
        self._put(field.path, stored)

    def _compare(self, field: Printed, typed: int) -> None:
        values = self._evaluation.values
        if field.key not in values:
            # A new or renamed row's number has no key that the sheet could have known.
            old = self._as_printed.values
            if not any(v.number == typed for key, v in values.items() if v != old.get(key)):
                raise HerofolioError("it is worked out from the rest, which gives another number.")
        elif typed != (number := values[field.key].number):
            message = (
                f"{field.label} is {numeral(typed)} on the sheet, but the rules make it "
                f"{numeral(number)}."
            )
            rule = {"target": field.key, "amount": typed - number, "label": "the sheet's number"}
            offer = edits.revised(Adjustment(), **rule)
            if offer not in self._offered:
                self._offered.add(offer)
                self.remarks.append(Remark(message, numeral(typed), offer))

    def _add(self, path: str, amount: int) -> None:
        place = self._resolved(path)
        self._put(path, edits.get(self.character, place) + amount)

    def _put(self, path: str, value: object) -> None:
        if (place := self._resolved(path)) == "game":
            raise LookupError(place)
        self.character = edits.put(self.character, place, value)

    def _resolved(self, path: str) -> str:
        """`path` with each new row added to its list, and named by its place there."""
        given, place = "", ""
        for step in path.split("."):
            given = f"{given}.{step}".lstrip(".")
            if step.startswith("+") and given not in self._added:
                self._added[given] = str(len(edits.get(self.character, place)))
                self.character = edits.append(self.character, place, self._rows[given])
            place = f"{place}.{self._added.get(given, step)}".lstrip(".")
        return place


def _refusal(field: Printed, typed: str, why: str) -> str:
    what = "The ticks" if field.way in TICKS else quoted(typed, "The empty box")
    label = field.label.partition(":")[0] if field.way is FieldKind.CHOICE else field.label
    return f"{what} for {label} can't be taken: {why}"


def _text(place: _Place) -> str:
    """An edited part keeps the space or the break that parted it from the next."""
    parts = [
        typed.rstrip() + field.printed[len(field.printed.rstrip()) :] for field, typed in place
    ]
    text, first = "".join(parts).strip(), place[0][0]
    if first.path.rpartition(".")[2] in _ONE_LINE and "\n" not in first.printed:
        return text.replace("\n", " ")
    return text


def _number(typed: str) -> int:
    try:
        return read_number(typed)
    except HerofolioError as error:
        raise _NotANumber(str(error)) from error


def _chosen(place: _Place) -> str:
    """A new tick wins over the printed one, which people forget to clear."""
    ticked = [field.option for field, typed in place if typed and not field.printed]
    if len(ticked) != 1:
        raise HerofolioError("exactly one of its boxes needs a tick.")
    return ticked[0]
