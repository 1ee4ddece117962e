"""A number together with the words that explain it, such as "Mind 1 + 2 for troll blood".

An explanation is made of terms, and so is the sum that a roll of the dice shows.
"""

from collections.abc import Iterable
from enum import IntEnum

from herofolio_rules.formulas.tree import Amount
from herofolio_rules.records import record
from herofolio_rules.text.wording import numeral


class Binding(IntEnum):
    """How tightly some words hold together, which decides where brackets are needed."""

    PHRASE = 0
    SUM = 1
    PRODUCT = 2
    WORD = 3


def bracketed(text: str, binding: Binding, needed: Binding) -> str:
    """`text`, in brackets if it holds together less tightly than its place needs."""
    return text if binding >= needed else f"({text})"


@record
class Term:
    amount: Amount
    text: str
    binding: Binding = Binding.WORD
    # The words for what is taken away, where this term reads best after a minus sign.
    subtracted: str | None = None

    def __int__(self) -> int:
        if self.amount.denominator != 1:
            raise ValueError(f"{self.text} needs rounding")
        return self.amount.numerator

    def __add__(self, other: "Term") -> "Term":
        return total([self, other])

    def at_least(self, least: "Term | int") -> "Term":
        """Raise the term to `least`, which is mentioned only when it decides the number."""
        limit = plain(least) if isinstance(least, int) else least
        return self._limited("least", limit) if self.amount < limit.amount else self

    def at_most(self, most: "Term") -> "Term":
        """Lower the term to `most`, which is mentioned only when it decides the number."""
        return self._limited("most", most) if self.amount > most.amount else self

    def within(self, needed: Binding) -> str:
        """The term's words, as part of a sum, of a product, or of something tighter still."""
        return bracketed(self.text, self.binding, needed)

    def _limited(self, word: str, limit: "Term") -> "Term":
        text = f"{self.text}, but at {word} {limit.within(Binding.SUM)}"
        return Term(limit.amount, text, Binding.PHRASE)


def plain(amount: Amount, words: str = "") -> Term:
    """A number, then what it is for: "3", "2 for troll blood", "5 at creation"."""
    subtracted = f"{numeral(-amount)} {words}".rstrip() if amount < 0 else None
    return Term(amount, f"{numeral(amount)} {words}".rstrip(), subtracted=subtracted)


def named(label: str, amount: Amount) -> Term:
    """A name, then its number: "Mind 1"."""
    return Term(amount, f"{label} {numeral(amount)}")


def total(terms: Iterable[Term]) -> Term:
    """The terms added up: "Agility 2 + 1 for Leather − 1 for Armorcraft"."""
    first, *others = list(terms) or [plain(0)]
    if not others:
        return first
    words = [first.within(Binding.SUM)]
    for term in others:
        words.append(f"− {term.subtracted}" if term.subtracted else f"+ {term.within(Binding.SUM)}")
    amount = sum((term.amount for term in others), first.amount)
    return Term(amount, " ".join(words), Binding.SUM)
