"""What a game file's formulas come to, and how they are explained."""

import math
from fractions import Fraction
from random import Random

import pytest

from support.characters import FIXTURES, make
from support.game_files import HARBOUR, character_of, figures, random_formula
from support.games import evaluate

SCORES = "[numbers]\na = { default = 7 }\nb = { default = 2 }\nzero = {}\n"


def value_of(formula, body=SCORES):
    return figures(f"{body}[values]\nx = {{ formula = '''{formula}''' }}").values["x"]


@pytest.mark.parametrize(
    ("formula", "number"),
    [
        ("a + b * 3 - 1", 12),
        ("=A × B − 1 ÷ 1", 13),
        ("a - b - 1", 4),
        ("12 / b / 3", 2),
        ("-a / b", -4),
        ("1 / 49 * 49", 1),
        ("0.1 * 30", 3),
        ("round_down(-0.5)", -1),
        ("round(-2.5)", -2),
        ("round(2.5) + round_up(-0.5)", 3),
        ("abs(b - a)", 5),
        ("(a > b) + (a == 7) + (a != 7) + (a <> 7) + (b <= 2) + (b >= 3) + (b < 2)", 3),
        ("not a = 7", 0),
        ("not zero and zero", 0),
        ("a or b and zero", 1),
        ("AND(a, b) + Or(zero, zero) + true", 2),
        ("max(a, b, 9) + min(a, b) + sum(a, b) + count(a, zero)", 21),
        ("if(zero, 1 / zero, b)", 2),
        (" * ".join(["b"] * 12) + " / b / b", 1024),
    ],
)
def test_a_formula_reads_as_in_a_spreadsheet(formula, number):
    evaluation = figures(f"{SCORES}[values]\nx = '{formula}'")
    assert (evaluation["x"], evaluation.problems) == (number, ())


def test_random_formulas_agree_with_pythons_own_fractions():
    table = {0: -1, 3: 0, 6: 2}
    functions = {
        "round_up": math.ceil,
        "round": lambda x: math.floor(x + Fraction(1, 2)),
        "steps": lambda x: table[max([0, *(start for start in table if start <= x)])],
        "if_": lambda test, then, otherwise: then if test else otherwise,
    }
    rng = Random(5)
    formulas = [random_formula(rng, ["a", "b", "zero"], 4) for _ in range(150)]
    lines = "".join(f'v{n} = "{text}"\n' for n, text in enumerate(formulas) if len(text) < 2000)
    found = figures(f"{SCORES}[tables]\nsteps = [[0, -1], [3, 0], [6, 2]]\n[values]\n{lines}")
    for key, value in list(found.values.items())[3:]:
        python = formulas[int(key[1:])].replace("if(", "if_(").replace(") = 2", ") == 2")
        exact = "".join(f"F({letter})" if letter.isdigit() else letter for letter in python)
        names = {"a": Fraction(7), "b": Fraction(2), "zero": Fraction(0), "F": Fraction}
        assert value.number == math.floor(
            eval(exact.replace(") / ", ") * F(1) / "), names | functions)
        )


@pytest.mark.parametrize(
    ("formula", "explanation"),
    [
        ("a / b", "X 3: A 7 ÷ B 2, rounded down"),
        ("a * b / 2", "X 7: A 7 × B 2 ÷ 2"),
        ("5 - (a > b * 2)", "X 4: 5 − 1 (as A 7 > B 2 × 2)"),
        ("if(a < b, 1, a + 1)", "X 8: (A 7 + 1) (as A 7 ≥ B 2)"),
    ],
)
def test_an_explanation_says_how_the_number_came_about(formula, explanation):
    assert value_of(formula).explanation == explanation


def test_other_formulas_see_the_rounded_number_in_any_order():
    assert figures(f"{SCORES}[values]\ntwice = 'half * 2'\nhalf = 'a / 2'")["twice"] == 6


@pytest.mark.parametrize(
    ("formula", "number", "words"),
    [("3 + a / zero", 3, "divides by zero"), ("1000000 * 1000000 * b", 0, "counts as 0")],
)
def test_what_cannot_be_worked_out_is_0_and_a_problem(formula, number, words):
    evaluation = figures(f"{SCORES}[values]\nx = '{formula}'\ny = 'x + 1'")
    assert (evaluation["x"], evaluation["y"]) == (number, number + 1)
    (problem,) = evaluation.problems
    assert problem.message.startswith("X ") and words in problem.message


def test_a_fault_in_a_check_a_budget_or_a_limit_is_a_problem_too():
    body = (
        f"{SCORES}c = {{ max = '1 / zero' }}\n[budgets]\np = {{ total = '1 / zero', spent = 0 }}\n"
    )
    found = figures(body + "[[checks]]\nwhen = 'a / zero'\nmessage = 'Never'")
    assert sum("divides by zero" in problem.message for problem in found.problems) == 3


ARMOUR = """
[numbers]
level = { default = 3 }
[lists.worn]
numbers.protection = {}
ticks.on = {}
adds = { armor = "protection * on" }
[values]
armor = { formula = 0, max = 6 }
"""


def test_each_addition_is_named_and_limits_apply_last():
    rows = [
        {"name": "Chainmail", "protection": 2, "on": True},
        {"name": "Helmet", "protection": 1, "on": True},
        {"name": "Spare", "protection": 4},
    ]
    armor = figures(ARMOUR, worn=rows).values["armor"]
    assert armor.explanation == "Armor 3: 2 for Chainmail + 1 for Helmet"
    ring = {"name": "Ring", "adds": {"Armor": "level / 2"}}
    assert figures(ARMOUR, worn=[ring]).values["armor"].reason == "1 for Ring (rounded down)"
    assert figures(ARMOUR, worn=[*rows, {"name": "Ring", "adds": {"armor": 9}}])["armor"] == 6


@pytest.mark.parametrize(
    ("adds", "words"),
    [
        ({"armour": 1}, "Did you mean “armor”?"),
        ({"armor": "armor + 1"}, "circle"),
        ({"level": "armor", "armor": "level"}, "circle"),
        ({"armor": "1 +"}, "stops before it is finished"),
    ],
)
def test_a_players_own_addition_that_is_wrong_is_a_problem_and_counts_for_nothing(adds, words):
    evaluation = figures(ARMOUR, worn=[{"name": "Ring", "adds": adds}])
    (problem,) = evaluation.problems
    assert (problem.level, problem.field) == ("error", "fields.worn.0.adds")
    assert words in problem.message
    assert (evaluation["armor"], evaluation["level"]) == (0, 3)


def test_rows_are_summed_counted_and_compared():
    body = """
[numbers]
weight = { default = 100 }
[lists.gear]
numbers.weight = {}
values.share = "weight * 10 / sum(gear.weight)"
[values]
total = "sum(gear.weight)"
most = "max(gear.weight)"
least = "min(gear.weight)"
rows = "count(gear)"
heavy = "count(gear.weight)"
shares = "sum(gear.share)"
"""
    keys = ("total", "most", "least", "rows", "heavy", "shares")
    some = figures(
        body, gear=[{"name": "A", "weight": 3}, {"name": "B", "weight": 4}, {"name": "C"}]
    )
    assert [some[key] for key in keys] == [7, 4, 0, 3, 2, 4 + 5]
    assert [figures(body)[key] for key in keys] == [0] * 6


def test_the_numbers_of_options_are_summed_over_picks_and_over_rows():
    body = """
[choices.arts]
pick = 2
options = [{ name = "A", rank = 3 }, { name = "B", rank = -1 }, "C"]
[lists.pack]
choices.make = { options = [{ name = "Fine", worth = 2 }, "Plain"] }
[values]
worth = "sum(pack.make.worth)"
ranks = "arts.rank * 100 + max(arts.rank) * 10 + count(arts)"
least = "min(arts.rank)"
"""
    pack = [{"name": "Cup", "make": make} for make in ("Fine", "Plain", "Fine")]
    found = figures(body, arts=["A", "B"], pack=pack)
    assert (found["worth"], found["ranks"], found["least"]) == (4, 232, -1)
    assert [figures(body, arts=arts)["least"] for arts in ([], ["A"], ["A", "C"])] == [0, 3, 0]


WREN = {
    "brawn": 2,
    "wits": 4,
    "nerve": 3,
    "sail": 2,
    "swim": 1,
    "coins": 30,
    "wanted": True,
    "calling": "Pilot",
    "knacks": ["Soft Oars"],
    "debt": "The harbour master",
    "gear": [{"name": "Line", "weight": 5.05}, {"name": "Chest", "weight": 9, "carried": False}],
}


def wren(**changes):
    return evaluate(character_of(HARBOUR, WREN | changes))


def test_a_whole_character():
    found = wren()
    # Half of 5 is 3, rounded up. 5.05 is cut to one decimal, and is more than twice Brawn.
    shown = {key: found.values[key].shown for key in ("health", "luck", "burden", "stealth")}
    assert shown == {"health": "10", "luck": "1", "burden": "5", "stealth": "+1"}
    assert [found.values[key].shown for key in ("swim", "knife", "haggle")] == [
        "Floats",
        "d4",
        "41%",
    ]
    assert (found.budgets["points"].spent, found.budgets["points"].total) == (9, 9)
    assert found.problems == ()


def test_a_range_and_a_budget_see_what_was_set_and_all_else_the_total():
    found = wren(brawn=5, wits=3, nerve=1, knacks=["Strong Back"])
    assert found.values["brawn"].explanation == "Brawn 6: 5 as set + 1 for Strong Back"
    assert (found["health"], found.budgets["points"].spent, found.problems) == (4 * 3 + 1, 9, ())


def test_what_is_not_in_use_counts_as_its_default_and_asks_for_nothing():
    assert wren(bounty=-9)["bounty"] == -9
    hidden = wren(wanted=False, bounty=-9, knacks=["Old Salt", "Soft Oars"])
    assert (hidden["bounty"], hidden["health"], hidden.problems) == (5, 10, ())
    assert not hidden.values["bounty"].in_use
    assert wren(level=4, brawn=5, knacks=["Old Salt", "Soft Oars"])["health"] == 4 * 3 + 1 + 4


@pytest.mark.parametrize(
    ("changes", "level", "field", "words"),
    [
        ({"sail": 2, "swim": 1, "knife": 20}, "error", "knife", "can't be more than 12"),
        ({"knacks": []}, "todo", "knacks", "pick 1"),
        ({"knacks": ["Soft Oars", "Strong Back"]}, "error", "knacks", "1 too many"),
        ({"knacks": ["Soft Oars", "Strong Bak"]}, "error", "knacks", "Did you mean “Strong Back”"),
        ({"brawn": 3}, "error", "brawn", "1 too many, with 10 used of 9"),
        ({"wits": 3}, "todo", "brawn", "1 left to spend"),
        ({"debt": " "}, "todo", "debt", "Who you owe is still empty"),
        ({"swim": 0}, "todo", "sail", "Give 2 and 1 to Sail and Swim"),
        ({"swim": 2}, "error", "sail", "Give 2 and 1 to Sail and Swim"),
        ({"gear": [{"name": "Keg", "weight": 15}]}, "error", "gear", "more than you can lift"),
        ({"gear": [{"name": "Keg", "weight": 51, "carried": 0}]}, "note", "gear.0.weight", "“Keg”"),
        ({"gear": ["Nail"] * 13}, "error", "gear", "13 rows, which is 1 too many"),
    ],
)
def test_each_problem_has_its_level_and_its_place(changes, level, field, words):
    (problem,) = wren(**changes).problems
    assert (problem.level, problem.field) == (level, f"fields.{field}")
    assert words in problem.message


def test_a_house_rule_on_one_rows_value_reaches_the_sum():
    rule = {"target": "gear.load:Chest", "amount": 2, "label": "wet"}
    character = character_of(HARBOUR, WREN, house_rules={"adjustments": [rule]})
    assert evaluate(character).values["burden"].amount == 7


def test_a_budget_and_a_number_with_one_key_take_house_rules_apart():
    text = 'id = "t"\ntitle = "T"\nnumbers.gold = {}\nbudgets.gold = { total = 5, spent = "gold" }'
    for target, expected in (("gold", (2, 5)), ("budget:gold", (0, 7))):
        rules = {"adjustments": [{"target": target, "amount": 2}]}
        found = evaluate(character_of(text, house_rules=rules))
        assert (found["gold"], found.budgets["gold"].total) == expected


def test_arkanthia_as_a_game_file_agrees_with_the_built_in_game():
    text = (FIXTURES / "games" / "arkanthia-numbers.herofolio-game").read_text("utf-8")
    rng = Random(3)
    for _ in range(60):
        keys = ("strength", "dexterity", "constitution", "intelligence", "charisma")
        scores = {key: rng.randint(-2, 12) for key in keys}
        level, magic = rng.randint(1, 20), rng.randint(0, 9)
        quickness = rng.choice(["constitution", "dexterity"])
        built_in = evaluate(
            make(
                "arkanthia",
                attributes=scores,
                level=level,
                abilities=[{"name": "Magic Capability", "value": magic}],
                options={"initiative_from": quickness},
            )
        )
        fields = {**scores, "level": level, "magic_capability": magic, "quickness": quickness}
        written = evaluate(character_of(text, fields))
        shared = written.values.keys() & built_in.values.keys()
        assert len(shared) == 19
        assert {key: written[key] for key in shared} == {key: built_in[key] for key in shared}
        ours, theirs = (each.budgets["attribute_points"] for each in (written, built_in))
        assert (ours.spent, ours.total) == (theirs.spent, theirs.total)


GROUPED = """
numbers.row = { group = "Sea skills" }
numbers.swim = { group = "Sea skills" }
numbers.dive = { group = "Sea skills" }
values.float = { group = "Sea skills", formula = 100 }
ticks.strong = { adds.row = 1 }
tables.price = [[0, 0], [1, 1], [2, 3], [3, 6]]
budgets.points = { total = 9, spent = "sum(price(sea_skills))" }
"""


@pytest.mark.parametrize(
    ("formula", "number"),
    [
        ("sum(Sea_Skills)", 5),
        ("count(sea_skills)", 2),
        ("min(sea_skills)", 0),
        ("max(sea_skills, 1)", 3),
        ("sum(price(sea_skills))", 9),
    ],
)
def test_a_groups_name_stands_for_its_numbers(formula, number):
    found = figures(f'{GROUPED}values.x = "{formula}"', row=2, swim=2, strong=True)
    # The budget sees Row as it was set.
    assert (found["x"], found.budgets["points"].spent) == (number, 6)
