"""Taking back what was typed and ticked on a fillable sheet. `ways.py` has the ways back."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import Field

from herofolio_rules import edits, limits
from herofolio_rules.character import Adjustment, Character
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation import Evaluation
from herofolio_rules.game import Rules
from herofolio_rules.model import Model, Name, Whole, folded
from herofolio_rules.ways import Way
from herofolio_rules.wording import numeral, quoted

# These build on the rest: notes are added to, and what is left follows from its maximum.
_LAST = (Way.NOTE, Way.TOTAL, Way.BALANCE, Way.LEFT, Way.DERIVED)


class Printed(Model):
    """One field, as it left us."""

    printed: str = ""
    label: str = ""
    way: Way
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
    typed: str
    offer: Adjustment | None = None


@dataclass(frozen=True)
class Returned:
    """A character as it was printed, and with what was then written on its sheet."""

    printed: Character
    character: Character
    remarks: tuple[Remark, ...] = ()
    blank: bool = False


def take_back(
    rules: Rules[Any], printed: Character, sheet: PrintedSheet, values: Mapping[str, str]
) -> Returned:
    """`values` holds each field's text by its name, and "x" or nothing for a tick box."""
    places: defaultdict[tuple[str, ...], list[tuple[Printed, str]]] = defaultdict(list)
    for name, field in sheet.fields.items():
        typed = values.get(name, field.printed).replace("\r\n", "\n").replace("\r", "\n")
        together = field.way in (Way.TEXT, Way.CHOICE, Way.TALLY)
        places[(field.way, field.path if together else name)].append((field, typed))
    edited = [p for p in places.values() if any(t.strip() != f.printed.strip() for f, t in p)]
    taker = _Taker(rules, printed, sheet.rows)
    for place in sorted(
        edited, key=lambda p: _LAST.index(p[0][0].way) if p[0][0].way in _LAST else -1
    ):
        taker.take(place)
    return Returned(printed, taker.character, tuple(taker.remarks), sheet.blank)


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

    def take(self, place: list[tuple[Printed, str]]) -> None:
        field = place[0][0]
        before, added = self.character, dict(self._added)
        try:
            self._apply(field, place)
            return
        except HerofolioError as error:
            why = str(error).removeprefix("That can't be kept: ")
        except (AttributeError, LookupError, TypeError, ValueError):
            why = "the character has no such place."
        self.character, self._added = before, added
        ticks = field.way in (Way.SWITCH, Way.MEMBER, Way.CHOICE, Way.TALLY)
        typed = "" if ticks else "".join(text for _, text in place).strip()
        what = "The ticks for" if ticks else f"{quoted(typed, 'The empty box')} for"
        label = field.label.partition(":")[0] if field.way is Way.CHOICE else field.label
        self.remarks.append(Remark(f"{what} {label} can't be taken: {why}", typed))

    def _apply(self, field: Printed, place: list[tuple[Printed, str]]) -> None:
        typed = place[0][1].strip()
        match field.way:
            case Way.TEXT:
                self._put(field.path, "".join(_parts(place)).strip())
            case Way.NOTE:
                notes = f"{self.character.notes}\n{field.label}: {typed}"
                self._put("notes", notes.lstrip("\n"))
            case Way.NUMBER:
                self._put(field.path, _number(typed) - field.extra)
            case Way.TOTAL:
                self._add(field.path, _number(typed) - self._evaluation[field.key])
            case Way.BALANCE:
                budget = self._evaluation.budgets[field.key]
                self._add(field.path, _number(typed) - budget.left)
            case Way.LEFT:
                whole = self._evaluation[field.key]
                self._put(field.path, whole - _number(typed) if typed else 0)
            case Way.DERIVED if typed:
                self._compare(field, _number(typed))
            case Way.SWITCH if field.path in self._rows:
                self._resolved(field.path)
            case Way.SWITCH:
                self._put(field.path, bool(typed))
            case Way.MEMBER:
                path = self._resolved(field.path)
                held = edits.get(self.character, path)
                others = [each for each in held if each != field.option]
                self._put(field.path, others + [field.option] * bool(typed))
            case Way.CHOICE:
                self._put(field.path, _chosen(place))
            case Way.TALLY:
                self._add(field.path, sum(bool(text) - bool(f.printed) for f, text in place))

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


def _parts(place: list[tuple[Printed, str]]) -> Iterator[str]:
    """An edited part keeps the space or the break that parted it from the next."""
    for field, typed in place:
        yield typed.rstrip() + field.printed[len(field.printed.rstrip()) :]


def _number(typed: str) -> int:
    try:
        number = int(folded(typed).replace(" ", ""))
    except ValueError:
        raise HerofolioError("it needs a whole number.") from None
    if abs(number) > limits.NUMBER:
        raise HerofolioError(f"it is past the limit of {limits.NUMBER:,}.")
    return number


def _chosen(place: list[tuple[Printed, str]]) -> str:
    """A new tick wins over the printed one, which people forget to clear."""
    ticked = [field.option for field, typed in place if typed and not field.printed]
    if len(ticked) != 1:
        raise HerofolioError("exactly one of its boxes needs a tick.")
    return ticked[0]
