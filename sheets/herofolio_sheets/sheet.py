"""What a game's design is given: one character, read into slots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from herofolio_assets.identity import Identity
from herofolio_rules.documents import edits
from herofolio_rules.documents.character import C
from herofolio_rules.documents.model import Choice, folded
from herofolio_rules.documents.schema import Decision
from herofolio_rules.evaluation.results import D_co, Evaluation
from herofolio_rules.formulas.captions import Captioner
from herofolio_rules.formulas.tree import Formula
from herofolio_rules.printed.field_kinds import FieldKind
from herofolio_rules.printed.withholding import withhold_unshown
from herofolio_rules.text.wording import numeral, signed
from herofolio_sheets.cleaning import clean
from herofolio_sheets.nodes.slots import NOT_APPLICABLE, Field, Slot, tick_slot
from herofolio_sheets.options import Options

# How a number is printed.
Show = Callable[[int], str]


def unless_zero(number: int) -> str:
    return numeral(number) if number else ""


def dash_for_zero(number: int) -> str:
    return numeral(number) if number else NOT_APPLICABLE


def modifier(number: int) -> str:
    """A number that is added to a roll: +2, 0 or −1."""
    return signed(number) if number else "0"


@dataclass
class Sheet(Generic[C, D_co]):
    """On a blank, `character` is a new one and every slot is empty."""

    game: Identity
    options: Options
    character: C
    evaluation: Evaluation[D_co]
    blank: bool
    # On a party's blank, these are filled in, and `character` is the party's newcomer.
    decided: Sequence[Decision] = ()
    warnings: list[str] = field(default_factory=list)
    # What each new row starts as, by its path.
    rows: dict[str, object] = field(default_factory=dict)
    # The player's texts that have been given a place, folded. The PDF carries no others.
    said: set[str] = field(default_factory=set)
    shows_portrait: bool = False
    # For a pocket sheet: it is designed as if for print, and its slots have fields all the same.
    on_screen: bool = False

    @property
    def small(self) -> bool:
        """Whether the page holds little: it is half-letter or A5, or in large print."""
        return self.options.page.small or self.large

    @property
    def large(self) -> bool:
        """Whether it is in large print."""
        return self.options.large_print

    @property
    def details(self) -> D_co:
        return self.evaluation.details

    def character_to_carry(self) -> C:
        """The character to put inside the PDF. Ask once the pages have been drawn."""
        if self.blank or self.options.whole_character:
            return self.character
        return withhold_unshown(
            self.character, self.evaluation, self.said, portrait=self.shows_portrait
        )

    def new_row(self, path: str, start: object = None) -> str:
        """The path of one more row, which the list at `path` doesn't have yet."""
        return self.offer_row(f"{path}.+{len(self.rows)}", start)

    def offer_row(self, row: str, start: object = None) -> str:
        """As `new_row`, for a row whose path the rules already know."""
        self.rows[row] = {} if start is None else start
        return row

    def text(self, path: str, label: str, *, starter: bool = False) -> Slot:
        value = self._stored(path)
        shown = value.label if isinstance(value, Choice) else clean(value or "").rstrip()
        self.said.add(folded(value or ""))
        return Slot(shown, self._if_fillable(Field(label, FieldKind.TEXT, path)), starter=starter)

    def quote(self, text: str) -> str:
        """The player's text, where it is shown within words of ours."""
        self.said.add(folded(text))
        return text

    def name(self, row: str, label: str) -> Slot:
        """The name of an entry, marked if it came from a starter pack."""
        return self.text(f"{row}.name", label, starter=bool(self._stored(f"{row}.starter")))

    def note(self, label: str) -> Slot:
        """An empty place that the character has no key for. What is typed there joins the notes."""
        return Slot("", self._if_fillable(Field(label, FieldKind.NOTE)))

    def number(
        self,
        path: str,
        label: str,
        show: Show = numeral,
        *,
        changes: bool = False,
        may_be_empty: bool = True,
    ) -> Slot:
        """A number as it is stored. `changes` if play or advancement will change it."""
        entry = Field(label, FieldKind.NUMBER, path, may_be_empty=may_be_empty)
        return self._numbered(self._stored(path), entry, show, changes)

    def total(self, key: str, path: str, *, may_be_empty: bool = False) -> Slot:
        """A value that the player sets through the number at `path`."""
        value = self.evaluation.values[key]
        entry = Field(value.label, FieldKind.TOTAL, path, key, may_be_empty=may_be_empty)
        return self._numbered(value.number, entry)

    def part(self, number: int, extra: int, path: str, label: str) -> Slot:
        """A number of which all but `extra` is stored at `path`."""
        return self._numbered(
            number, Field(label, FieldKind.NUMBER, path, extra=extra, may_be_empty=True)
        )

    def balance(self, key: str, path: str) -> Slot:
        """What is left of a budget, which the number at `path` adds to."""
        budget = self.evaluation.budgets[key]
        return self._numbered(
            budget.left, Field(f"{budget.label} left", FieldKind.BALANCE, path, key)
        )

    def derived(self, key: str, show: Show = numeral) -> Slot:
        """A value that the rules work out. On a fillable sheet, a script works it out again."""
        value = self.evaluation.values[key]
        entry = Field(value.label, FieldKind.DERIVED, key=key, formula=value.definition.formula)
        return self._numbered(value.number, entry, show)

    def derived_in_new_row(self, row: str, label: str, formula: Formula) -> Slot:
        """A number that a script works out, once something is written in the new row `row`."""
        return Slot("", self._if_fillable(Field(label, FieldKind.DERIVED, row, formula=formula)))

    def fixed(self, number: int, show: Show = numeral) -> Slot:
        """A number that advancement changes, and that no field stands for."""
        return self._numbered(number, None, show)

    def left(self, key: str, path: str, label: str) -> Slot:
        """What is left of a pool. It is for the pencil while nothing is spent."""
        spent = 0 if self.options.pencil else self._stored(path)
        number = self.evaluation[key] - spent if spent else None
        return self._numbered(number, Field(label, FieldKind.LEFT, path, key))

    def spent(self, path: str, count: int, label: str) -> list[Slot]:
        """Boxes to tick, for a number that play counts up."""
        ticked = 0 if self.options.pencil else self._stored(path) or 0
        entry = self._if_fillable(Field(label, FieldKind.TALLY, path))
        return [tick_slot(index < ticked, entry) for index in range(count)]

    def ranks(self, path: str, count: int, label: str) -> list[Slot]:
        """Boxes to tick, for a number that advancement counts up."""
        reached, entry = (
            self._stored(path) or 0,
            self._if_fillable(Field(label, FieldKind.TALLY, path)),
        )
        faint = self.options.pencil
        return [tick_slot(index < reached, entry, faint=faint) for index in range(count)]

    def switch(self, path: str, label: str) -> Slot:
        """A box for something that is on or off."""
        entry = self._if_fillable(Field(label, FieldKind.SWITCH, path))
        return tick_slot(bool(self._stored(path)), entry)

    def member(self, path: str, option: str, label: str) -> Slot:
        """A box that is ticked when `option` is in the list at `path`."""
        entry = self._if_fillable(Field(label, FieldKind.MEMBER, path, option=str(option)))
        return tick_slot(option in (self._stored(path) or ()), entry)

    def choice(self, path: str, option: str, label: str) -> Slot:
        """A box that is ticked when `option` is the one chosen at `path`."""
        entry = self._if_fillable(Field(label, FieldKind.CHOICE, path, option=str(option)))
        return tick_slot(self._stored(path) == option, entry)

    def budget(self, key: str, unit: str = "") -> str:
        """Such as "11 of 13 CP", for a panel's corner."""
        budget = self.evaluation.budgets.get(key)
        changing = self.options.pencil or self.options.fillable
        if self.blank or changing or budget is None or not (budget.total or budget.spent):
            return ""
        return f"{numeral(budget.spent)} of {numeral(budget.total)} {unit or budget.label}"

    def caption(self, key: str, *, rounding: bool = True, limits: bool = True) -> str:
        """A value's formula in words, such as "Stamina × 2"."""
        captioner = Captioner(self.evaluation.calculator, rounding=rounding, limits=limits)
        return captioner.caption(self.evaluation.values[key].definition.formula)

    def caption_of(self, formula: Formula) -> str:
        """As `caption`, for a formula that is no value of its own, such as that of a row."""
        return Captioner(self.evaluation.calculator).caption(formula)

    def percentage(self, key: str) -> str:
        """The formula of a value that is a share of another, such as "25%"."""
        formula = self.evaluation.values[key].definition.formula
        return Captioner(self.evaluation.calculator).share(formula)

    def hint(self, key: str, use: str = "", *, rounding: bool = True, limits: bool = True) -> str:
        """The small print under a value: on a blank its formula, and otherwise what it is for."""
        return self.caption(key, rounding=rounding, limits=limits) if self.blank else use

    def on_blank(self, words: str, otherwise: str = "") -> str:
        """`words`, which help to fill a blank in."""
        return words if self.blank else otherwise

    def is_decided(self, path: str) -> bool:
        """Whether this is a party's blank, and its table has decided what is at `path`."""
        return any(f"{path}.".startswith(f"{each.field}.") for each in self.decided)

    def _stored(self, path: str) -> Any:
        if ".+" in path or (self.blank and not self.is_decided(path)):
            return None
        return edits.get(self.character, path)

    def _if_fillable(self, entry: Field | None) -> Field | None:
        return entry if self.options.fillable or self.on_screen else None

    def _numbered(
        self, number: int | None, entry: Field | None, show: Show = numeral, changes: bool = True
    ) -> Slot:
        is_given = bool(entry and number and self.is_decided(entry.path))
        entry = self._if_fillable(entry)
        if number is None or (self.blank and not is_given):
            shown = ""
        elif entry and self.options.fillable:
            shown = str(number)  # A viewer's scripts read and write plain digits.
        else:
            shown = show(number)
        return Slot(shown, entry, faint=changes and self.options.pencil)


# The sheet of a character of any game.
AnySheet = Sheet[Any, object]
