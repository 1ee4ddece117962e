"""Arium's numbers, each worked out from the rules."""

import pytest

from herofolio_rules.games.arium.creation.attributes import template
from support.characters import make
from support.games import evaluate


def arium(**keys):
    return evaluate(make("arium", name="N", **keys))


def scores(mind, body, spirit, heart):
    return dict(mind=mind, body=body, spirit=spirit, heart=heart)


def totals(evaluation):
    return tuple(budget.total for budget in evaluation.budgets.values())


def levels(evaluation):
    return {(p.rule, p.field): p.level for p in evaluation.problems}


def row(*effects, **keys):
    return {"name": "Q", "effects": effects, **keys}


def test_derived_attributes_round_up():
    values = arium(attributes=scores(1, 5, 3, 2)).values
    assert {key: value.number for key, value in values.items()} == {
        **scores(1, 5, 3, 2),
        "awareness": 2,
        "defense": 3,
        "offense": 4,
        "personality": 2,
        "stamina": 4,
        "willpower": 3,
        "health": 8,
        "resistance": 2,
        "starting_tokens": 2,
    }
    assert values["awareness"].explanation == "Awareness 2: half of Mind 1 + Spirit 3, rounded up"


# Totals are CP, Boons, Banes, Goodies, Features and Flaws.
@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (dict(mode="heroic"), (15, 2, 1, 1, 1, 0)),
        (dict(mode="normal"), (13, 1, 1, 1, 1, 0)),
        (dict(mode="hardcore"), (11, 1, 2, 1, 1, 1)),
        (
            dict(mode="heroic", options=dict(heroic_goodies=2, heroic_features=2)),
            (15, 2, 1, 2, 4, 0),
        ),
        (dict(options=dict(heroic_goodies=2, heroic_features=2)), (13, 1, 1, 1, 1, 0)),
        (dict(mode="heroic", create={}), (13, 2, 1, 1, 1, 0)),
        (dict(create=dict(tokens_left=2)), (13, 1, 1, 1, 1, 0)),
        (dict(mode="hardcore", create=dict(goodies=[1, 3])), (9, 1, 2, 3, 5, 3)),
        (dict(purchases=dict(boons=2, features=3)), (13, 3, 1, 1, 4, 0)),
        (dict(mode="hardcore", purchases=dict(goodies=1)), (11, 1, 2, 2, 3, 2)),
        (dict(purchases=dict(bane_trade="boon")), (13, 2, 2, 1, 1, 0)),
        (dict(mode="hardcore", purchases=dict(bane_trade="goody")), (11, 1, 3, 2, 3, 1)),
        (dict(mode="hardcore", purchases=dict(flaw_trade=True)), (11, 1, 2, 2, 2, 2)),
        (dict(advancements=[{"kind": "half_boon"}] * 3), (13, 2, 1, 1, 1, 0)),
        (
            dict(mode="hardcore", advancements=[{"kind": "goody"}, {"kind": "feature"}]),
            (11, 1, 2, 2, 3, 2),
        ),
    ],
)
def test_budget_totals(keys, expected):
    assert totals(arium(**keys)) == expected


@pytest.mark.parametrize(("mode", "tokens"), [("heroic", 3), ("normal", 2), ("hardcore", 1)])
def test_starting_tokens(mode, tokens):
    assert arium(mode=mode)["starting_tokens"] == tokens


def test_cp_are_spent_on_creation_and_not_on_advancement():
    result = arium(
        attributes=scores(1, 2, 3, 4),
        purchases=dict(boons=1, features=3, goodies=2),
        advancements=[{"kind": "mind"}, {"kind": "mind"}],
    )
    assert result.budgets["cp"].spent == 10 + 2 + 3 + 4
    assert (result["mind"], result["awareness"]) == (3, 3)


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Tank / Protector", ["4423", "3422", "2412"]),
        ("Damage Dealer", ["2542", "1532", "1431"]),
        ("Heartbreaker / Negotiator", ["4234", "4124", "3114"]),
        ("Sage / Scholar", ["6133", "5123", "5122"]),
    ],
)
def test_templates_leave_two_cp_but_for_the_hardcore_sage(name, rows):
    for mode, digits in zip(("heroic", "normal", "hardcore"), rows, strict=True):
        attributes = template(make("arium", mode=mode), name).model_dump()
        assert attributes == scores(*map(int, digits))
        left = 1 if (mode, name) == ("hardcore", "Sage / Scholar") else 2
        assert arium(mode=mode, attributes=attributes).budgets["cp"].left == left


def test_the_books_example_of_a_purchase_and_both_trades():
    result = arium(
        attributes=scores(1, 5, 3, 2),
        purchases=dict(boons=1, bane_trade="boon", flaw_trade=True),
        boons=[row("++", "R1")],
        banes=[row("A1"), row("--")],
        goodies=[
            dict(name="A", features=[row("A6")]),
            dict(name="B", features=[row("+2D")], flaws=[row("--")]),
        ],
    )
    assert totals(result) == tuple(b.spent for b in result.budgets.values()) == (13, 3, 2, 2, 2, 1)
    assert result.problems == ()


def test_allowances_count_effect_cost_and_not_rows():
    budgets = arium(boons=[row("++", "R1")], banes=[row("R6"), row("A1", "-2D", "--")]).budgets
    assert (budgets["boons"].spent, budgets["banes"].spent) == (3, 5)


def test_rewards_are_free_but_for_bought_features_and_lost_goodies_still_count():
    reward = dict(
        name="R", reward=True, features=[row("R1"), row("A6", bought=True)], flaws=[row("A1")]
    )
    lost = dict(name="L", lost=True, features=[row("R1")], flaws=[row("R6")])
    budgets = arium(goodies=[reward, lost]).budgets
    assert [budgets[key].spent for key in ("goodies", "features", "flaws")] == [1, 3, 2]


@pytest.mark.parametrize(
    ("keys", "rule", "field", "level"),
    [
        (dict(attributes=dict(body=7)), "out_of_range", "attributes.body", "error"),
        (dict(attributes=dict(body=6)), "out_of_range", "attributes.body", None),
        (dict(attributes=dict(mind=-1)), "out_of_range", "attributes.mind", "error"),
        (dict(attributes=dict(mind=0)), "one_zero", "attributes.mind", "note"),
        (dict(attributes=dict(mind=0, heart=0)), "several_zeros", "attributes.heart", "error"),
        (
            dict(attributes=dict(body=6), advancements=[{"kind": "body"}] * 3),
            "advanced_too_far",
            "advancements.2",
            "error",
        ),
        (
            dict(attributes=dict(body=6), advancements=[{"kind": "body"}] * 2),
            "advanced_too_far",
            "advancements.1",
            None,
        ),
        (dict(attributes=scores(4, 4, 3, 3)), "cp_over", "attributes", "error"),
        ({}, "cp_under", "attributes", "todo"),
        (dict(purchases=dict(goodies=1)), "extra_goodies_off", "purchases.goodies", "error"),
        (
            dict(purchases=dict(goodies=1), options=dict(extra_goodies=True)),
            "extra_goodies_off",
            "purchases.goodies",
            None,
        ),
        (dict(purchases=dict(boons=-1)), "out_of_range", "purchases.boons", "error"),
        (dict(create=dict(goodies=[0])), "out_of_range", "create.goodies.0", "error"),
        (dict(boons=[row("R1")]), "boons_over", "boons", "error"),
        ({}, "boons_under", "boons", "todo"),
        (dict(banes=[row("R6")]), "banes_over", "banes", "note"),
        ({}, "banes_under", "banes", "todo"),
        (dict(goodies=[dict(flaws=[row("A1")])]), "flaws_over", "goodies", "note"),
        (dict(mode="hardcore"), "flaws_under", "goodies", "todo"),
        (dict(goodies=[dict(features=[row("R1")])]), "features_over", "goodies", "error"),
        (dict(goodies=[{}]), "features_under", "goodies", "todo"),
        (dict(goodies=[{}, {}]), "goodies_over", "goodies", "error"),
        ({}, "goodies_under", "goodies", "todo"),
        (dict(goodies=[{}], advancements=[{"kind": "goody"}]), "goodies_under", "goodies", "todo"),
        (dict(goodies=[{}], create=dict(goodies=[1])), "goodies_under", "goodies", "todo"),
        (dict(goodies=[{}], purchases=dict(flaw_trade=True)), "goodies_under", "goodies", None),
        (
            dict(goodies=[{}], purchases=dict(flaw_trade=True)),
            "goodies_given_up",
            "goodies",
            "note",
        ),
        (dict(goodies=[{}]), "unnamed", "goodies.0.name", "todo"),
        (dict(boons=[{"effects": ["++"]}]), "unnamed", "boons.0.name", "todo"),
        (dict(banes=[row()]), "no_effect", "banes.0.effects", "todo"),
        (dict(boons=[row("++", "++")]), "repeated_effect", "boons.0.effects", "error"),
        (dict(boons=[row("--")]), "wrong_side", "boons.0.effects", "error"),
        (
            dict(goodies=[dict(flaws=[row("A6")])]),
            "wrong_side",
            "goodies.0.flaws.0.effects",
            "error",
        ),
    ],
)
def test_problems(keys, rule, field, level):
    assert levels(arium(**keys)).get((rule, field)) == level


def test_an_adjustment_flows_into_all_that_derives_from_it_and_costs_nothing():
    adjustments = [{"target": "body", "amount": 3, "label": "giant"}]
    result = arium(attributes=scores(2, 6, 2, 3), house_rules={"adjustments": adjustments})
    assert [result[key] for key in ("body", "stamina", "health", "defense", "resistance")] == [
        9,
        6,
        12,
        6,
        3,
    ]
    assert result.values["body"].reason == "6 at creation + 3 for giant"
    assert result.budgets["cp"].spent == 13
    assert result.count("error") == result.count("note") == 0
