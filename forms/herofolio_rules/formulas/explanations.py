"""Why a formula gives its number: "half of Mind 1 + Spirit 3, rounded up".

An explanation follows only the branches that this character takes.
"""

from herofolio_rules.formulas import tree
from herofolio_rules.formulas.calculator import Calculator, Definition
from herofolio_rules.formulas.terms import Binding, Term, named, plain, total
from herofolio_rules.formulas.tree import Formula, Rounding
from herofolio_rules.text.wording import listed, quoted, tidy


class Explainer:
    def __init__(self, calculator: Calculator) -> None:
        self._calculator = calculator

    def terms_of(self, definition: Definition) -> tuple[Term, ...]:
        """A value's own formula, and then each bonus that isn't 0."""
        base = self.explain(definition.base)
        if base.amount.denominator != 1:
            base = _rounded(base, Rounding.DOWN)
        return (base, *self._parts(tree.Sum(definition.bonuses), ""))

    def explain(self, formula: Formula, row: str = "") -> Term:
        match formula:
            case tree.ValueOf(key, label):
                return named(label or self._calculator.label(key), self._calculator.number(key))
            case tree.Sum() | tree.SumOver() | tree.Bonus():
                return total(self._parts(formula, row))
            case tree.Branching():
                return self.explain(*formula.branch(self._calculator, row))
            case tree.Worded():
                return self._worded(formula, row)
            case tree.Rounded(inner, rounding):
                return _rounded(self.explain(inner, row), rounding)
            case tree.AtLeast(inner, least):
                return self.explain(inner, row).at_least(self.explain(least, row))
            case tree.AtMost(inner, most):
                return self.explain(inner, row).at_most(self.explain(most, row))
        return self._arithmetic(formula, row)

    def _arithmetic(self, formula: Formula, row: str) -> Term:
        amount = formula.amount(self._calculator, row)
        match formula:
            case tree.Negative(inner):
                words = self.explain(inner, row).within(Binding.PRODUCT)
                return Term(amount, f"−{words}", Binding.SUM, subtracted=words)
            case tree.Product(left, right):
                return Term(amount, self._joined(left, "×", right, row), Binding.PRODUCT)
            case tree.Quotient(dividend, divisor):
                return Term(amount, self._joined(dividend, "÷", divisor, row), Binding.PRODUCT)
            case tree.Half(inner):
                words = self.explain(inner, row).within(Binding.SUM)
                return Term(amount, f"half of {words}", Binding.PHRASE)
            case tree.Highest(among) | tree.Lowest(among):
                words = listed([self.explain(each, row).within(Binding.WORD) for each in among])
                return Term(amount, f"the {superlative(formula)} of {words}", Binding.PHRASE)
        # What remains is a whole number with no working to show, such as a stored one.
        return plain(int(amount))

    def _joined(self, left: Formula, sign: str, right: Formula, row: str) -> str:
        first = self.explain(left, row).within(Binding.PRODUCT)
        return f"{first} {sign} {self.explain(right, row).within(Binding.WORD)}"

    def _worded(self, formula: tree.Worded, row: str) -> Term:
        amount = formula.amount(self._calculator, row)
        # A fraction can't stand without its working.
        whole = amount.denominator == 1
        match formula:
            case tree.DescribedByRow() if whole:
                return plain(int(amount), f"{formula.words} {self._row_name(formula, row)}")
            case tree.Described() if whole:
                return plain(int(amount), formula.words)
            case tree.Named() if whole:
                return named(formula.name, int(amount))
            case tree.Remarked():
                words = self.explain(formula.formula, row).within(Binding.WORD)
                return Term(amount, f"{words} {formula.remark}")
        return self.explain(formula.formula, row)

    def _row_name(self, formula: tree.DescribedByRow, row: str) -> str:
        name = str(self._calculator.stored(f"{row}.name"))
        if formula.in_quotes:
            return quoted(name, formula.unnamed)
        return tidy(name) or formula.unnamed

    def _parts(self, formula: Formula, row: str) -> list[Term]:
        """The terms that `formula` adds up, however its sums are nested."""
        match formula:
            case tree.Sum(parts):
                return [term for part in parts for term in self._parts(part, row)]
            case tree.SumOver():
                rows = formula.rows(self._calculator, row)
                return [term for each in rows for term in self._parts(formula.formula, each)]
            case tree.Bonus(inner):
                return [term for term in self._parts(inner, row) if term.amount]
            case tree.Branching():
                return self._parts(*formula.branch(self._calculator, row))
        return [self.explain(formula, row)]


def superlative(formula: tree.Highest | tree.Lowest) -> str:
    """The word for the one that is picked: "higher" of two, and "highest" of more."""
    stem = "high" if isinstance(formula, tree.Highest) else "low"
    return f"{stem}er" if len(formula.among) == 2 else f"{stem}est"


def _rounded(term: Term, rounding: Rounding) -> Term:
    return Term(rounding.of(term.amount), f"{term.text}, rounded {rounding.value}", Binding.PHRASE)
