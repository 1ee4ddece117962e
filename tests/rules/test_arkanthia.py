"""Arkanthia's rules, with every expected number worked out from them."""

import operator
from importlib.resources import files
from pathlib import Path

import pytest

from herofolio_desktop.storage import load
from herofolio_rules.documents import edits, packs
from herofolio_rules.games.arkanthia import pack_categories as categories
from herofolio_rules.games.arkanthia.book import SUGGESTED, Talent
from herofolio_rules.games.arkanthia.creation import changes
from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.model import Ability, ArkanthiaCharacter
from support.games import GAMES, RULES

EXAMPLE = files("herofolio_assets") / "examples" / "arkanthia.herofolio"
VETERAN = Path(__file__).parents[1] / "fixtures" / "veterans" / "arkanthia.herofolio"
ODD = {"strength": 7, "dexterity": 3, "constitution": 6, "intelligence": 5, "charisma": 4}


def hero(*trained, **keys):
    rows = [{"name": name, "value": value} for name, value in trained]
    return ArkanthiaCharacter.model_validate({"name": "Wren", "abilities": rows, **keys})


def figures(*abilities, **keys):
    return evaluate(hero(*abilities, **keys))


def found(character):
    return {(p.rule, p.field): p for p in evaluate(character).problems}


def line(character, name):
    return next(n for n in evaluate(character).details.abilities if n.name == name)


def house(**amounts):
    return {"adjustments": [{"target": key, "amount": n} for key, n in amounts.items()]}


def test_the_defaults():
    result = evaluate(ArkanthiaCharacter())
    expected = {"hit_points": 13, "mana_points": 12, "mental_resilience": 52, "initiative": 10}
    expected |= {"range": 5, "dodge": 2, "action": 0, "knowledge": 0, "social": 0}
    assert {key: result[key] for key in expected} == expected
    assert {key: (b.total, b.spent) for key, b in result.budgets.items()} == {
        "attribute_points": (25, 25),
        "ability_points": (150, 0),
    }
    assert [(p.level, p.field) for p in result.problems] == [
        ("todo", "name"),
        ("todo", "abilities"),
    ]


@pytest.mark.parametrize(
    ("rounding", "expected"),
    [
        # Before rounding: 23.5, 17.5, 56, 11.5, 3.5 and 1.5, then a tenth of each pool.
        ("down", [23, 17, 56, 11, 3, 1, 2, 1, 5]),
        ("nearest", [24, 18, 56, 12, 4, 2, 2, 2, 6]),
        ("up", [24, 18, 56, 12, 4, 2, 3, 2, 6]),
    ],
)
def test_derived_values_follow_the_tables_rounding(rounding, expected):
    result = figures(level=3, attributes=ODD | {"constitution": 4}, options={"rounding": rounding})
    keys = ["hit_points", "mana_points", "mental_resilience", "initiative", "range", "dodge"]
    keys += ["hp_regeneration", "mp_regeneration", "mr_regeneration"]
    assert [result[key] for key in keys] == expected


def test_rounding_happens_once_at_the_end():
    result = figures(level=10)
    assert result["hit_points"] == 47  # 3.75 × 10 + 10, and not 3 × 10 + 10.
    assert "rounded once" in result.values["hit_points"].explanation


def test_regeneration_starts_from_the_rounded_maximum():
    # 4.5 + 10 = 14.5 Mana rounds to 15, whose tenth rounds to 2. 1.45 would round to 1.
    result = figures(attributes={"intelligence": 9}, options={"rounding": "nearest"})
    assert (result["mana_points"], result["mp_regeneration"]) == (15, 2)


def test_initiative_can_come_from_dexterity():
    assert figures(attributes=ODD)["initiative"] == 10
    assert figures(attributes=ODD, options={"initiative_from": "dexterity"})["initiative"] == 12
    assert "Dexterity" in figures().values["initiative"].ruling


def test_mana_adds_the_trained_magic_capability_and_not_its_roll():
    result = figures(("magic  capability", 6), attributes={"intelligence": 8})
    assert (result["mana_points"], result["ability:magic capability"]) == (20, 8)


@pytest.mark.parametrize(
    ("value", "cost"), [(0, 0), (5, 5), (6, 7), (10, 15), (15, 30), (20, 50), (21, 55), (40, 150)]
)
def test_what_an_ability_costs(value, cost):
    assert figures(("Medicine", value)).budgets["ability_points"].spent == cost
    assert figures(("Climbing", value)).budgets["ability_points"].spent == max(cost - 1, 0)


@pytest.mark.parametrize(
    ("value", "price", "refund"),
    [(0, 1, 0), (4, 1, 1), (5, 2, 1), (9, 2, 2), (10, 3, 2), (15, 4, 3), (20, 5, 4), (99, 5, 5)],
)
def test_the_value_before_the_step_sets_its_price(value, price, refund):
    medicine = line(hero(("Medicine", value)), "Medicine")
    assert (medicine.next_price, medicine.refund) == (price, refund)


def test_six_abilities_are_free_whether_listed_or_not():
    free = ["Climbing", "Swimming", "Throwing", "Riding", "Talking", "Lying"]
    for result in (figures(), figures(("Climbing", 0), ("Lying", 1))):
        rolls = {k: v.number for k, v in result.values.items() if k.startswith("ability:")}
        assert rolls == {f"ability:{name}": 2 for name in free}
        assert result.budgets["ability_points"].spent == 0
        assert result.count("error") == 0


def test_talking_is_neither_chatting_nor_talking_out():
    result = figures(("Chatting", 4), ("Talking out", 4))
    assert result.budgets["ability_points"].spent == 8
    assert (result["ability:Talking"], result["social"]) == (2, 1)


def test_a_talent_counts_trained_values_with_the_free_ones_up_to_eight():
    assert figures(("Shooting", 6))["action"] == 1
    assert figures(("Shooting", 5), attributes={"constitution": 10})["action"] == 0
    assert figures(("Shooting", 11), options={"rounding": "nearest"})["action"] == 2
    assert figures(("Shooting", 120))["action"] == 8


@pytest.mark.parametrize(
    ("tracks", "intelligence", "roll"), [(3, 4, 6), (5, 1, 6), (4, 4, 6), (5, 8, 7), (0, 8, 5)]
)
def test_a_learned_ability_rolls_above_its_talent(tracks, intelligence, roll):
    known = ("Reading Tracks", tracks), ("Medicine", 50 - tracks)
    result = figures(*known, attributes={"intelligence": intelligence})
    assert (result["knowledge"], result["ability:Reading Tracks"]) == (5, roll)


def test_each_talent_has_its_own_attribute():
    attributes = {"constitution": 4, "intelligence": 8, "charisma": 3}
    result = figures(("Hunting", 9), ("Plants", 9), ("Leading", 9), attributes=attributes)
    assert [result[f"ability:{name}"] for name in ("Hunting", "Plants", "Leading")] == [10, 11, 9]


def test_a_missing_talent_is_the_books_or_else_action():
    talents = [a.talent for a in hero((" PLANTS", 1), ("Talking", 1), ("Yodelling", 1)).abilities]
    assert talents == ["knowledge", "social", "action"]


def test_later_levels_bring_eight_points_that_may_be_saved():
    assert figures(level=4).budgets["ability_points"].total == 174
    assert found(hero(level=2))["ability_points_under", "abilities"].level == "note"


def grant(kind, points=1, ability=""):
    return {"kind": kind, "points": points, "ability": ability}


def test_the_story_grants_points_outside_the_budgets():
    grants = [grant("strength"), grant("ability_points", 7), grant("ability", 3, "medicine")]
    character = hero(("Medicine", 4), grants=[*grants, grant("ability", 2, "Magic Capability")])
    result = evaluate(character)
    assert (result["strength"], result["hit_points"], result["mana_points"]) == (6, 14, 14)
    assert (result["ability:Medicine"], line(character, "Medicine").next_price) == (8, 1)
    assert [(b.total, b.spent) for b in result.budgets.values()] == [(25, 25), (157, 4)]


@pytest.mark.parametrize("rounding", ["down", "nearest", "up"])
@pytest.mark.parametrize("extra", range(0, 21, 3))
def test_thresholds_agree_with_the_exact_shares(rounding, extra):
    rules = house(hit_points=extra, mental_resilience=extra)
    result = figures(options={"rounding": rounding}, house_rules=rules)
    for pool, low, hit, back, later in (
        (
            "hit_points",
            "unconscious_below",
            "unconscious_hit",
            "wake_above",
            "wake_after_hit_above",
        ),
        ("mental_resilience", "panic_below", "panic_hit", "calm_above", "calm_after_hit_above"),
    ):
        most = result[pool]
        for points in range(most + 1):
            assert (points < result[low]) == (points * 10 < most)
            assert (points >= result[hit]) == (points * 4 >= most * 3)
            # Waking needs more than the share, and calming only the share itself.
            recovers = operator.gt if pool == "hit_points" else operator.ge
            for key, parts in ((back, 10), (later, 4)):
                assert (points > result[key]) == recovers(points * parts, most)
                assert result[key.replace("above", "at")] == result[key] + 1


def test_house_rules_flow_into_what_derives():
    result = figures(house_rules=house(constitution=3, hit_points=6, social=4, ability_points=5))
    assert (result["hit_points"], result["hp_regeneration"], result["range"]) == (20, 2, 6)
    assert (result["ability:Climbing"], result["ability:Lying"]) == (3, 5)
    assert [(b.total, b.spent) for b in result.budgets.values()] == [(25, 25), (155, 0)]
    assert figures(house_rules=house(**{"ability:riding": 2}))["ability:Riding"] == 4


PROBLEMS = [
    ("error", "out_of_range", "level", hero(level=0)),
    ("error", "out_of_range", "attributes.strength", hero(attributes={"strength": 11})),
    ("error", "out_of_range", "attributes.charisma", hero(attributes={"charisma": 0})),
    ("error", "attribute_points_over", "attributes", hero(attributes={"strength": 6})),
    ("todo", "attribute_points_under", "attributes", hero(attributes={"strength": 4})),
    ("error", "ability_points_over", "abilities", hero(("Medicine", 41))),
    ("todo", "ability_points_under", "abilities", hero(("Medicine", 39))),
    ("error", "out_of_range", "abilities.0.value", hero(("Medicine", -1))),
    ("error", "repeated", "abilities.1.name", hero(("Medicine", 2), (" MEDICINE", 3))),
    ("todo", "unnamed", "abilities.1.name", hero(("", 2), ("", 3))),
    (
        "note",
        "other_talent",
        "abilities.0.talent",
        hero(abilities=[{"name": "Plants", "talent": "social"}]),
    ),
    ("error", "granted_too_far", "grants.0.points", hero(grants=[grant("strength", 6)])),
    ("todo", "no_such_ability", "grants.0.ability", hero(grants=[grant("ability", 1, "Yodel")])),
    ("todo", "no_such_ability", "grants.0.ability", hero(grants=[grant("ability")])),
    ("todo", "unnamed", "traits.0.name", hero(traits=[{}])),
    ("todo", "unnamed", "equipment.0.name", hero(equipment=[{}])),
    ("error", "out_of_range", "equipment.0.quantity", hero(equipment=[{"quantity": -1}])),
]


@pytest.mark.parametrize(("level", "rule", "field", "character"), PROBLEMS)
def test_each_problem_is_found_and_its_fixes_mend_it(level, rule, field, character):
    problem = found(character)[rule, field]
    assert problem.level == level
    for fix in problem.fixes:
        assert (rule, field) not in found(fix.apply(character))


def fixed(character, rule, field):
    (fix,) = found(character)[rule, field].fixes
    return fix.apply(character)


@pytest.mark.parametrize(
    ("rule", "keys", "expected"),
    [
        ("under", {"attributes": {"strength": 1, "charisma": 7}}, [3, 5, 5, 5, 7]),
        ("over", {"attributes": {"strength": 9, "charisma": 3}}, [7, 5, 5, 5, 3]),
        # The story's points leave Strength no room, so the next lowest gets the point.
        (
            "under",
            {"attributes": {"strength": 4}, "grants": [grant("strength", 6)]},
            [4, 6, 5, 5, 5],
        ),
        (
            "over",
            {"attributes": {"strength": 6}, "grants": [grant("strength", -5)]},
            [6, 4, 5, 5, 5],
        ),
    ],
)
def test_attribute_points_are_evened_out_within_the_range(rule, keys, expected):
    after = fixed(hero(**keys), f"attribute_points_{rule}", "attributes")
    assert [score for _, score in after.attributes] == expected
    assert evaluate(after).count("error") == 0


def test_points_that_no_attribute_can_hold_have_no_fix():
    full = hero(attributes=dict.fromkeys(ODD, 10), house_rules=house(attribute_points=26))
    assert found(full)["attribute_points_under", "attributes"].fixes == ()


@pytest.mark.parametrize(("points", "left"), [([7], [5]), ([-9], [-4]), ([5, 2], [5])])
def test_a_grant_that_goes_too_far_is_cut_back(points, left):
    character = hero(grants=[grant("strength", each) for each in points])
    after = fixed(character, "granted_too_far", f"grants.{len(points) - 1}.points")
    assert [each.points for each in after.grants] == left


@pytest.mark.parametrize(
    ("key", "empty", "begun"),
    [
        ("abilities", {"talent": "social", "value": 1}, {"value": 2}),
        ("traits", {}, {"description": "Sees in the dark"}),
        ("traits", {"kind": "weakness"}, {"kind": "fear"}),
        ("equipment", {}, {"damage": "d8"}),
    ],
)
def test_an_unnamed_row_is_offered_for_removal_only_while_it_is_empty(key, empty, begun):
    character = hero(**{key: [empty, begun]})
    assert found(character)["unnamed", f"{key}.1.name"].fixes == ()
    assert fixed(character, "unnamed", f"{key}.0.name") == hero(**{key: [begun]})


def test_only_the_first_of_a_repeated_ability_counts():
    result = figures(("Medicine", 4), ("medicine", 30))
    assert (result["ability:Medicine"], result["knowledge"]) == (5, 0)
    assert result.budgets["ability_points"].spent == 4


def test_training_a_free_ability_lists_it_and_keeps_its_free_point():
    character = changes.train(hero(), line(hero(), "Lying"), 3)
    assert character.abilities == (Ability(name="Lying", talent="social", value=3),)
    lying = line(character, "Lying")
    assert changes.train(character, lying, 0).abilities[0].value == 1
    assert changes.forget(character, "Lying") == hero()


def test_suggestions_are_offered_and_learned_once():
    assert [len(SUGGESTED[talent]) for talent in Talent] == [12, 12, 11]
    one, two = changes.suggestions(hero())[:2]
    character = changes.learn(changes.learn(hero(), one), one)
    assert [(a.name, a.value) for a in character.abilities] == [("One-handed", 1)]
    assert [a for a in changes.suggestions(character) if "handed" in a.name] == [two]
    assert len(changes.suggestions(hero(), Talent.KNOWLEDGE)) == 12
    names = [n.name for n in evaluate(character).details.under(Talent.ACTION)]
    assert names == ["Climbing", "One-handed", "Riding", "Swimming", "Throwing"]


def test_a_pack_keeps_an_ability_without_its_training():
    ability = Ability(name="Heraldry", talent="knowledge", value=9)
    pack = packs.Pack("arkanthia", "Ours").keeping(categories.ABILITIES, ability)
    kept = packs.read_pack(packs.pack_bytes(pack), RULES).on(categories.ABILITIES)
    assert kept == (edits.put(ability, "value", 0),)


def test_the_example_and_the_veteran_are_finished_and_legal():
    veteran = load(VETERAN, GAMES)
    assert (veteran.level, len(veteran.abilities)) == (30, 60)
    assert evaluate(veteran).problems == evaluate(load(EXAMPLE, GAMES)).problems == ()


def test_the_exact_rate_of_regeneration_keeps_its_fraction_and_its_house_rules():
    # Hit Points 13 + 2, and Mana Points 12.
    result = figures(house_rules=house(hit_points=2, mp_regeneration=1))
    assert (result["hp_regeneration"], result.details.hourly["hp_regeneration"] * 8) == (1, 12)
    rates = [result.details.hourly_in_words(f"{pool}_regeneration") for pool in ("hp", "mp", "mr")]
    assert rates == ["1.5", "2.2", "5.2"]
