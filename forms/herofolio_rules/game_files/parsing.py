"""A formula's text to its syntax. Nothing in it is ever run."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from unicodedata import normalize

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from herofolio_rules import limits
from herofolio_rules.formulas.conditions import Relation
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

_GRAMMAR = r"""
?formula: any_of
?any_of: all_of (_OR all_of)*
?all_of: denial (_AND denial)*
?denial: _NOT denial -> denied | comparison
?comparison: sum (RELATION sum)*
?sum: product (SIGN product)*
?product: signed (TIMES signed)*
?signed: SIGN signed | atom
?atom: NUMBER -> number
     | QUOTE -> quote
     | NAME ("." NAME)* -> path
     | NAME "(" (any_of ("," any_of)*)? ")" -> call
     | "(" any_of ")"

dice: part (SIGN part)* -> sum
?part: product | atom sides -> dice_of | sides -> one_die
?sides: SIDES -> fixed_sides | _SIDES_OPEN any_of ")"

_OR.2: /or\b/i
_AND.2: /and\b/i
_NOT.2: /not\b/i
SIDES.2: /d([0-9]+\b|%)/i
_SIDES_OPEN.2: /d\s*\(/i
RELATION: /==|!=|<>|<=|>=|[=≠<≤>≥]/
SIGN: /[-+−–]/
TIMES: /[*×÷\/]/
NUMBER: /[0-9]+(\.[0-9]+)?|\.[0-9]+/
QUOTE: /"[^"]*"|'[^']*'|[“„][^“”]*[”“]|‘[^’]*’/
NAME: /[^\W\d]\w*/
%ignore /\s+/
"""
_RELATIONS = {"==": "=", "!=": "≠", "<>": "≠", "<=": "≤", ">=": "≥"}
_MOST_PLACES = 12
_QUOTED = re.compile(r""""[^"]*"|'[^']*'|[“„][^“”]*[”“]|‘[^’]*’""")
_BARE_NAME = re.compile(r"(?<![.\w])[^\W\d]\w*+(?!\s*[.(])")
_POOL_OR_BOOK = re.compile(r"\b(?:current|book)\s*\([\w\s]*\)", re.IGNORECASE)
TOO_DEEP = f"the formula is nested over the limit of {limits.FORMULA_DEPTH} deep."
_SLIPS = {
    ";": "Put a comma between a function's parts.",
    ",": "A decimal has a point, as in 0.5, and a large number has no commas.",
    "^": "For a square, multiply: level * level.",
    "%": "For a share, divide: health * 25 / 100.",
    "&": "Write “and”.",
    "|": "Write “or”.",
    "!": "Write “not”.",
    "?": "Write if(test, then, otherwise).",
    "[": "Use round brackets.",
    '"': "Its closing quote is missing.",
}


class NotAFormula(Exception):
    """Its message is the cause."""


@lru_cache(maxsize=4096)
def parse(text: str, *, dice: bool = False) -> Syntax:
    """The syntax of a formula, or with `dice`, of dice and what is added to them."""
    check_size(text)
    text = normalize("NFC", text).strip().removeprefix("=")
    if not text.strip():
        raise NotAFormula("the formula is empty.")
    try:
        syntax: object = _parser().parse(text, start="dice" if dice else "formula")
    except UnexpectedCharacters as error:
        if dice and error.char == "!":
            raise NotAFormula("dice can't explode here. Roll again yourself.") from error
        raise NotAFormula(_out_of_place(error.char)) from error
    except UnexpectedToken as error:
        raise NotAFormula(_unexpected(text, error.token)) from error
    assert isinstance(syntax, Syntax)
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
    return set(_BARE_NAME.findall(_POOL_OR_BOOK.sub("", _QUOTED.sub("", text))))


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", start=["formula", "dice"], transformer=_Builder())


def _nesting(text: str) -> int:
    depth = deepest = 0
    for bracket in re.findall(r"[()]", _QUOTED.sub("", text)):
        depth += 1 if bracket == "(" else -1
        deepest = max(deepest, depth)
    return deepest


def _unexpected(text: str, token: Token) -> str:
    if token.type == "$END":
        if text.count("(") > text.count(")"):
            return "a bracket is opened and never closed."
        return "the formula stops before it is finished."
    if token.type in ("SIDES", "_SIDES_OPEN"):
        return "dice can only be rolled, and added to other dice or numbers, as in 2d6 + wits."
    if token.casefold() == "df":
        return "a die's faces run from 1. Four Fate dice come to the same as 4d3 - 8."
    if token.casefold().startswith("d") and token[1:2].isdecimal():
        return "to keep or reroll some dice, give the roll keep_best, keep_worst or reroll."
    if token.type in ("NAME", "NUMBER", "LPAR"):
        return f"something such as + or * is missing before {quoted(token)}."
    return _out_of_place(token)


def _out_of_place(text: str) -> str:
    return f"{quoted(text)} is out of place in the formula. {_SLIPS.get(text, '')}".rstrip()


@v_args(inline=True)
class _Builder(Transformer[Token, Syntax]):
    """Has a method for each rule of the grammar. Signs stand between their operands."""

    def number(self, digits: Token) -> Syntax:
        if len(digits.partition(".")[2]) > _MOST_PLACES:
            raise NotAFormula(f"{quoted(digits)} has more than {_MOST_PLACES} decimals.")
        number = Fraction(digits)
        if number > limits.RESULT:
            raise NotAFormula(f"{quoted(digits)} is over the limit of {limits.RESULT:,}.")
        return Literal(number.numerator if number.denominator == 1 else number)

    def quote(self, text: Token) -> Syntax:
        return Quote(text[1:-1])

    def path(self, *names: Token) -> Syntax:
        return Path(tuple(map(str, names)))

    def call(self, name: Token, *arguments: Syntax) -> Syntax:
        return Call(str(name), arguments)

    def signed(self, sign: Token, operand: Syntax) -> Syntax:
        if sign == "+":
            return operand
        if isinstance(operand, Literal):
            return Literal(-operand.number)
        return Operation(Joint.NEGATE, (operand,))

    def product(self, first: Syntax, *rest: Token | Syntax) -> Syntax:
        factors = [
            operand if sign in "*×" else Operation(Joint.INVERT, (operand,))
            for sign, operand in _pairs(rest)
        ]
        return Operation(Joint.MULTIPLY, (first, *factors))

    def sum(self, first: Syntax, *rest: Token | Syntax) -> Syntax:
        parts = [
            operand if sign == "+" else Operation(Joint.NEGATE, (operand,))
            for sign, operand in _pairs(rest)
        ]
        return Operation(Joint.ADD, (first, *parts))

    def comparison(self, left: Syntax, *rest: Token | Syntax) -> Syntax:
        (sign, right), *further = _pairs(rest)
        if further:
            raise NotAFormula("two comparisons can't be chained. Write 1 < x and x < 5.")
        return Comparison(left, Relation(_RELATIONS.get(sign, sign)), right)

    def denied(self, test: Syntax) -> Syntax:
        return Operation(Joint.NOT, (test,))

    def all_of(self, *tests: Syntax) -> Syntax:
        return Operation(Joint.AND, tests)

    def any_of(self, *tests: Syntax) -> Syntax:
        return Operation(Joint.OR, tests)

    def fixed_sides(self, sides: Token) -> Syntax:
        return Literal(100 if sides[1:] == "%" else int(sides[1:]))

    def one_die(self, sides: Syntax) -> Syntax:
        return Die(Literal(1), sides)

    def dice_of(self, count: Syntax, sides: Syntax) -> Syntax:
        return Die(count, sides)


def _pairs(parts: tuple[Token | Syntax, ...]) -> list[tuple[str, Syntax]]:
    """Each sign, with the operand after it."""
    signs = [str(part) for part in parts if isinstance(part, Token)]
    operands = [part for part in parts if isinstance(part, Syntax)]
    return list(zip(signs, operands, strict=True))
