"""A formula as a sheet prints it for a pencil, with names and no numbers: "Stamina × 2"."""

from fractions import Fraction
from typing import NamedTuple

from herofolio_rules.formulas import conditions, tree
from herofolio_rules.formulas.calculator import Calculator
from herofolio_rules.formulas.explanations import superlative
from herofolio_rules.formulas.terms import Binding, bracketed
from herofolio_rules.formulas.tree import Formula
from herofolio_rules.text.wording import listed, numeral


class _Words(NamedTuple):
    text: str
    binding: Binding = Binding.WORD


class Captioner:
    """Where a formula branches, the caption follows the branch that this character takes."""

    def __init__(self, calculator: Calculator, *, rounding: bool = True, limits: bool = True):
        """A caption with little room can leave out how the result is rounded, and its limits."""
        self._calculator, self._rounding, self._limits = calculator, rounding, limits

    def caption(self, formula: Formula) -> str:
        return self._words(formula, "").text

    def condition(self, test: Formula) -> str:
        """A test in words, as it would follow "if"."""
        return self._test(test, "")

    def share(self, formula: Formula) -> str:
        """A formula that is a part of one value, as "25%". Any other gets its whole caption."""
        share = self._share(formula)
        if share is None or (share * 100).denominator != 1:
            return self.caption(formula)
        return f"{share * 100}%"

    def _share(self, formula: Formula) -> Fraction | None:
        match formula:
            case tree.ValueOf():
                return Fraction(1)
            case tree.Rounded(inner):
                return self._share(inner)
            case tree.Branching():
                return self._share(formula.branch(self._calculator, "")[0])
            case tree.Product(inner, tree.Number(factor)) if share := self._share(inner):
                return share * factor
            case tree.Quotient(inner, tree.Number(divisor)) if divisor:
                share = self._share(inner)
                return share / divisor if share else None
        return None

    def _words(self, formula: Formula, row: str) -> _Words:
        match formula:
            case tree.ValueOf(key, label):
                return _Words(label or self._calculator.label(key))
            case tree.RowValue(key):
                return _Words(self._calculator.label(key))
            case tree.Named(_, name) | tree.Captioned(_, name) | tree.Bonus(_, name) if name:
                return _Words(name)
            case tree.Itemised(_, name):
                return _Words(name)
            case tree.Described(tree.Number(number), words):
                return _Words(f"{numeral(number)} {words}")
            case tree.Stored(path):
                return _Words(_spoken(path).title())
            case tree.Worded(inner):
                return self._words(inner, row)
            case tree.ByChoice(path) if formula.otherwise is None and _numbers_of(formula):
                numbers = listed(_numbers_of(formula), "or")
                return _Words(f"{numbers}, by {_spoken(path)}", Binding.PHRASE)
            case conditions.OnlyIf(_, then):
                return self._words(then, row)
            case conditions.Conditional(test, then, otherwise):
                words = f"{self._within(then, Binding.SUM, row)} if {self._test(test, row)}"
                return _Words(f"{words}, else {self._words(otherwise, row).text}", Binding.PHRASE)
            case conditions.Condition():
                return _Words(f"1 if {self._test(formula, row)}", Binding.PHRASE)
            case tree.Branching():
                return self._words(*formula.branch(self._calculator, row))
            case tree.Result(inner, _, may_round):
                return self._qualified(inner, "round down", may_round and self._rounding, row)
            case tree.Rounded(inner, rounding):
                return self._qualified(inner, f"round {rounding.value}", self._rounding, row)
            case tree.AtLeast(inner, least):
                words = f"at least {self._within(least, Binding.SUM, row)}"
                return self._qualified(inner, words, self._limits, row)
            case tree.AtMost(inner, most):
                words = f"up to {self._within(most, Binding.SUM, row)}"
                return self._qualified(inner, words, self._limits, row)
        return self._arithmetic(formula, row)

    def _arithmetic(self, formula: Formula, row: str) -> _Words:
        match formula:
            case tree.Sum(parts):
                return self._sum(parts, row)
            case tree.Negative(inner):
                return _Words(f"−{self._within(inner, Binding.PRODUCT, row)}", Binding.SUM)
            case tree.Product(left, right):
                return self._joined(left, "×", right, row)
            case tree.Quotient(dividend, divisor):
                return self._joined(dividend, "÷", divisor, row)
            case tree.Half(inner):
                return _Words(f"½ {self._within(inner, Binding.WORD, row)}", Binding.PRODUCT)
            case tree.Highest(among) | tree.Lowest(among):
                names = listed([self._within(each, Binding.WORD, row) for each in among])
                return _Words(f"the {superlative(formula)} of {names}", Binding.PHRASE)
            case tree.Absolute(inner):
                words = self._within(inner, Binding.SUM, row)
                return _Words(f"the size of {words}", Binding.PHRASE)
            case tree.Lookup(inner, _, name) if name:
                return _Words(f"{name} for {self._within(inner, Binding.WORD, row)}")
        # What remains has no name, so its number has to stand for it.
        return _Words(numeral(formula.amount(self._calculator, row)))

    def _test(self, test: Formula, row: str) -> str:
        """A test as it follows "if": "Burden > Brawn × 2"."""
        match test:
            case conditions.Compare(left, relation, right):
                first, second = (self._within(each, Binding.SUM, row) for each in (left, right))
                return f"{first} {relation} {second}"
            case conditions.Picked(_, option):
                return option
            case conditions.Not(inner):
                return f"not {self._part_of_test(inner, row)}"
            case conditions.AllOf(tests):
                return " and ".join([self._part_of_test(each, row) for each in tests])
            case conditions.AnyOf(tests):
                return " or ".join([self._part_of_test(each, row) for each in tests])
        return self._within(test, Binding.SUM, row)

    def _part_of_test(self, test: Formula, row: str) -> str:
        words = self._test(test, row)
        return f"({words})" if isinstance(test, conditions.AllOf | conditions.AnyOf) else words

    def _sum(self, parts: tuple[Formula, ...], row: str) -> _Words:
        shown = [part for part in parts if not isinstance(part, tree.Bonus) or part.caption]
        first, *others = shown or [tree.ZERO]
        if not others:
            return self._words(first, row)
        words = [self._within(first, Binding.SUM, row)]
        for part in others:
            if isinstance(part, tree.Negative):
                words.append(f"− {self._within(part.formula, Binding.PRODUCT, row)}")
            else:
                words.append(f"+ {self._within(part, Binding.SUM, row)}")
        return _Words(" ".join(words), Binding.SUM)

    def _joined(self, left: Formula, sign: str, right: Formula, row: str) -> _Words:
        first = self._within(left, Binding.PRODUCT, row)
        return _Words(f"{first} {sign} {self._within(right, Binding.WORD, row)}", Binding.PRODUCT)

    def _qualified(self, inner: Formula, words: str, wanted: bool, row: str) -> _Words:
        start = self._words(inner, row)
        return _Words(f"{start.text}, {words}", Binding.PHRASE) if wanted else start

    def _within(self, formula: Formula, needed: Binding, row: str) -> str:
        return bracketed(*self._words(formula, row), needed)


def _spoken(path: str) -> str:
    """The last key of a path, as words."""
    return path.rpartition(".")[2].replace("_", " ")


def _numbers_of(choice: tree.ByChoice) -> list[str]:
    """Each option's number, if the options are all plain numbers. Otherwise nothing."""
    numbers = []
    for formula in choice.options.values():
        while isinstance(formula, tree.Worded):
            formula = formula.formula
        if not isinstance(formula, tree.Number):
            return []
        numbers.append(numeral(formula.number))
    return numbers
