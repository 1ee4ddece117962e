"""Why a formula gives its number: "half of Mind 1 + Spirit 3, rounded up".

An explanation follows only the branches that this character takes.
"""

from herofolio_rules.formulas import conditions, tree
from herofolio_rules.formulas.calculator import Calculator, Definition
from herofolio_rules.formulas.terms import Binding, Term, named, plain, total
from herofolio_rules.formulas.tree import Formula, Rounding
from herofolio_rules.text.wording import listed, quoted, tidy

_WITHOUT_WORKING = (
    tree.Number,
    tree.Stored,
    tree.ValueOf,
    tree.RowValue,
    tree.Result,
    tree.Named,
    tree.ExtremeOver,
    conditions.OnlyIf,
)


class Explainer:
    def __init__(self, calculator: Calculator) -> None:
        self._calculator = calculator

    def terms_of(self, definition: Definition) -> tuple[Term, ...]:
        """A value's own formula, and then each bonus that isn't 0."""
        if definition.when and not definition.when.amount(self._calculator):
            return (plain(definition.unused.amount(self._calculator), "while not in use"),)
        base = self.explain(definition.base)
        if base.amount.denominator != 1 and not definition.decimals:
            base = _rounded(base, Rounding.DOWN)
        return (base, *self._parts(tree.Sum(definition.bonuses), ""))

    def explain(self, formula: Formula, row: str = "") -> Term:
        match formula:
            case tree.ValueOf(key, label):
                return named(label or self._calculator.label(key), self._calculator.amount(key))
            case tree.RowValue(key):
                return named(self._calculator.label(key), self._calculator.amount(key, row))
            case tree.Sum() | tree.SumOver() | tree.Bonus():
                return total(self._parts(formula, row))
            case conditions.Conditional(test):
                taken = self.explain(*formula.branch(self._calculator, row))
                words = f"{taken.within(Binding.WORD)} (as {self._statement(test, row)})"
                return Term(taken.amount, words)
            case tree.Branching():
                return self.explain(*formula.branch(self._calculator, row))
            case tree.Result():
                return self._result(formula, row)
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
            case tree.Absolute(inner):
                words = self.explain(inner, row).within(Binding.SUM)
                return Term(amount, f"the size of {words}", Binding.PHRASE)
            case tree.Lookup(inner, _, name) if name:
                return plain(amount, f"(by {name} at {self.explain(inner, row).text})")
            case conditions.Condition():
                return plain(amount, f"(as {self._statement(formula, row)})")
        # What remains is a number with no working to show, such as a stored one.
        return plain(amount)

    def _result(self, result: tree.Result, row: str) -> Term:
        exact = self.explain(result.formula, row)
        if tree.is_too_large(exact.amount):
            return plain(0, "in place of a number that is too large")
        cut = tree.cut_to(exact.amount, result.decimals)
        if cut == exact.amount:
            return exact
        return Term(cut, f"{exact.text}, rounded down", Binding.PHRASE)

    def _statement(self, test: Formula, row: str) -> str:
        """What is so, whether `test` holds or not: "Burden 3 ≤ Brawn 2 × 2"."""
        holds = bool(test.amount(self._calculator, row))
        match test:
            case conditions.Compare(left, relation, right):
                first, second = (self.explain(x, row).within(Binding.SUM) for x in (left, right))
                return f"{first} {relation if holds else relation.opposite} {second}"
            case conditions.Picked(_, option, label):
                return f"{option} is picked for {label}" if holds else f"{option} isn't picked"
            case conditions.Not(inner):
                return self._statement(inner, row)
            case conditions.AllOf(tests) | conditions.AnyOf(tests):
                deciding = [x for x in tests if bool(x.amount(self._calculator, row)) == holds]
                return " and ".join([self._statement(each, row) for each in deciding])
        return self.explain(test, row).text

    def _joined(self, left: Formula, sign: str, right: Formula, row: str) -> str:
        first = self.explain(left, row).within(Binding.PRODUCT)
        return f"{first} {sign} {self.explain(right, row).within(Binding.WORD)}"

    def _worded(self, formula: tree.Worded, row: str) -> Term:
        amount = formula.amount(self._calculator, row)
        # A fraction can't stand without its working, unless it is a decimal that has none.
        alone = amount.denominator == 1 or isinstance(formula.formula, _WITHOUT_WORKING)
        match formula:
            case tree.DescribedByRow() if alone:
                words = f"{formula.words} {self._row_name(formula, row)}"
                return plain(amount, f"{words}{self._rounding_in(formula.formula, row)}")
            case tree.Described() if alone:
                words = f"{formula.words}{self._rounding_in(formula.formula, row)}"
                return plain(amount, words)
            case tree.Named() if alone:
                return named(formula.name, amount)
            case tree.Itemised():
                parts = self._items(formula, row)
                return total(parts) if parts else named(formula.name, 0)
            case tree.Remarked():
                words = self.explain(formula.formula, row).within(Binding.WORD)
                return Term(amount, f"{words} {formula.remark}")
        return self.explain(formula.formula, row)

    def _rounding_in(self, formula: Formula, row: str) -> str:
        """The remark for an addition that had to be rounded, whose working isn't shown."""
        if not isinstance(formula, tree.Result):
            return ""
        exact = formula.formula.amount(self._calculator, row)
        return "" if exact == tree.cut_to(exact, formula.decimals) else " (rounded down)"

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
            case tree.Itemised() if items := self._items(formula, row):
                return items
            case tree.Result(inner) if self._is_unchanged(formula, row):
                return self._parts(inner, row)
            case tree.Branching() if not isinstance(formula, conditions.Conditional):
                return self._parts(*formula.branch(self._calculator, row))
        return [self.explain(formula, row)]

    def _items(self, itemised: tree.Itemised, row: str) -> list[Term]:
        """The parts that aren't 0. The sum may be a value of its own, to be worked out once."""
        whole = itemised.formula
        if isinstance(whole, tree.ValueOf | tree.RowValue):
            whole = self._calculator.definitions[whole.key].formula
        return [term for term in self._parts(whole, row) if term.amount]

    def _is_unchanged(self, result: tree.Result, row: str) -> bool:
        return result.amount(self._calculator, row) == result.formula.amount(self._calculator, row)


def superlative(formula: tree.Highest | tree.Lowest) -> str:
    """The word for the one that is picked: "higher" of two, and "highest" of more."""
    stem = "high" if isinstance(formula, tree.Highest) else "low"
    return f"{stem}er" if len(formula.among) == 2 else f"{stem}est"


def _rounded(term: Term, rounding: Rounding) -> Term:
    return Term(rounding.of(term.amount), f"{term.text}, rounded {rounding.value}", Binding.PHRASE)
