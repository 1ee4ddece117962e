"""What a game's design is given: one character, read into slots."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic

from herofolio_assets.identity import Identity
from herofolio_rules import edits
from herofolio_rules.evaluation import C, Evaluation
from herofolio_rules.model import Choice, folded
from herofolio_rules.ways import Way
from herofolio_rules.withholding import as_shown
from herofolio_rules.wording import numeral, signed
from herofolio_sheets.kit.pen import Look
from herofolio_sheets.kit.slots import Field, Slot
from herofolio_sheets.kit.text import clean
from herofolio_sheets.options import Options

Show = Callable[[int], str]


def unless_zero(number: int) -> str:
    return numeral(number) if number else ""


def modifier(number: int) -> str:
    return signed(number) if number else "0"


@dataclass
class Sheet(Generic[C]):
    """On a blank, `character` is a new one and every slot is empty."""

    game: Identity
    look: Look
    options: Options
    character: C
    evaluation: Evaluation[Any]
    blank: bool
    warnings: list[str] = field(default_factory=list)
    # What each new row starts as, by its path.
    rows: dict[str, object] = field(default_factory=dict)
    # The player's texts that have been given a place, folded. The PDF carries no others.
    said: set[str] = field(default_factory=set)
    shows_portrait: bool = False

    @property
    def small(self) -> bool:
        """Whether it is the half-letter and A5 layout."""
        return self.options.page.small

    def carried(self) -> C:
        """The character to put inside the PDF. Ask once the pages have been drawn."""
        if self.blank or self.options.whole_character:
            return self.character
        return as_shown(self.character, self.evaluation, self.said, portrait=self.shows_portrait)

    def new_row(self, path: str, start: object = None) -> str:
        """The path of a row that the list at `path` doesn't have yet."""
        row = f"{path}.+{len(self.rows)}"
        self.rows[row] = {} if start is None else start
        return row

    def text(self, path: str, label: str, *, starter: bool = False) -> Slot:
        value = self._stored(path)
        shown = value.label if isinstance(value, Choice) else clean(value or "").rstrip()
        self.said.add(folded(value or ""))
        return Slot(shown, self._field(label, Way.TEXT, path), starter=starter)

    def quote(self, text: str) -> str:
        """The player's text, where it is shown within words of ours."""
        self.said.add(folded(text))
        return text

    def name(self, row: str, label: str) -> Slot:
        """The name of an entry, marked if it came from a starter pack."""
        return self.text(f"{row}.name", label, starter=bool(self._stored(f"{row}.starter")))

    def note(self, label: str) -> Slot:
        return Slot("", self._field(label, Way.NOTE))

    def number(
        self, path: str, label: str, show: Show = numeral, *, changes: bool = False, group: str = ""
    ) -> Slot:
        """A number as it is stored. `changes` if play or advancement will change it."""
        number = self._stored(path)
        entry = self._field(label, Way.NUMBER, path, base=number or 0, group=group)
        return self._numbered(number, entry, show, changes)

    def total(self, key: str, path: str, show: Show = numeral) -> Slot:
        """A value that the player sets through the number at `path`."""
        value = self.evaluation.values[key]
        entry = self._field(value.label, Way.TOTAL, path, key=key, base=value.number)
        return self._numbered(None if self.blank else value.number, entry, show)

    def part(self, number: int | None, extra: int, path: str, label: str) -> Slot:
        """A number of which all but `extra` is stored at `path`."""
        entry = self._field(label, Way.NUMBER, path, base=number or 0, extra=extra)
        return self._numbered(None if self.blank else number, entry, numeral)

    def balance(self, key: str, path: str) -> Slot:
        """What is left of a budget, which the number at `path` adds to."""
        budget = self.evaluation.budgets[key]
        entry = self._field(f"{budget.label} left", Way.BALANCE, path, key=key)
        return self._numbered(None if self.blank else budget.left, entry, numeral)

    def derived(self, key: str, formula: str = "", show: Show = numeral) -> Slot:
        """`formula` leaves out whatever is only added, such as house rules: that carries over."""
        value = self.evaluation.values[key]
        entry = self._field(value.label, Way.DERIVED, key=key, base=value.number, formula=formula)
        return self._numbered(None if self.blank else value.number, entry, show)

    def worked(self, label: str, formula: str = "") -> Slot:
        """A derived number of a new row."""
        way = Way.DERIVED if formula else Way.NOTE
        return Slot("", self._field(label, way, formula=formula))

    def fixed(self, number: int, show: Show = numeral) -> Slot:
        """A number that advancement changes, and that no field stands for."""
        return self._numbered(None if self.blank else number, None, show)

    def left(self, key: str, path: str, label: str) -> Slot:
        """What is left of a pool. It is for the pencil while nothing is spent."""
        spent = 0 if self.options.pencil else self._stored(path)
        number = self.evaluation[key] - spent if spent else None
        return self._numbered(number, self._field(label, Way.LEFT, path, key=key), numeral)

    def spent(self, path: str, count: int, label: str) -> list[Slot]:
        """Boxes to tick, for a number that play counts up."""
        ticked = 0 if self.options.pencil else self._stored(path) or 0
        entry = self._field(label, Way.TALLY, path)
        return [Slot("x" * (index < ticked), entry) for index in range(count)]

    def ranks(self, path: str, count: int, label: str) -> list[Slot]:
        reached, entry = self._stored(path) or 0, self._field(label, Way.TALLY, path)
        return [Slot("x" * (i < reached), entry, self.options.pencil) for i in range(count)]

    def switch(self, path: str, label: str) -> Slot:
        ticked = bool(self._stored(path))
        return Slot("x" * ticked, self._field(label, Way.SWITCH, path, base=int(ticked)))

    def member(self, path: str, option: str, label: str) -> Slot:
        ticked = option in (self._stored(path) or ())
        return Slot("x" * ticked, self._field(label, Way.MEMBER, path, option=str(option)))

    def choice(self, path: str, option: str, label: str) -> Slot:
        ticked = self._stored(path) == option
        entry = self._field(label, Way.CHOICE, path, option=str(option), base=int(ticked))
        return Slot("x" * ticked, entry)

    def budget(self, key: str, unit: str = "") -> str:
        """Such as "11 of 13 CP", for a panel's corner."""
        budget = self.evaluation.budgets.get(key)
        changing = self.options.pencil or self.options.fillable
        if self.blank or changing or budget is None or not (budget.total or budget.spent):
            return ""
        return f"{numeral(budget.spent)} of {numeral(budget.total)} {unit or budget.label}"

    def _stored(self, path: str) -> Any:
        return None if self.blank or ".+" in path else edits.get(self.character, path)

    def _field(self, label: str, way: Way, path: str = "", **parts: Any) -> Field | None:
        return Field(label, way, path, **parts) if self.options.fillable else None

    def _numbered(
        self, number: int | None, entry: Field | None, show: Show, changes: bool = True
    ) -> Slot:
        # A viewer's scripts read and write plain digits.
        shown = "" if number is None else str(number) if entry else show(number)
        return Slot(shown, entry, faint=changes and self.options.pencil)
