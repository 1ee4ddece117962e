"""A formula's text to its syntax. Nothing in it is ever run."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from unicodedata import normalize

from herofolio_rules import limits
from herofolio_rules.formulas.conditions import Relation
from herofolio_rules.game_files import scanning
from herofolio_rules.game_files.scanning import QUOTE, NotAFormula, Scanner
from herofolio_rules.game_files.syntax import (
    Call,
    Comparison,
    Die,
    Joint,
    Literal,
    Operation,
    Path,
    Quote,
    Syntax,
)
from herofolio_rules.text.wording import quoted

_RELATIONS = {"==": "=", "!=": "≠", "<>": "≠", "<=": "≤", ">=": "≥"}
_MOST_PLACES = 12
_BARE_NAME = re.compile(r"(?<![.\w])[^\W\d]\w*+(?!\s*[.(])")
_POOL_OR_BOOK = re.compile(r"\b(?:current|book)\s*\([\w\s]*\)", re.IGNORECASE)
TOO_DEEP = f"the formula is nested over the limit of {limits.FORMULA_DEPTH} deep."


@lru_cache(maxsize=4096)
def parse(text: str, *, dice: bool = False) -> Syntax:
    """The syntax of a formula, or with `dice`, of dice and what is added to them."""
    check_size(text)
    text = normalize("NFC", text).strip().removeprefix("=")
    if not text.strip():
        raise NotAFormula("the formula is empty.")
    scanner = Scanner(text, has_dice=dice)
    parser = _Parser(scanner)
    syntax = parser.dice() if dice else parser.formula()
    scanner.expect_end()
    return syntax


def check_size(text: str) -> None:
    """Refuse a formula that is too long or too deep, without parsing it."""
    if len(text) > limits.FORMULA_CHARACTERS:
        limit = f"{limits.FORMULA_CHARACTERS:,} characters"
        raise NotAFormula(f"the formula is over the limit of {limit}.")
    if _nesting(text) > limits.FORMULA_DEPTH:
        raise NotAFormula(TOO_DEEP)


def bare_names_in(text: str) -> set[str]:
    """The names that a formula reads as plain numbers, found without parsing it."""
    return set(_BARE_NAME.findall(_POOL_OR_BOOK.sub("", QUOTE.sub("", text))))


def _nesting(text: str) -> int:
    depth = deepest = 0
    for bracket in re.findall(r"[()]", QUOTE.sub("", text)):
        depth += 1 if bracket == "(" else -1
        deepest = max(deepest, depth)
    return deepest


class _Parser:
    """Each method reads one kind of part. They go from what binds least to what binds most.

    Building a parser from a grammar would take longer than reading a whole game does.
    """

    def __init__(self, scanner: Scanner) -> None:
        self._peek, self._take, self._expect = scanner.peek, scanner.take, scanner.expect

    def dice(self) -> Syntax:
        return Operation(Joint.ADD, tuple(self._terms(self._dice_or_product)))

    def formula(self) -> Syntax:
        tests = [self._all_of()]
        while self._take(scanning.OR):
            tests.append(self._all_of())
        return _joined(Joint.OR, tests)

    def _all_of(self) -> Syntax:
        tests = [self._denial()]
        while self._take(scanning.AND):
            tests.append(self._denial())
        return _joined(Joint.AND, tests)

    def _denial(self) -> Syntax:
        denials = 0
        while self._take(scanning.NOT):
            denials += 1
        test = self._comparison()
        for _ in range(denials):
            test = Operation(Joint.NOT, (test,))
        return test

    def _comparison(self) -> Syntax:
        left = self._sum()
        sign = self._take(scanning.RELATION)
        if not sign:
            return left
        right = self._sum()
        if self._peek(scanning.RELATION):
            raise NotAFormula("two comparisons can't be chained. Write 1 < x and x < 5.")
        return Comparison(left, Relation(_RELATIONS.get(sign, sign)), right)

    def _sum(self) -> Syntax:
        return _joined(Joint.ADD, self._terms(self._product))

    def _terms(self, read_term: Callable[[], Syntax]) -> list[Syntax]:
        terms = [read_term()]
        while sign := self._take(scanning.SIGN):
            term = read_term()
            terms.append(term if sign == "+" else Operation(Joint.NEGATE, (term,)))
        return terms

    def _dice_or_product(self) -> Syntax:
        if self._peek(scanning.SIGN):
            return self._product()
        if sides := self._sides():
            return Die(Literal(1), sides)
        first = self._atom()
        if sides := self._sides():
            return Die(first, sides)
        return self._product(first)

    def _sides(self) -> Syntax | None:
        if sides := self._take(scanning.SIDES):
            return Literal(100 if sides[1:] == "%" else int(sides[1:]))
        if self._take(scanning.OPEN_SIDES):
            formula = self.formula()
            self._expect(scanning.CLOSE)
            return formula
        return None

    def _product(self, first: Syntax | None = None) -> Syntax:
        """`first` is its first factor, if that has been read already."""
        factors = [first or self._signed()]
        while sign := self._take(scanning.TIMES):
            factor = self._signed()
            factors.append(factor if sign in "*×" else Operation(Joint.INVERT, (factor,)))
        return _joined(Joint.MULTIPLY, factors)

    def _signed(self) -> Syntax:
        minuses = 0
        while sign := self._take(scanning.SIGN):
            if sign != "+":
                minuses += 1
        operand = self._atom()
        for _ in range(minuses):
            operand = _negated(operand)
        return operand

    def _atom(self) -> Syntax:
        if digits := self._take(scanning.NUMBER):
            return _number(digits)
        if name := self._take(scanning.NAME):
            return self._call(name) if self._take(scanning.OPEN) else self._path(name)
        if text := self._take(QUOTE):
            return Quote(text[1:-1])
        self._expect(scanning.OPEN)
        formula = self.formula()
        self._expect(scanning.CLOSE)
        return formula

    def _call(self, name: str) -> Syntax:
        arguments = [] if self._peek(scanning.CLOSE) else [self.formula()]
        while self._take(scanning.COMMA):
            arguments.append(self.formula())
        self._expect(scanning.CLOSE)
        return Call(name, tuple(arguments))

    def _path(self, first: str) -> Syntax:
        names = [first]
        while not self._peek(scanning.NUMBER) and self._take(scanning.DOT):
            names.append(self._expect(scanning.NAME))
        return Path(tuple(names))


def _joined(joint: Joint, operands: list[Syntax]) -> Syntax:
    return operands[0] if len(operands) == 1 else Operation(joint, tuple(operands))


def _negated(operand: Syntax) -> Syntax:
    if isinstance(operand, Literal):
        return Literal(-operand.number)
    return Operation(Joint.NEGATE, (operand,))


def _number(digits: str) -> Syntax:
    if len(digits.partition(".")[2]) > _MOST_PLACES:
        raise NotAFormula(f"{quoted(digits)} has more than {_MOST_PLACES} decimals.")
    number = Fraction(digits)
    if number > limits.RESULT:
        raise NotAFormula(f"{quoted(digits)} is over the limit of {limits.RESULT:,}.")
    return Literal(number.numerator if number.denominator == 1 else number)
