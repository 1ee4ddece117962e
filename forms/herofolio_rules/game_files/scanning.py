"""Taking a formula's text token by token, and saying why a token can't stand where it does."""

import re

from herofolio_rules.text.wording import quoted

Token = re.Pattern[str]

OR = re.compile(r"or\b", re.IGNORECASE)
AND = re.compile(r"and\b", re.IGNORECASE)
NOT = re.compile(r"not\b", re.IGNORECASE)
SIDES = re.compile(r"d(?:[0-9]+\b|%)", re.IGNORECASE)
OPEN_SIDES = re.compile(r"d\s*\(", re.IGNORECASE)
RELATION = re.compile(r"==|!=|<>|<=|>=|[=≠<≤>≥]")
SIGN = re.compile(r"[-+−–]")
TIMES = re.compile(r"[*×÷/]")
NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+")
QUOTE = re.compile(r""""[^"]*"|'[^']*'|[“„][^“”]*[”“]|‘[^’]*’""")
NAME = re.compile(r"[^\W\d]\w*")
DOT = re.compile(r"\.")
COMMA = re.compile(",")
OPEN = re.compile(r"\(")
CLOSE = re.compile(r"\)")
_SPACE = re.compile(r"\s*")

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


class Scanner:
    """Goes through `text` from left to right. Spaces between tokens are passed over."""

    def __init__(self, text: str, *, has_dice: bool) -> None:
        self._text, self._has_dice = text.strip(), has_dice
        self._position = 0

    def peek(self, token: Token) -> str:
        """Return the text of `token` if it comes next, or else nothing."""
        found = token.match(self._text, self._position)
        return found.group() if found else ""

    def take(self, token: Token) -> str:
        """Do as `peek` does, and move past what was found."""
        text = self.peek(token)
        if text:
            self._position += len(text)
            self._position += len(self.peek(_SPACE))
        return text

    def expect(self, token: Token) -> str:
        """Do as `take` does, but refuse the formula if something else comes next."""
        if text := self.take(token):
            return text
        raise NotAFormula(self._why_next_is_wrong())

    def expect_end(self) -> None:
        if self._position < len(self._text):
            raise NotAFormula(self._why_next_is_wrong())

    def _why_next_is_wrong(self) -> str:
        if self._position == len(self._text):
            if self._text.count("(") > self._text.count(")"):
                return "a bracket is opened and never closed."
            return "the formula stops before it is finished."
        if self.peek(SIDES) or self.peek(OPEN_SIDES):
            return "dice can only be rolled, and added to other dice or numbers, as in 2d6 + wits."
        if keyword := self.peek(OR) or self.peek(AND) or self.peek(NOT):
            return _out_of_place(keyword)
        if operand := self.peek(NAME) or self.peek(NUMBER) or self.peek(OPEN):
            return _why_operand_is_wrong(operand)
        text = self.peek(QUOTE) or self.peek(RELATION) or self._text[self._position]
        if self._has_dice and text == "!":
            return "dice can't explode here. Roll again yourself."
        return _out_of_place(text)


def _why_operand_is_wrong(text: str) -> str:
    if text.casefold() == "df":
        return "a die's faces run from 1. Four Fate dice come to the same as 4d3 - 8."
    if text.casefold().startswith("d") and text[1:2].isdecimal():
        return "to keep or reroll some dice, give the roll keep_best, keep_worst or reroll."
    return f"something such as + or * is missing before {quoted(text)}."


def _out_of_place(text: str) -> str:
    return f"{quoted(text)} is out of place in the formula. {_SLIPS.get(text, '')}".rstrip()
