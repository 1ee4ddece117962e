"""One tree gives a number, an explanation and a caption."""

import pytest

from herofolio_rules.errors import HerofolioError
from herofolio_rules.formulas.calculator import Calculator, Definition
from herofolio_rules.formulas.captions import Captioner
from herofolio_rules.formulas.explanations import Explainer
from herofolio_rules.formulas.terms import total
from herofolio_rules.formulas.tree import (
    ZERO,
    Bonus,
    ByChoice,
    DescribedByRow,
    Fact,
    FirstRow,
    Half,
    Highest,
    If,
    Lookup,
    Number,
    Rounding,
    Stored,
    SumOver,
    ValueOf,
)

STORED = {
    "mind": 3,
    "body": 4,
    "size": "large",
    "tired": True,
    "gear": ("a row", "another"),
    "gear.0.name": "Rope",
    "gear.0.load": 2,
    "gear.0.worn": False,
    "gear.1.name": "",
    "gear.1.load": 5,
    "gear.1.worn": True,
}
MIND, BODY = ValueOf("mind"), ValueOf("body")
LOAD = DescribedByRow(Stored(".load"), "for", unnamed="a thing")


def calculator(**formulas):
    formulas = {"mind": Stored("mind"), "body": Stored("body")} | formulas
    definitions = {key: Definition(key.title(), formula) for key, formula in formulas.items()}
    return Calculator(definitions, STORED.get)


@pytest.mark.parametrize(
    ("formula", "number", "explanation", "caption"),
    [
        (
            Half(MIND + BODY).rounded(Rounding.UP),
            4,
            "half of Mind 3 + Body 4, rounded up",
            "½ (Mind + Body), round up",
        ),
        ((MIND - BODY) * 2, -2, "(Mind 3 − Body 4) × 2", "(Mind − Body) × 2"),
        (MIND - (BODY + 1), -2, "Mind 3 − (Body 4 + 1)", "Mind − (Body + 1)"),
        (-MIND / 2, -2, "(−Mind 3) ÷ 2, rounded down", "(−Mind) ÷ 2"),
        (MIND.at_least(1), 3, "Mind 3", "Mind, at least 1"),
        (BODY.at_most(MIND), 3, "Body 4, but at most Mind 3", "Body, up to Mind"),
        (
            Highest((MIND, BODY)),
            4,
            "the higher of Mind 3 and Body 4",
            "the higher of Mind and Body",
        ),
        (MIND + Bonus(Fact(0).described("for luck")), 3, "Mind 3", "Mind"),
        (MIND + Bonus(Fact(-1).described("for mud"), "mud"), 2, "Mind 3 − 1 for mud", "Mind + mud"),
        (If(Stored("tired"), MIND, BODY), 3, "Mind 3", "Mind"),
        (ByChoice("size", {"small": Number(1), "large": Number(6)}), 6, "6", "1 or 6, by size"),
        (
            SumOver("gear", LOAD).captioned("all loads"),
            7,
            "2 for “Rope” + 5 for a thing",
            "all loads",
        ),
        (FirstRow("gear", Stored(".worn"), Stored(".load").named("load")), 5, "load 5", "load"),
        (Lookup(BODY, ((0, 10), (4, 20), (5, 30))).named("rank"), 20, "rank 20", "rank"),
        (Lookup(-BODY, ((0, 10), (4, 20))).named("rank"), 10, "rank 10", "rank"),
        (Stored("mind") * 2, 6, "3 × 2", "Mind × 2"),
        (MIND / ZERO, 0, "Mind 3 ÷ 0", "Mind ÷ 0"),
        (Number(1) / 49 * 49, 1, "1 ÷ 49 × 49", "1 ÷ 49 × 49"),
    ],
)
def test_a_formula_gives_its_number_explanation_and_caption(formula, number, explanation, caption):
    values = calculator(result=formula)
    assert values.number("result") == number
    assert total(Explainer(values).terms_of(values.definitions["result"])).text == explanation
    assert Captioner(values).caption(formula) == caption


@pytest.mark.parametrize(
    ("rounding", "expected"),
    [(Rounding.DOWN, [-3, 2]), (Rounding.NEAREST, [-2, 3]), (Rounding.UP, [-2, 3])],
)
def test_down_is_toward_the_lower_number_and_a_half_goes_up(rounding, expected):
    halves = [(Number(fives) / 2).rounded(rounding) for fives in (-5, 5)]
    assert [half.amount(calculator()) for half in halves] == expected


def test_a_short_caption_leaves_out_rounding_and_limits():
    formula = Half(MIND).rounded(Rounding.UP).at_least(1)
    assert Captioner(calculator(), rounding=False, limits=False).caption(formula) == "½ Mind"


def test_a_share_of_one_value_is_captioned_as_a_percentage():
    captioner = Captioner(calculator())
    assert captioner.share((BODY * 3 / 4).rounded(Rounding.UP)) == "75%"
    assert captioner.share(BODY / 3) == "Body ÷ 3"
    assert captioner.share(BODY + 1) == "Body + 1"


def test_values_are_worked_out_in_the_order_of_what_they_need():
    assert calculator(first=ValueOf("second") + 1, second=BODY * 2).number("first") == 9


def test_other_formulas_see_the_rounded_number():
    assert calculator(half=MIND / 2, twice=ValueOf("half") * 2).number("twice") == 2


def test_a_circle_is_spelled_out():
    values = calculator(mind=ValueOf("wits"), wits=MIND + 1)
    with pytest.raises(HerofolioError, match="Mind, which needs Wits, which needs Mind"):
        values.number("mind")
