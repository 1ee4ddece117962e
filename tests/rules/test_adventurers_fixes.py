"""Which one-click fixes Adventurers! offers for a problem, and just what each one does."""

import pytest

from herofolio_rules.documents import edits
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from support.characters import make


def stats(strength, agility, mind):
    return {"strength": strength, "agility": agility, "mind": mind}


def skill(name, focus="", **keys):
    return {"name": name, "focus": focus, **keys}


def steps(*kinds):
    return [{"kind": kind} for kind in kinds]


def hero(**keys):
    """A finished, legal hero, but for `keys`."""
    finished = {
        "name": "Wren",
        "concept": {"definitions": ["Bold"], "archetype": "Sailor"},
        "stats": stats(2, 2, 2),
        "skills": [skill("Luck"), skill("Stealth")],
    }
    return make("adventurers", **finished | keys)


def with_follower(**keys):
    """A hero whose Advanced Skill brings a legal follower with 12 Exp, but for `keys`."""
    rex = {"name": "Rex", "stats": stats(2, 1, 1), "skills": [skill("Perception")]}
    return hero(skills=[skill("Minion/Relic", "Rex", advanced=True)], minions=[rex | keys])


def fixes(character, rule):
    (problem,) = (each for each in evaluate(character).problems if each.rule == rule)
    return {fix.label: fix for fix in problem.fixes}


def assert_fixes(character, rule, label, changes):
    """The fix makes these changes and no other, and the problem is gone."""
    expected = character
    for path, value in changes.items():
        expected = edits.put(expected, path, value)
    fixed = fixes(character, rule)[label].apply(character)
    assert fixed == expected
    assert rule not in {problem.rule for problem in evaluate(fixed).problems}


@pytest.mark.parametrize(
    ("character", "rule", "path", "add_to_mind"),
    [
        (hero(stats=stats(2, 2, 1)), "stat_points_under", "stats", 2),
        (with_follower(stats=stats(2, 1, 0)), "minion_stat_points_under", "minions.0.stats", 1),
        (
            with_follower(hirelings={"stats": stats(1, 0, 0)}),
            "minion_hireling_stat_points_under",
            "minions.0.hirelings.stats",
            1,
        ),
    ],
)
def test_the_last_stat_point_can_go_to_any_stat(character, rule, path, add_to_mind):
    assert len(fixes(character, rule)) == 3
    assert_fixes(character, rule, "Add it to Mind", {f"{path}.mind": add_to_mind})


@pytest.mark.parametrize(
    ("character", "rule", "path", "lowered"),
    [
        (hero(stats=stats(3, 2, 2)), "stat_points_over", "stats", 2),
        (with_follower(stats=stats(3, 1, 1)), "minion_stat_points_over", "minions.0.stats", 2),
        (
            with_follower(hirelings={"stats": stats(1, 1, 1)}),
            "minion_hireling_stat_points_over",
            "minions.0.hirelings.stats",
            0,
        ),
    ],
)
def test_one_stat_point_too_many_can_come_from_any_stat(character, rule, path, lowered):
    assert len(fixes(character, rule)) == 3
    assert_fixes(character, rule, "Take it from Strength", {f"{path}.strength": lowered})


def test_no_fix_takes_a_stat_out_of_its_range_or_shares_several_points():
    over = fixes(hero(stats=stats(-1, 4, 4)), "stat_points_over")
    assert list(over) == ["Take it from Agility", "Take it from Mind"]
    trained = hero(stats=stats(5, 0, 0), exp_earned=6, advancements=steps("strength"))
    assert list(fixes(trained, "stat_points_under")) == ["Add it to Agility", "Add it to Mind"]
    assert not fixes(hero(stats=stats(2, 2, 0)), "stat_points_under")
    assert not fixes(hero(stats=stats(3, 3, 2)), "stat_points_over")


def test_a_pick_too_many_is_freed_by_a_basic_grade_or_by_the_last_skill():
    luck = skill("Luck", advanced=True)
    over = hero(skills=[luck, skill("Stealth")])
    assert_fixes(over, "skill_picks_over", "Make “Luck” Basic", {"skills.0.advanced": False})
    assert_fixes(over, "skill_picks_over", "Remove “Stealth”", {"skills": [luck]})
    assert not fixes(hero(skills=[luck, skill("Stealth"), skill("Healing")]), "skill_picks_over")
    keen = with_follower(skills=[luck])
    change = {"minions.0.skills.0.advanced": False}
    assert_fixes(keen, "minion_skill_picks_over", "Make “Luck” Basic", change)


def test_overspent_exp_gives_up_no_more_purchases_than_it_must():
    bought = steps("endurance", "heroism", "mind")  # For 2, 2 and 4 Exp.
    for earned, label, kept in ((4, "Remove “Mind to 3”", 2), (3, "Remove the last 2 bought", 1)):
        over = hero(exp_earned=earned, advancements=bought)
        assert_fixes(over, "exp_over", label, {"advancements": bought[:kept]})
    rex = with_follower(advancements=steps("endurance") * 7)
    change = {"minions.0.advancements": steps("endurance") * 6}
    assert_fixes(rex, "minion_exp_over", "Remove “+1 Endurance”", change)
    too_strong = hero(method="point_buy", stats=stats(3, 2, 2), advancements=steps("endurance"))
    assert not fixes(too_strong, "exp_over")


def test_every_advancement_or_definition_past_the_most_is_removed_at_once():
    far = hero(stats=stats(0, 1, 5), advancements=steps("mind", "mind", "heroism", "mind"))
    change = {"advancements": steps("mind", "heroism")}
    assert_fixes(far, "advanced_too_far", "Remove the last 2", change)
    bought = [{"kind": "definition", "name": "Wary"}, *steps("heroism")]
    many = hero(concept={"definitions": [*"abcd"]}, advancements=bought)
    change = {"concept.definitions": [*"abc"], "advancements": steps("heroism")}
    assert_fixes(many, "too_many_definitions", "Remove the last 2", change)


@pytest.mark.parametrize(
    ("key", "empty", "begun"),
    [
        ("skills", {}, {"basic_effect": "Sails"}),
        ("advancements", {"kind": "skill"}, {"kind": "skill", "focus": "Boats"}),
        ("advancements", {"kind": "definition"}, {"kind": "definition", "limitation": "At sea"}),
        ("weapons", {"source": "found"}, {"modifier": 1}),
        ("armor", {"worn": False}, {"armor_roll": "4/6"}),
        ("items", {}, {"keywords": "Glows"}),
        ("minions", {}, {"stats": stats(1, 0, 0)}),
        ("relics", {}, {"basic_effect": "Glows"}),
    ],
)
def test_an_unnamed_row_can_be_removed_only_while_nothing_is_entered_in_it(key, empty, begun):
    assert_fixes(hero(**{key: [empty]}), "unnamed", "Remove the empty row", {key: []})
    assert not fixes(hero(**{key: [begun]}), "unnamed")


def test_a_race_with_nothing_entered_can_be_given_up():
    assert_fixes(hero(race="custom", custom_race={}), "unnamed", "Be human", {"race": "human"})
    assert not fixes(hero(race="custom", custom_race={"move": 2}), "unnamed")


def test_an_unnamed_follower_can_take_the_name_that_its_skill_is_waiting_with():
    assert_fixes(with_follower(name=""), "unnamed", "Call it “Rex”", {"minions.0.name": "Rex"})


def test_a_focus_that_is_nearly_the_books_is_respelled_wherever_it_is_written():
    raised = [{"kind": "advanced_skill", **skill("Weaponcraft", "blade")}]
    slip = hero(skills=[skill("Weaponcraft", "Blade"), skill("Luck")], advancements=raised)
    change = {"skills.0.focus": "Blades", "advancements.0.focus": "Blades"}
    assert_fixes(slip, "own_focus", "Make it Blades", change)
    assert not fixes(hero(skills=[skill("Power", "Time")]), "own_focus")


def test_a_kit_gives_up_what_does_not_fit_and_is_filled_from_what_was_bought():
    axe, bow = ({"name": name, "source": "kit"} for name in ("Axe", "Bow"))
    items = [{"name": "Torch", "quantity": 3}, {"name": "Rope"}, {"name": "Tent"}, {"name": "Map"}]
    kitted = hero(kit=True, weapons=[axe, bow], armor=[{"source": "kit"}], items=items)
    assert_fixes(kitted, "kit_over", "Buy what doesn't fit", {"weapons.1.source": "bought"})
    change = {"items.1.source": "kit", "items.2.source": "kit"}
    assert_fixes(kitted, "kit_under", "Fill it from bought gear", change)
    assert not fixes(edits.put(kitted, "items", items[:2]), "kit_under")
