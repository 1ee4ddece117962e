"""Checking what a player has entered for a game file. It checks types and limits, never rules."""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from functools import partial

from herofolio_rules import limits
from herofolio_rules.documents.carried_game import (
    BadField,
    Fields,
    GamesWord,
    checked_items,
    checked_text,
    kept_as_they_are,
)
from herofolio_rules.documents.error_wording import describe_value
from herofolio_rules.documents.model import folded
from herofolio_rules.formulas.tree import Amount, cut_to
from herofolio_rules.game_files import description as parts
from herofolio_rules.game_files.mistakes import Mistake, Place
from herofolio_rules.game_files.own_additions import read_addition
from herofolio_rules.game_files.program import Program
from herofolio_rules.text.wording import counted, quoted

# After the key of something that no longer fits its game, which can thus never be a key itself.
SET_ASIDE = " (earlier)"
_NUMBER = re.compile(r"[-+]?([0-9]{1,20}(\.[0-9]{0,20})?|\.[0-9]{1,20})")
_SWITCHES = {"true": True, "yes": True, "on": True, "1": True}
_SWITCHES |= {"false": False, "no": False, "off": False, "0": False}


class Row(dict[str, object]):
    """A row that has been checked. An edit makes a plain dict of it."""

    checked_for: parts.List | None = None

    @property
    def name(self) -> str:
        return str(self["name"])

    @property
    def adds(self) -> Mapping[str, object]:
        """The row's own additions: a number or a formula, by what it adds to."""
        adds = self["adds"]
        assert isinstance(adds, dict)
        return adds


def as_stored(amount: Amount) -> int | float:
    """A number as a character's file holds it."""
    return amount.numerator if amount.denominator == 1 else float(amount)


def default_of(thing: parts.Stored) -> object:
    match thing:
        case parts.Number():
            return as_stored(thing.default)
        case parts.Tick():
            return thing.default
        case parts.Text():
            return ""
        case parts.Choice():
            return () if thing.pick else ""
    return ()


class FieldChecker:
    """With `set_aside`, what doesn't fit is kept under another key. Otherwise it is refused."""

    def __init__(self, program: Program, *, set_aside: bool = False) -> None:
        self._program, self._set_aside = program, set_aside

    def fields(self, held: Mapping[str, object]) -> Fields:
        return Fields(self._group(self._program.game.top, held, ()))

    def row(self, rows: parts.List, held: object, path: Place) -> Row:
        if isinstance(held, Row) and held.checked_for is rows:
            return held
        if isinstance(held, str):
            held = {"name": held}
        if not isinstance(held, dict):
            raise _expected("a group of keys in { }", held, path)
        own: dict[str, object] = {"name": "", "adds": {}}
        others = {}
        for key, value in held.items():
            if folded(str(key)) in own:
                own[folded(key)] = value
            else:
                others[key] = value
        row = Row(name=_text(own["name"], (*path, "name"), limits.NAME_CHARACTERS))
        row |= self._group(rows.row, others, path)
        row["adds"] = self._adds(rows, own["adds"], (*path, "adds"))
        row.checked_for = rows
        return row

    def _group(
        self, scope: parts.Scope, held: Mapping[str, object], at: Place
    ) -> dict[str, object]:
        keys: dict[str, str] = {}
        for key in held:
            if keys.setdefault(folded(str(key)), key) != key:
                raise BadField(at, f"the key {quoted(key)} is there twice")
        others, group = dict(held), {}
        for thing in scope.stored:
            group[thing.key] = self._taken(scope, thing, keys, others, at)
        return group | kept_as_they_are(others, at)

    def _taken(
        self,
        scope: parts.Scope,
        thing: parts.Stored,
        keys: Mapping[str, str],
        others: dict[str, object],
        at: Place,
    ) -> object:
        """What is held for `thing`, under its key or an earlier one. It is taken from `others`."""
        own = folded(thing.key)
        former = [name for name in map(folded, thing.naming.formerly) if name not in scope.by_key]
        key = next((keys[name] for name in (own, *former) if keys.get(name) in others), None)
        if key is None:
            return self._brought_back(thing, others)
        held = others.pop(key)
        try:
            return self._value(thing, held, (*at, key))
        except BadField:
            if not self._set_aside:
                raise
        value, aside = self._brought_back(thing, others), thing.key + SET_ASIDE
        while aside in others:
            aside += SET_ASIDE
        if held:
            others[aside] = held
        return value

    def _brought_back(self, thing: parts.Stored, others: dict[str, object]) -> object:
        """What was set aside for `thing`, if it fits again. Otherwise the thing's default."""
        aside = thing.key + SET_ASIDE
        try:
            value = self._value(thing, others[aside], ())
        except (KeyError, BadField):
            return default_of(thing)
        del others[aside]
        return value

    def _value(self, thing: parts.Stored, held: object, path: Place) -> object:
        match thing:
            case parts.Number():
                return _number(held, path, thing.decimals)
            case parts.Text():
                return _text(held, path, limits.TEXT_CHARACTERS)
            case parts.Tick():
                return _switch(held, path)
            case parts.Choice():
                return _chosen(thing, held, path)
        if not isinstance(held, list | tuple):
            raise _expected("a list in [ ]", held, path)
        return checked_items(held, path, partial(self.row, thing))

    def _adds(self, rows: parts.List, held: object, path: Place) -> dict[str, object]:
        if not isinstance(held, dict):
            raise _expected("a group of keys in { }", held, path)
        if len(held) > limits.LIST_ITEMS:
            raise BadField(path, f"the list is over the limit of {limits.LIST_ITEMS:,} items")
        adds: dict[str, object] = {}
        for name, amount in held.items():
            name = self._program.key_now(_text(name, path, limits.NAME_CHARACTERS))
            if isinstance(amount, str) and not _NUMBER.fullmatch(amount.strip()):
                adds[name] = self._formula(rows, name, amount, (*path, name))
            else:
                adds[name] = _number(amount, (*path, name), limits.DECIMALS)
        return adds

    def _formula(self, rows: parts.List, name: str, text: str, path: Place) -> str:
        """One that can be read has none of the player's words. Any other becomes a problem."""
        checked_text(text, path, limits.FORMULA_CHARACTERS)
        try:
            read_addition(self._program, rows, name, text)
        except Mistake:
            return str(text)
        return GamesWord(text)


def _number(held: object, path: Place, decimals: int) -> int | float:
    if type(held) is int and abs(held) <= limits.NUMBER:
        return held
    kind = f"a number with up to {counted(decimals, 'decimal')}" if decimals else "a whole number"
    digits = held.strip().replace("−", "-") if isinstance(held, str) else ""
    if isinstance(held, float | Decimal) and Decimal(held).is_nan():
        raise _expected(kind, held, path)
    if isinstance(held, int | float | Decimal) and not isinstance(held, bool):
        if not -limits.NUMBER <= held <= limits.NUMBER:
            raise BadField(path, f"the number is beyond the limit of ±{limits.NUMBER:,}")
        digits = f"{Decimal(str(held)):.12f}"
    if not _NUMBER.fullmatch(digits):
        raise _expected(kind, held, path)
    amount = Fraction(digits)
    if abs(amount) > limits.NUMBER:
        raise BadField(path, f"the number is beyond the limit of ±{limits.NUMBER:,}")
    if cut_to(amount, decimals) != amount:
        raise _expected(kind, held, path)
    return as_stored(amount)


def _text(held: object, path: Place, longest: int) -> str:
    if not isinstance(held, str):
        raise _expected("text in quotes", held, path)
    return checked_text(str(held), path, longest)


def _switch(held: object, path: Place) -> bool:
    word = folded(str(held)) if isinstance(held, str) or held in (0, 1) else ""
    if word not in _SWITCHES:
        raise _expected("true or false", held, path)
    return _SWITCHES[word]


def _chosen(choice: parts.Choice, held: object, path: Place) -> object:
    """A name, or a list where the choice has `pick`. One that has too many keeps them all."""
    given = held if isinstance(held, list | tuple) else [held]
    checked = checked_items([each for each in given if each is not None], path, _name)
    names = []
    for name in map(str, checked):
        option = choice.option(name)
        names.append(GamesWord(option.key) if option else name)
    kept = tuple(dict.fromkeys(name for name in names if name.strip()))
    if choice.pick or len(kept) > 1:
        return kept
    return kept[0] if kept else ""


def _name(held: object, path: Place) -> str:
    if type(held) is int and abs(held) <= limits.RESULT:
        return str(held)
    if not isinstance(held, str):
        raise _expected("an option's name in quotes", held, path[:-1])
    return checked_text(held, path[:-1], limits.NAME_CHARACTERS)


def _expected(what: str, held: object, path: Place) -> BadField:
    found = str(held)[:20] if isinstance(held, Decimal) else describe_value(held)
    return BadField(path, f"expected {what}, but found {found}")
