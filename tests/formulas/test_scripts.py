"""A formula's script gives the formula's number, in a real JavaScript engine."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtQml import QJSEngine

from herofolio_rules.formulas import tree
from herofolio_rules.formulas.calculator import Calculator, Definition
from herofolio_rules.formulas.scripts import LIBRARY, ScriptWriter, literal
from herofolio_rules.formulas.tree import Number, Stored, ValueOf

COLOURS = ("red", "green", "blue")
NUMBERS = st.integers(-9, 49)


@pytest.fixture(scope="module")
def run(qapp):
    engine = QJSEngine()
    engine.evaluate(LIBRARY.read_text("utf-8"))

    def run(script):
        result = engine.evaluate(script)
        assert not result.isError(), result.toString()
        return result.toString()

    return run


class Boxes:
    """A sheet on which `typed` has been written. Its list has one spare row, `rows.+0`."""

    def __init__(self, typed, spare_is_written_in=False):
        self.typed, self.spare_is_written_in = typed, spare_is_written_in

    def value(self, key):
        return None

    def stored(self, path):
        return literal(self.typed[path]) if path in self.typed else None

    def options(self, path):
        return [(colour, literal(int(self.typed[path] == colour))) for colour in COLOURS]

    def typed(self, path, option):
        return None

    def spare_rows(self, path):
        return [("rows.+0", literal(int(self.spare_is_written_in)))]


def formulas(leaves):
    def branches(parts):
        several = st.lists(parts, min_size=1, max_size=3).map(tuple)
        tables = st.dictionaries(NUMBERS, NUMBERS, min_size=1).map(
            lambda d: tuple(sorted(d.items()))
        )
        options = st.dictionaries(st.sampled_from(COLOURS), parts)
        return st.one_of(
            *(st.builds(node, several) for node in (tree.Sum, tree.Highest, tree.Lowest)),
            *(st.builds(node, parts) for node in (tree.Negative, tree.Half, tree.Bonus)),
            *(
                st.builds(node, parts, parts)
                for node in (tree.Product, tree.Quotient, tree.AtLeast, tree.AtMost, tree.Above)
            ),
            st.builds(tree.Rounded, parts, st.sampled_from(tree.Rounding)),
            st.builds(tree.If, parts, parts, parts),
            st.builds(tree.Lookup, parts, tables),
            st.builds(tree.ByChoice, st.just("colour"), options, st.none() | parts),
        )

    return st.recursive(leaves, branches, max_leaves=6)


SIMPLE = NUMBERS.map(Number) | NUMBERS.map(tree.Fact) | st.sampled_from("ab").map(Stored)
IN_A_ROW = formulas(SIMPLE | st.just(Stored(".load")))
OVER_ROWS = st.one_of(
    st.builds(tree.SumOver, st.just("rows"), IN_A_ROW),
    st.builds(tree.FirstRow, st.just("rows"), IN_A_ROW, IN_A_ROW, SIMPLE),
    st.builds(tree.InRow, st.just("rows.0"), IN_A_ROW),
)
CHARACTERS = st.fixed_dictionaries(
    {"a": NUMBERS, "b": NUMBERS, "colour": st.sampled_from(COLOURS)}
    | {f"rows.{index}.load": NUMBERS for index in range(3)}
)


@settings(max_examples=150)
@given(
    hidden=formulas(SIMPLE),
    formula=formulas(SIMPLE | OVER_ROWS | st.just(ValueOf("hidden"))),
    printed=CHARACTERS,
    typed=CHARACTERS,
    new_row=st.booleans(),
)
def test_a_script_agrees_with_its_number(run, hidden, formula, printed, typed, new_row):
    definitions = {
        "hidden": Definition("Hidden", hidden),
        "result": Definition("Result", formula + Stored("a")),
    }
    on_paper = Calculator(definitions, (printed | {"rows": (0, 1)}).get)
    boxes = Boxes(typed | {"rows.+0.load": typed["rows.2.load"]}, new_row)
    script = ScriptWriter(on_paper, boxes).script(definitions["result"].formula)
    edited = Calculator(definitions, (typed | {"rows": (0, 1, 2) if new_row else (0, 1)}).get)
    assert run(script) == str(edited.number("result"))


def script_for(formula, **typed):
    return ScriptWriter(Calculator({}, {"b": 7}.get), Boxes(typed)).script(formula)


def test_a_script_is_exact_where_doubles_are_not(run):
    assert run("Math.floor(1 / 49 * 49)") == "0"
    assert run(script_for((Stored("a") / 49 * 49).rounded(tree.Rounding.DOWN), a=1)) == "1"


def test_a_number_too_large_to_be_exact_is_left_empty(run):
    large = Stored("a") * Stored("a") * Stored("a") * Stored("a")
    assert run(script_for(large + 1 - large, a=99_999)) == ""


def test_what_the_sheet_cannot_change_has_a_script_only_if_it_is_the_same_for_everyone(run):
    assert run(script_for(Number(1) + 2)) == "3"
    assert script_for(Stored("b") + 2) is None
    assert script_for(tree.Fact(4)) is None
    assert run(script_for(Stored("a") + Stored("b"), a=1)) == "8"
