"""The one-click fixes of Arium's characters and Fodder."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from herofolio_rules.documents import edits
from herofolio_rules.games.arium.book import Effect
from herofolio_rules.games.arium.creation.evaluate import evaluate
from herofolio_rules.games.arium.fodder.book import Threat
from herofolio_rules.games.arium.fodder.evaluate import evaluate_fodder
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.model import AriumCharacter

GOOD = {"name": "Quick", "effects": ["++"]}
BAD = {"name": "Vain", "effects": ["A1"]}
SABRE = {"name": "Sabre", "features": [GOOD]}
# 13 CP, which is all that normal mode has.
SPENT = {"mind": 4, "body": 3, "spirit": 3, "heart": 3}


def hero(**keys):
    return AriumCharacter(name="N", **keys)


def problems(owner):
    return (evaluate_fodder if isinstance(owner, Fodder) else evaluate)(owner).problems


def fixed(owner, rule):
    """What each fix of the one problem with that rule leaves, by its label."""
    [problem] = [problem for problem in problems(owner) if problem.rule == rule]
    results = {fix.label: fix.apply(owner) for fix in problem.fixes}
    for result in results.values():
        assert rule not in {problem.rule for problem in problems(result)}
    return results


@pytest.mark.parametrize(
    ("keys", "rule", "expected"),
    [
        (dict(attributes={"mind": 0}), "one_zero", {"Raise Mind to 1": ("attributes.mind", 1)}),
        (
            dict(attributes=SPENT | {"mind": 2}),
            "cp_under",
            {
                "Buy a Boon for 2 CP": ("purchases.boons", 1),
                "Buy 2 Features for 2 CP": ("purchases.features", 2),
            },
        ),
        (
            dict(attributes=SPENT | {"mind": 3}),
            "cp_under",
            {"Buy a Feature for 1 CP": ("purchases.features", 1)},
        ),
        (dict(attributes=SPENT | {"mind": 1}), "cp_under", {}),
        (
            dict(attributes=SPENT | {"mind": 3}, purchases={"boons": 1}),
            "cp_over",
            {"Give back 1 unused Boon": ("purchases.boons", 0)},
        ),
        (
            dict(boons=[GOOD, GOOD], purchases={"boons": 3}),
            "boons_under",
            {"Give back 2 unused Boons": ("purchases.boons", 1)},
        ),
        # The mode's own Boon can't be given back.
        (dict(purchases={"boons": 1}), "boons_under", {}),
        (
            dict(boons=[GOOD], purchases={"bane_trade": "boon"}),
            "boons_under",
            {"Cancel the trade of a Bane for a Boon": ("purchases.bane_trade", None)},
        ),
        (
            dict(banes=[BAD], purchases={"bane_trade": "goody"}),
            "banes_under",
            {"Cancel the trade of a Bane for a Goody": ("purchases.bane_trade", None)},
        ),
        (dict(purchases={"bane_trade": "goody"}), "banes_under", {}),
        (
            dict(goodies=[SABRE], purchases={"features": 1}),
            "features_under",
            {"Give back 1 unused Feature": ("purchases.features", 0)},
        ),
        (
            dict(purchases={"flaw_trade": True}),
            "flaws_under",
            {"Cancel the trade of a Flaw for a Goody": ("purchases.flaw_trade", False)},
        ),
        (
            dict(goodies=[SABRE, SABRE]),
            "goodies_over",
            {
                "Take an extra Bane for it": ("purchases.bane_trade", "goody"),
                "Take an extra Flaw for it": ("purchases.flaw_trade", True),
            },
        ),
        (dict(goodies=[SABRE, SABRE, {}]), "goodies_over", {}),
    ],
)
def test_each_fix_changes_one_thing(keys, rule, expected):
    before = hero(**keys)
    assert fixed(before, rule) == {
        label: edits.put(before, path, value) for label, (path, value) in expected.items()
    }


def test_only_the_advancements_past_eight_are_removed():
    body, feature = {"kind": "body"}, {"kind": "feature"}
    before = hero(attributes={"body": 6}, advancements=[body, body, body, feature, body])
    assert fixed(before, "advanced_too_far") == {
        "Remove 2 advancements of Body": hero(
            attributes={"body": 6}, advancements=[body, body, feature]
        )
    }


def test_a_goody_that_was_given_up_can_be_added_after_all():
    traded = {"purchases": {"flaw_trade": True}}
    assert fixed(hero(goodies=[SABRE], **traded), "goodies_given_up") == {
        "Add it after all": hero(goodies=[SABRE, {}], **traded)
    }


def test_of_too_many_goodies_only_empty_ones_are_removed():
    reward = {"reward": True}
    before = hero(goodies=[{}, SABRE, {"features": [{}]}, reward])
    assert fixed(before, "goodies_over") == {
        "Remove 2 empty Goodies": hero(goodies=[SABRE, reward])
    }


@pytest.mark.parametrize("rule", ["unnamed", "no_effect"])
def test_an_empty_quality_can_be_removed(rule):
    assert fixed(hero(banes=[{"name": " "}, BAD]), rule) == {
        "Remove the empty Bane": hero(banes=[BAD])
    }
    assert fixed(hero(goodies=[SABRE | {"flaws": [{}]}]), rule) == {
        "Remove the empty Flaw": hero(goodies=[SABRE])
    }


def test_an_empty_goody_can_be_removed():
    assert fixed(hero(goodies=[{}, SABRE]), "unnamed") == {
        "Remove the empty Goody": hero(goodies=[SABRE])
    }


def test_nothing_that_the_player_began_is_removed():
    assert fixed(hero(boons=[{"name": "Quick"}]), "no_effect") == {}
    assert fixed(hero(boons=[{"effects": ["++"]}]), "unnamed") == {}
    assert fixed(hero(goodies=[{"flaws": [BAD]}]), "unnamed") == {}


@pytest.mark.parametrize(
    ("keys", "rule", "threat"),
    [
        (dict(threat="puny", banes=[BAD]), "banes_over", "average"),
        (dict(boons=[GOOD] * 2), "boons_over", "tough"),
        (dict(boons=[GOOD] * 4), "boons_over", "deadly"),
        (dict(goodies=[SABRE] * 2), "goodies_over", "incredible"),
    ],
)
def test_fodder_are_raised_to_the_lowest_threat_with_room(keys, rule, threat):
    raised = Fodder(**keys | {"threat": threat})
    assert fixed(Fodder(**keys), rule) == {f"Raise the threat to {threat}": raised}


def test_no_threat_has_room_for_five_boons_or_two_banes():
    assert fixed(Fodder(boons=[GOOD] * 5), "boons_over") == {}
    assert fixed(Fodder(banes=[BAD] * 2), "banes_over") == {}


def test_fodder_gain_a_goody_that_they_lack_and_lose_an_empty_one():
    assert fixed(Fodder(threat="deadly"), "goodies_under") == {
        "Add it": Fodder(threat="deadly", goodies=[{}])
    }
    assert fixed(Fodder(goodies=[{}]), "goodies_over")["Remove 1 empty Goody"] == Fodder()


def test_only_named_fodder_need_a_name():
    assert problems(Fodder()) == ()
    [problem] = problems(Fodder(named=True, threat="puny"))
    assert (problem.field, problem.message) == ("name", "Named Fodder need a name.")


NAMES = st.sampled_from(["", "Q"])
QUALITIES = st.lists(
    st.fixed_dictionaries(
        {"name": NAMES, "effects": st.lists(st.sampled_from(Effect), max_size=2)}
    ),
    max_size=3,
)
GOODIES = st.lists(
    st.fixed_dictionaries({"name": NAMES, "features": QUALITIES, "reward": st.booleans()}),
    max_size=3,
)
ADJUSTMENTS = st.lists(
    st.fixed_dictionaries(
        {"target": st.sampled_from(["boons", "banes", "goodies"]), "amount": st.integers(-2, 2)}
    ),
    max_size=1,
)


@given(st.sampled_from(Threat), st.booleans(), QUALITIES, QUALITIES, GOODIES, ADJUSTMENTS)
def test_a_fix_of_fodder_removes_its_problem(threat, named, boons, banes, goodies, adjustments):
    fodder = Fodder(
        threat=threat,
        named=named,
        boons=boons,
        banes=banes,
        goodies=goodies,
        house_rules={"adjustments": adjustments},
    )
    rules = [problem.rule for problem in problems(fodder)]
    for problem in problems(fodder):
        for fix in problem.fixes:
            left = [each.rule for each in problems(fix.apply(fodder))]
            assert left.count(problem.rule) < rules.count(problem.rule), fix.label
