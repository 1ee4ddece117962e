"""Taking typed values out of a TOML table, or saying exactly what is wrong with one."""

import re
from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

from herofolio_rules import limits
from herofolio_rules.documents.model import folded, loose
from herofolio_rules.formulas.tree import Amount
from herofolio_rules.game_files.mistakes import Mistake, Place, suggestion
from herofolio_rules.game_files.parsing import check_size
from herofolio_rules.game_files.scanning import NotAFormula
from herofolio_rules.game_files.written import Written
from herofolio_rules.text.wording import listed, numeral, quoted, tidy

T = TypeVar("T")

LABEL_CHARACTERS = 200
_ABOUT_CHARACTERS = 5_000
_MOST_PLACES = 12
_DIGITS = re.compile(r"[-+]?[0-9]{1,20}(\.[0-9]{1,20})?")
_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}


class Item:
    """One value in the file, of a type that is yet to be checked."""

    def __init__(self, held: object, place: Place) -> None:
        self.held, self.place = held, place

    def mistake(self, cause: str) -> Mistake:
        return Mistake(self.place, cause)

    def expected(self, what: str) -> Mistake:
        return self.mistake(f"expected {what}, but found {_described(self.held)}.")

    def text(self, longest: int = _ABOUT_CHARACTERS) -> str:
        if not isinstance(self.held, str):
            raise self.expected("text in quotes")
        if len(self.held) > longest:
            raise self.mistake(f"the text is over the limit of {longest:,} characters.")
        return self.held.strip()

    def line(self) -> str:
        """A short text on one line, such as a label. A whole number will do for one."""
        if type(self.held) is int and abs(self.held) <= limits.RESULT:
            return str(self.held)
        if not (line := tidy(self.text(LABEL_CHARACTERS))):
            raise self.mistake("this can't be empty.")
        return line

    def lines(self) -> tuple[str, ...]:
        """A list of short texts, or one by itself."""
        if isinstance(self.held, str):
            return (self.line(),)
        return tuple(item.line() for item in self.items())

    def switch(self) -> bool:
        if isinstance(self.held, bool):
            return self.held
        if isinstance(self.held, str) and folded(self.held) in _SWITCHES:
            return _SWITCHES[folded(self.held)]
        raise self.expected("true or false")

    def one_of(self, known: Mapping[str, T]) -> T:
        word = loose(self.held) if isinstance(self.held, str) else ""
        if word not in known:
            cause = self.expected(listed(list(known), "or")).cause
            raise self.mistake(cause + suggestion(word, known))
        return known[word]

    def amount(self, limit: int = limits.RESULT) -> Amount:
        held = self.held
        if isinstance(held, str) and _DIGITS.fullmatch(digits := held.strip().replace("−", "-")):
            held = Decimal(digits)
        if isinstance(held, bool) or not isinstance(held, int | Decimal):
            raise self.expected("a number")
        if isinstance(held, Decimal) and not held.is_finite():
            raise self.expected("a number")
        if not -limit <= held <= limit:
            raise self.mistake(f"the number is beyond the limit of ±{limit:,}.")
        if isinstance(held, Decimal) and not -_MOST_PLACES <= int(held.as_tuple().exponent) < 20:
            raise self.mistake(f"the number has more than {_MOST_PLACES} decimals.")
        exact = Fraction(held)
        return exact.numerator if exact.denominator == 1 else exact

    def whole(self, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> int:
        number = self.amount()
        if not isinstance(number, int) or not least <= number <= most:
            raise self.expected(f"a whole number from {numeral(least)} to {most:,}")
        return number

    def wholes(self) -> tuple[int, ...]:
        """A list of whole numbers, or one by itself."""
        if not isinstance(self.held, list):
            return (self.whole(),)
        return tuple(item.whole() for item in self.items())

    def formula(self) -> Written:
        return Written(self._formula_text(), self.place)

    def dice(self) -> Written:
        return Written(self._formula_text(), self.place, has_dice=True)

    def items(self) -> list["Item"]:
        if not isinstance(self.held, list):
            raise self.expected("a list in [ ]")
        if len(self.held) > limits.LIST_ITEMS:
            raise self.mistake(f"the list is over the limit of {limits.LIST_ITEMS:,} items.")
        return [Item(held, (*self.place, index)) for index, held in enumerate(self.held)]

    def section(self, known: Collection[str] | None = None) -> "Section":
        """A table that has only the `known` keys, or any keys if that is None."""
        if not isinstance(self.held, dict):
            raise self.expected("keys in { }")
        return Section(self.held, self.place, known)

    def _formula_text(self) -> str:
        if not isinstance(self.held, str | int | Decimal):
            raise self.expected("a formula in quotes, or a number")
        if isinstance(self.held, bool):
            return str(int(self.held))
        if not isinstance(self.held, str):
            self.amount()
            return f"{Decimal(self.held):f}"
        try:
            check_size(self.held)
        except NotAFormula as error:
            raise self.mistake(str(error)) from error
        return self.held


class Section:
    """A table's items, by their keys in any case. Each getter has a default for a missing one."""

    def __init__(
        self, table: Mapping[str, object], place: Place, known: Collection[str] | None
    ) -> None:
        self.place = place
        self._items: dict[str, Item] = {}
        for key, held in table.items():
            item, plain = Item(held, (*place, key)), folded(key)
            if known is not None and plain not in known:
                hint = suggestion(key, known, f" Here it can be {listed(sorted(known), 'or')}.")
                raise item.mistake(f"{quoted(key)} is not a key that we know.{hint}")
            if plain in self._items:
                raise item.mistake(f"{quoted(key)} is there twice: keys ignore case.")
            self._items[plain] = item

    def __iter__(self) -> Iterator[tuple[str, Item]]:
        """Each key as it was written, with its item."""
        return ((str(item.place[-1]), item) for item in self._items.values())

    def __len__(self) -> int:
        return len(self._items)

    def get(self, key: str) -> Item | None:
        return self._items.get(key)

    def need(self, key: str) -> Item:
        if key not in self._items:
            raise Mistake(self.place, f"“{key}” is missing.")
        return self._items[key]

    def text(self, key: str) -> str:
        return item.text() if (item := self.get(key)) else ""

    def line(self, key: str) -> str:
        item = self.get(key)
        return item.line() if item and item.held != "" else ""

    def lines(self, key: str) -> tuple[str, ...]:
        return item.lines() if (item := self.get(key)) else ()

    def switch(self, key: str) -> bool:
        return item.switch() if (item := self.get(key)) else False

    def wholes(self, key: str) -> tuple[int, ...]:
        return item.wholes() if (item := self.get(key)) else ()

    def formula(self, key: str) -> Written | None:
        return item.formula() if (item := self.get(key)) else None

    def items(self, key: str) -> list[Item]:
        return item.items() if (item := self.get(key)) else []

    def section(self, key: str, known: Collection[str] | None = None) -> "Section":
        return (self.get(key) or Item({}, (*self.place, key))).section(known)


def section_or_one_key(item: Item, key: str, known: Collection[str]) -> Section:
    """A thing's table. In place of one that would have only `key`, that key's value will do."""
    if isinstance(item.held, dict):
        return item.section(known)
    return Section({key: item.held}, item.place, known)


def rising_pairs(item: Item) -> list[tuple[Amount, Item]]:
    """The `[from, result]` pairs of a table."""
    pairs: list[tuple[Amount, Item]] = []
    for pair in item.items():
        if not isinstance(pair.held, list) or len(pair.held) != 2:
            raise pair.expected("a pair such as [4, 1]")
        start, result = pair.items()
        if pairs and start.amount() <= pairs[-1][0]:
            order = f"{numeral(start.amount())} comes after {numeral(pairs[-1][0])}"
            raise pair.mistake(f"the pairs must be rising, but {order}.")
        pairs.append((start.amount(), result))
    if not pairs:
        raise item.mistake("it needs at least one [from, result] pair.")
    return pairs


def _described(held: object) -> str:
    match held:
        case bool():
            return str(held).lower()
        case str():
            return quoted(held)
        case int() if abs(held) > limits.RESULT:
            return "a very long number"
        case int() | Decimal():
            return str(held)[:20]
        case list():
            return "a list"
        case dict():
            return "keys in { }"
    return "a date or a time"
