"""A formula as JavaScript, which works it out again from what is typed on a sheet.

A script holds only numbers, the functions of `exact.js`, and what its `Inputs` give it.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from herofolio_rules.formulas import conditions, tree
from herofolio_rules.formulas.calculator import Calculator, InARow
from herofolio_rules.formulas.tree import Amount, Formula, full_path

# Defines `Exact`, which every script needs.
LIBRARY = Path(__file__).with_name("exact.js")
UNKNOWN = "null"
_LARGEST = 2**53
# The signs that `left - right` may have, for each relation to hold.
_SIGNS = {
    conditions.Relation.EQUAL: "[0]",
    conditions.Relation.UNEQUAL: "[-1,1]",
    conditions.Relation.BELOW: "[-1]",
    conditions.Relation.AT_MOST: "[-1,0]",
    conditions.Relation.ABOVE: "[1]",
    conditions.Relation.AT_LEAST: "[0,1]",
}


class Inputs(Protocol):
    """What a sheet lets the player change. Each answer is JavaScript for one exact number."""

    def value(self, key: str) -> str | None:
        """The box that shows the value `key`, if there is one."""

    def stored(self, path: str) -> str | None:
        """The box that stands for the number or tick at `path`, if there is one."""

    def options(self, path: str) -> Sequence[tuple[str, str]]:
        """Each option of the choice at `path` and whether it is ticked. The first tick counts."""

    def typed(self, path: str, option: str) -> str | None:
        """Whether `option` is written in the box for the choice at `path`, if there is one."""

    def spare_rows(self, path: str) -> Sequence[tuple[str, str]]:
        """The path of each empty row of the list at `path`, and whether it has been written in."""


def literal(amount: Amount) -> str:
    """A number as `exact.js` holds it."""
    if max(abs(amount.numerator), amount.denominator) >= _LARGEST:
        return UNKNOWN
    return f"[{amount.numerator},{amount.denominator}]"


class ScriptWriter:
    """Writes one script. Whatever the sheet has no box for becomes a plain number."""

    def __init__(self, calculator: Calculator, inputs: Inputs) -> None:
        self._calculator, self._inputs = calculator, inputs
        # Values that the sheet doesn't show: each one's variable, and whether it reads a box.
        self._variables: dict[str | InARow, tuple[str, bool]] = {}
        self._statements: list[str] = []
        self._boxes_read = 0
        self._is_personal = False

    def script(self, formula: Formula, decimals: int = 0) -> str | None:
        """An expression for the text of the formula's box.

        None where the sheet can neither change the number nor know it for every character.
        """
        try:
            result = self._write(formula, "")
        except RecursionError:  # It hangs on a very long chain of values that have no boxes.
            return None
        if self._is_personal and not self._boxes_read:
            return None
        text = f"Exact.decimal({result},{10**decimals})" if decimals else f"Exact.text({result})"
        body = " ".join([*self._statements, f"return {text};"])
        return f"(function () {{ {body} }})()"

    def _write(self, formula: Formula, row: str) -> str:
        read_before = self._boxes_read
        code = self._code(formula, row)
        if self._boxes_read > read_before:
            return code
        return literal(formula.amount(self._calculator, row))

    def _code(self, formula: Formula, row: str) -> str:
        match formula:
            case tree.Number(number):
                return literal(number)
            case tree.Fact(number):
                self._is_personal = True
                return literal(number)
            case tree.Stored(path):
                return self._stored(formula, full_path(path, row), row)
            case tree.ValueOf(key):
                return self._value(key)
            case tree.RowValue(key):
                return self._value(self._calculator.key_in_row(key, row))
            case tree.Worded(inner):
                return self._write(inner, row)
            case tree.InRow(own_row, inner):
                return self._write(inner, own_row)
            case tree.If(test, then, otherwise):
                return self._call("when", row, test, then, otherwise)
            case tree.ByChoice():
                return self._by_choice(formula, row)
            case tree.FirstRow():
                return self._first_row(formula, row)
            case tree.SumOver():
                return self._sum_over(formula, row)
            case tree.ExtremeOver():
                return self._extreme_over(formula)
            case conditions.Condition():
                return self._condition(formula, row)
        return self._arithmetic(formula, row)

    def _arithmetic(self, formula: Formula, row: str) -> str:
        match formula:
            case tree.Sum(parts):
                return self._call_on_list("sum", row, *parts)
            case tree.Negative(inner):
                return self._call("negative", row, inner)
            case tree.Product(left, right):
                return self._call("product", row, left, right)
            case tree.Quotient(dividend, divisor):
                return self._call("quotient", row, dividend, divisor)
            case tree.Half(inner):
                return self._call("quotient", row, inner, tree.Number(2))
            case tree.Rounded(inner, rounding):
                return self._call(rounding.name.lower(), row, inner)
            case tree.AtLeast(inner, least):
                return self._call_on_list("highest", row, inner, least)
            case tree.AtMost(inner, most):
                return self._call_on_list("lowest", row, inner, most)
            case tree.Highest(among):
                return self._call_on_list("highest", row, *among)
            case tree.Lowest(among):
                return self._call_on_list("lowest", row, *among)
            case tree.Above(left, right):
                return self._call("above", row, left, right)
            case tree.Lookup(inner, table):
                pairs = _array([f"[{literal(start)},{literal(result)}]" for start, result in table])
                return f"Exact.lookup({self._write(inner, row)},{pairs})"
            case tree.Absolute(inner):
                return self._call("absolute", row, inner)
            case tree.Result(inner, decimals):
                return f"Exact.result({self._write(inner, row)},{10**decimals})"
        raise TypeError(f"{type(formula).__name__} has no script")

    def _condition(self, test: conditions.Condition, row: str) -> str:
        match test:
            case conditions.Compare(left, relation, right):
                sides = f"{self._write(left, row)},{self._write(right, row)}"
                return f"Exact.compare({sides},{_SIGNS[relation]})"
            case conditions.Not(inner):
                return self._call("when", row, inner, tree.ZERO, tree.Number(1))
            case conditions.AllOf(tests):
                return self._call_on_list("all", row, *tests)
            case conditions.AnyOf(tests):
                return self._call_on_list("any", row, *tests)
            case conditions.Picked():
                provided = [self._write(each, row) for each in test.provided]
                return f"Exact.all({_array([self._picked(test, row), *provided])})"
        raise TypeError(f"{type(test).__name__} has no script")

    def _picked(self, picked: conditions.Picked, row: str) -> str:
        path = full_path(picked.path, row)
        if typed := self._inputs.typed(path, picked.option):
            self._boxes_read += 1
            return typed
        options = self._inputs.options(path)
        if not options:
            self._is_personal = True
            return literal(int(picked.is_stored(self._calculator, row)))
        self._boxes_read += 1
        if isinstance(self._calculator.stored(path), tuple):
            return dict(options).get(picked.option, literal(0))
        pairs = []
        for option, ticked in options:
            pairs += [ticked, literal(int(option == picked.option))]
        return f"Exact.first({_array(pairs)},{literal(0)})"

    def _call(self, function: str, row: str, *arguments: Formula) -> str:
        return f"Exact.{function}({','.join(self._write(each, row) for each in arguments)})"

    def _call_on_list(self, function: str, row: str, *items: Formula) -> str:
        return f"Exact.{function}({_array([self._write(each, row) for each in items])})"

    def _stored(self, formula: Formula, path: str, row: str) -> str:
        if box := self._inputs.stored(path):
            self._boxes_read += 1
            return box
        self._is_personal = True
        return literal(formula.amount(self._calculator, row))

    def _value(self, wanted: str | InARow) -> str:
        key, row = (wanted, "") if isinstance(wanted, str) else wanted
        if not row and (box := self._inputs.value(key)):
            self._boxes_read += 1
            return box
        if wanted not in self._variables:
            read_before, definition = self._boxes_read, self._calculator.definitions[key]
            code = self._write(definition.formula, row)
            if definition.decimals == 0:
                code = f"Exact.down({code})"
            name = f"value{len(self._variables)}"
            self._statements.append(f"var {name} = {code};")
            self._variables[wanted] = name, self._boxes_read > read_before
        name, reads_boxes = self._variables[wanted]
        self._boxes_read += int(reads_boxes)
        return name

    def _by_choice(self, choice: tree.ByChoice, row: str) -> str:
        options = self._inputs.options(full_path(choice.path, row))
        if not options:
            self._is_personal = True
            return self._write(*choice.branch(self._calculator, row))
        self._boxes_read += 1
        pairs = []
        for option, ticked in options:
            branch = choice.options.get(option, choice.otherwise or tree.ZERO)
            pairs += [ticked, self._write(branch, row)]
        if choice.otherwise is None:
            return f"Exact.first({_array(pairs)},{UNKNOWN})"
        # With no box ticked, the choice stays what it is.
        unticked = self._write(*choice.branch(self._calculator, row))
        return f"Exact.first({_array(pairs)},{unticked})"

    def _first_row(self, first: tree.FirstRow, row: str) -> str:
        pairs = []
        for each, written_in in self._rows(full_path(first.path, row)):
            test = _if_written_in(written_in, self._write(first.test, each))
            pairs += [test, self._write(first.formula, each)]
        return f"Exact.first({_array(pairs)},{self._write(first.otherwise, row)})"

    def _sum_over(self, total: tree.SumOver, row: str) -> str:
        parts = [
            _if_written_in(written_in, self._write(total.formula, each))
            for each, written_in in self._rows(full_path(total.path, row))
            if each not in total.besides
        ]
        return f"Exact.sum({_array([part for part in parts if part != literal(0)])})"

    def _extreme_over(self, extreme: tree.ExtremeOver) -> str:
        pairs = []
        for each, written_in in self._rows(extreme.path):
            pairs += [written_in or literal(1), self._write(extreme.formula, each)]
        return f"Exact.{'highest' if extreme.highest else 'lowest'}(Exact.only({_array(pairs)}))"

    def _rows(self, path: str) -> list[tuple[str, str | None]]:
        """The character's own rows, and then the sheet's spare ones with their tests."""
        self._is_personal = True
        spare = self._inputs.spare_rows(path)
        self._boxes_read += len(spare)
        return [*((each, None) for each in tree.rows_of(self._calculator, path)), *spare]


def _if_written_in(written_in: str | None, code: str) -> str:
    """A spare row counts only once something is written in it."""
    if written_in is None or code == literal(0):
        return code
    return f"Exact.when({written_in},{code},{literal(0)})"


def _array(items: Sequence[str]) -> str:
    return f"[{','.join(items)}]"
