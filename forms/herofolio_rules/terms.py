"""Arithmetic that words itself: each operation gives the number and its explanation together.

half(mind + spirit).rounded("up")    # 2, "half of Mind 1 + Spirit 3, rounded up"
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction

from herofolio_rules.wording import listed, numeral

_ROUNDINGS: dict[str, tuple[Callable[[Fraction | int], int], str]] = {
    "up": (math.ceil, "up"),
    "down": (math.floor, "down"),
    "nearest": (lambda amount: math.floor(amount + Fraction(1, 2)), "to the nearest"),
}


class _Binds(IntEnum):
    """How tightly a term's words hold together, which decides where brackets are needed."""

    PHRASE = 0
    SUM = 1
    PRODUCT = 2
    ATOM = 3


# Never changed, but not frozen: that triples the cost of making one, hundreds of times a keystroke.
@dataclass(slots=True, unsafe_hash=True)
class Term:
    amount: Fraction | int
    text: str
    binds: _Binds = _Binds.ATOM
    # The words for what is taken away, where this term reads best after a minus sign.
    taken: str | None = None

    def __int__(self) -> int:
        if self.amount.denominator != 1:
            raise ValueError(f"{self.text} needs rounding")
        return self.amount.numerator

    def __add__(self, other: "Term | int") -> "Term":
        return total([self, _term(other)])

    def __sub__(self, other: "Term | int") -> "Term":
        return self + -_term(other)

    def __neg__(self) -> "Term":
        taken = self._within(_Binds.PRODUCT)
        return Term(-self.amount, f"−{taken}", _Binds.SUM, taken)

    def __mul__(self, other: "Term | int") -> "Term":
        factor = _term(other)
        text = f"{self._within(_Binds.PRODUCT)} × {factor._within(_Binds.ATOM)}"
        return Term(self.amount * factor.amount, text, _Binds.PRODUCT)

    def __truediv__(self, divisor: int) -> "Term":
        text = f"{self._within(_Binds.PRODUCT)} ÷ {divisor}"
        return Term(Fraction(self.amount, divisor), text, _Binds.PRODUCT)

    def rounded(self, way: str) -> "Term":
        """Round `up`, `down` or to the `nearest`, where halves go up."""
        rounding, words = _ROUNDINGS[way]
        return Term(rounding(self.amount), f"{self.text}, rounded {words}", _Binds.PHRASE)

    def at_least(self, floor: "Term | int") -> "Term":
        """The floor is mentioned only when it decides the number."""
        return self._limited("least", _term(floor), self.amount < _term(floor).amount)

    def at_most(self, cap: "Term | int") -> "Term":
        return self._limited("most", _term(cap), self.amount > _term(cap).amount)

    def _limited(self, word: str, limit: "Term", reached: bool) -> "Term":
        if not reached:
            return self
        text = f"{self.text}, but at {word} {limit._within(_Binds.SUM)}"
        return Term(limit.amount, text, _Binds.PHRASE)

    def _within(self, binds: _Binds) -> str:
        return self.text if self.binds >= binds else f"({self.text})"


def _term(value: Term | int) -> Term:
    return value if isinstance(value, Term) else plain(value)


def plain(amount: int, words: str = "") -> Term:
    """A number, then what it is for: "3", "2 for troll blood", "5 at creation"."""
    taken = f"{-amount} {words}".rstrip() if amount < 0 else None
    return Term(amount, f"{numeral(amount)} {words}".rstrip(), taken=taken)


def named(label: str, amount: int) -> Term:
    """A name, then its number: "Mind 1"."""
    return Term(amount, f"{label} {numeral(amount)}")


def total(terms: Iterable[Term]) -> Term:
    first, *others = [*terms] or [plain(0)]
    if not others:
        return first
    words = [first._within(_Binds.SUM)]
    words += [f"− {t.taken}" if t.taken else f"+ {t._within(_Binds.SUM)}" for t in others]
    return Term(sum((t.amount for t in others), first.amount), " ".join(words), _Binds.SUM)


def half(term: Term) -> Term:
    return Term(Fraction(term.amount, 2), f"half of {term._within(_Binds.SUM)}", _Binds.PHRASE)


def highest(*terms: Term) -> Term:
    return _pick("higher" if len(terms) == 2 else "highest", max(t.amount for t in terms), terms)


def lowest(*terms: Term) -> Term:
    return _pick("lower" if len(terms) == 2 else "lowest", min(t.amount for t in terms), terms)


def _pick(word: str, amount: Fraction | int, terms: tuple[Term, ...]) -> Term:
    among = listed([t._within(_Binds.ATOM) for t in terms])
    return Term(amount, f"the {word} of {among}", _Binds.PHRASE)
