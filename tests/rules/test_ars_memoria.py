"""Ars Memoria's numbers and problems, worked out from the rules."""

import json
from pathlib import Path

import pytest

import herofolio_assets
from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.inventing import random_character
from herofolio_rules.documents import edits, files, packs
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.ars_memoria import RULES
from herofolio_rules.games.ars_memoria import pack_categories as categories
from herofolio_rules.games.ars_memoria.book import DC_TABLE, Attribute, PathKind
from herofolio_rules.games.ars_memoria.creation import changes
from herofolio_rules.games.ars_memoria.details import Price
from herofolio_rules.games.ars_memoria.model import Constellation

GAMES = {"ars-memoria": lambda: RULES}
ASSETS = Path(herofolio_assets.__file__).parent
VETERAN = Path(__file__).parents[1] / "fixtures/veterans/ars-memoria.herofolio"
STATS = {
    "intelligence": 3,
    "dexterity": 1,
    "wisdom": 0,
    "strength": 2,
    "charisma": 1,
    "constitution": 4,
}
OWL = {"name": "Owl", "mind": [1, 3], "body": [2, 0], "soul": [4, 1]}
evaluate = RULES.evaluate


def path(name, kind="general", parent=None, **more):
    return {"name": name, "kind": kind, "parent": parent, **more}


MAGE = path("Mage", "archetype", starting=True)
FOLK = path("Folk", "creature_type", starting=True)


def hero(**keys):
    tree = {"game": "ars-memoria", "name": "Ada", "stats": STATS, "paths": [MAGE], "evasion": 10}
    tree |= {"skills": [{"name": "Sums", "stat": "intelligence"}], **keys}
    return files.read_character(json.dumps(tree).encode(), GAMES)


def spent(**keys):
    budgets = evaluate(hero(**keys)).budgets
    return tuple(budgets[f"{kind}_points"].spent for kind in ("body", "mind", "soul"))


def problems(character):
    return {(p.level, p.rule, p.field): p for p in evaluate(character).problems}


def starter_pack():
    return packs.read_pack((ASSETS / "packs/ars-memoria.herofolio-pack").read_bytes(), GAMES)


def test_an_attribute_is_the_higher_stat_and_a_resource_the_sum():
    result = evaluate(hero(constellation=OWL))
    assert [result[key] for key in ("mind", "body", "soul")] == [3, 2, 4]
    assert [result[key] for key in ("focus", "stamina", "mana")] == [4, 2, 5]
    assert result.values["mind"].reason == "the higher of Intelligence 3 and Dexterity 1"
    assert "mental" in result.values["mind"].ruling
    assert result.problems == ()


def test_a_resource_is_at_least_one():
    result = evaluate(hero(stats={"intelligence": -2, "dexterity": 1}))
    assert (result["focus"], result["stamina"], result["mind"]) == (1, 1, 1)


@pytest.mark.parametrize(("ranks", "health"), [(0, 6), (1, 8), (3, 12)])
def test_health(ranks, health):
    assert evaluate(hero(health_ranks=ranks))["health"] == health


def test_raising_a_stat_costs_each_new_value_and_keeps_the_constellation():
    keys = {"constellation": OWL, "stat_ranks": {"intelligence": 3, "wisdom": 2}}
    assert spent(**keys) == (1 + 2, 4 + 5 + 6, 0)
    result = evaluate(hero(**keys, talent_points={"body": 3, "mind": 15}))
    assert (result["mind"], result["focus"], result["stamina"], result.problems) == (6, 7, 4, ())
    assert result.details.stats["intelligence"].next_price is None
    assert result.details.stats["wisdom"].next_price == Price(body=3)


def test_raising_a_negative_stat_refunds_nothing():
    assert spent(stats={"wisdom": -3}, stat_ranks={"wisdom": 5}) == (3, 0, 0)


@pytest.mark.parametrize(("rank", "total"), list(enumerate([1, 3, 6, 10, 15, 21], start=1)))
def test_ranks_add_up_and_a_starting_path_saves_the_first(rank, total):
    assert spent(paths=[path("Lore", rank=rank, pays="mind")]) == (0, total, 0)
    assert spent(paths=[path("Lore", rank=rank, pays="soul", starting=True)]) == (0, 0, total - 1)


@pytest.mark.parametrize(
    ("kind", "parent", "price"),
    [
        ("archetype", None, (1, 6, 1)),
        ("class", "Mage", (1, 6, 1)),
        ("archetype_skill", "Mage", (1, 6, 1)),
        ("general", " mage ", (1, 6, 1)),
        ("general", "Seer", (1, 6, 1)),
        ("general", None, (0, 6, 0)),
        ("creature_type", None, (0, 6, 0)),
        ("adaptation", "Folk", (0, 6, 0)),
    ],
)
def test_one_of_each_replaces_the_price_of_rank_one(kind, parent, price):
    seer = path("Seer", "class", "Mage", starting=True)
    assert spent(paths=[path("New", kind, parent, rank=3, pays="mind"), MAGE, FOLK, seer]) == price


def test_a_name_is_the_same_however_its_accent_and_apostrophe_are_typed():
    paths = [{**MAGE, "name": "Fée’s Ward"}, path("Runes", parent="Fe\u0301e's Ward")]
    assert spent(paths=paths) == (1, 1, 1)


def test_talents_and_training_cost_what_is_entered():
    talents = [{"name": "A", "pays": "soul"}, {"name": "B", "pays": "mind", "cost": 3}]
    skills = [{"name": "Magic", "degree": "expert", "pays": "mind", "cost": 4}]
    assert spent(talents=talents, skills=skills) == (0, 7, 1)


def test_dcs():
    assert DC_TABLE[2] == (5, 10, 15, 20, 25, 30)
    details = evaluate(hero(paths=[path("Lore", rank=6)])).details
    assert details.stats["strength"].dcs[5 - 1] == 25
    assert details.paths[0].dcs == (-15, -10, -5, 0, 5, 10)


def test_paths_come_in_tree_order_with_their_prices():
    paths = [path("Runes", parent="Seer", rank=2), FOLK, path("Seer", "class", "Mage"), MAGE]
    rows = evaluate(hero(paths=paths)).details.paths
    assert [(row.index, row.depth) for row in rows] == [(1, 0), (3, 0), (2, 1), (0, 2)]
    assert (rows[3].price.text, rows[3].next_price.text) == ("3 Body + 1 Mind + 1 Soul", "3 Body")


def test_a_circle_and_a_long_chain_lose_no_path():
    paths = [path(str(n), parent=str((n + 1) % 2000)) for n in range(2000)]
    rows = evaluate(hero(paths=paths)).details.paths
    assert sorted(row.index for row in rows) == list(range(2000))


def test_grants_are_free_and_wait_for_their_rank():
    grants = [{"name": "Keen", "d20": 1}, {"name": "Later", "rank": 2}]
    keys = {"paths": [{**MAGE, "grants": grants}]}
    (row,) = evaluate(hero(**keys)).details.powers
    assert (row.power.name, row.source, row.summary) == ("Keen", "Mage 1", "Trait · +1 to the d20")
    assert spent(**keys) == (0, 0, 0)


def test_a_bond_is_unavailable_until_released():
    free = hero(talents=[{"name": "Veil", "bonds": {"amount": 2, "resource": "mana"}}])
    held = changes.bond(free, free.talents[0])
    result = evaluate(held)
    assert (result["mana"], result["available:mana"], result["available:focus"]) == (5, 3, 4)
    assert result.details.powers[0].bonded
    assert changes.release(held, "Veil") == free


def test_house_rules_flow_into_what_derives():
    rules = [{"target": "dexterity", "amount": 4}, {"target": "focus", "amount": 1}]
    rules.append({"target": "soul_points", "amount": 2})
    result = evaluate(hero(constellation=OWL, house_rules={"adjustments": rules}))
    assert (result["mind"], result["focus"], result["available:focus"]) == (5, 9, 9)
    assert result.details.stats["dexterity"].dcs[5 - 1] == 10
    assert result.budgets["soul_points"].total == 2
    assert result.count("error") == result.count("todo") == 0


SKILL = {"name": "Magic", "stat": "wisdom"}
PROBLEMS = {
    "todo unnamed name": {"name": ""},
    "todo no_stats constellation": {"stats": {}},
    "todo no_paths paths": {"paths": []},
    "todo unnamed paths.0.name": {"paths": [{}]},
    "todo unnamed talents.0.name": {"talents": [{}]},
    "todo no_stat skills.0.stat": {"skills": [{"name": "Magic"}]},
    "error not_the_constellation stats.dexterity": {"constellation": {**OWL, "mind": [3, 2]}},
    "error raised_too_far stat_ranks.constitution": {"stat_ranks": {"constitution": 3}},
    "error out_of_range stat_ranks.wisdom": {"stat_ranks": {"wisdom": -1}},
    "error out_of_range health_ranks": {"health_ranks": -1},
    "error out_of_range paths.0.rank": {"paths": [path("A", rank=0)]},
    "error out_of_range paths.1.rank": {"paths": [MAGE, path("A", rank=7)]},
    "error out_of_range talents.0.cost": {"talents": [{"cost": -1}]},
    "error missing_parent paths.1.parent": {"paths": [MAGE, path("A", parent="Monk")]},
    "error no_parent paths.0.parent": {"paths": [path("A", "class"), MAGE]},
    "error no_parent paths.1.parent": {"paths": [MAGE, path("A", "archetype_skill")]},
    "error no_parent paths.2.parent": {"paths": [MAGE, FOLK, path("A", "adaptation")]},
    "error wrong_parent paths.2.parent": {"paths": [MAGE, FOLK, path("A", "class", "Folk")]},
    "error wrong_parent paths.0.parent": {"paths": [path("A", parent="A")]},
    "error missing_path talents.0.path": {"talents": [{"name": "A", "path": "Monk"}]},
    "error third_skill skills.2.stat": {"skills": [SKILL] * 3},
    "error focus_overbonded bonds.1.amount": {"bonds": [{"amount": 4}, {"amount": 1}]},
    "error body_points_over talent_points.body": {"paths": [path("A")]},
    "note mind_points_under talent_points.mind": {"talent_points": {"mind": 1}},
    "note second_start paths.1.starting": {"paths": [MAGE, {**MAGE, "name": "Monk"}]},
    "note parent_not_starting paths.1.starting": {
        "paths": [path("A", "archetype"), path("B", "class", "A", starting=True)]
    },
    "note repeated_path paths.1.name": {"paths": [path("Lore"), path("LORE")]},
    "note paid_novice skills.0.cost": {"skills": [{**SKILL, "cost": 1}]},
    "note free_training skills.0.cost": {"skills": [{**SKILL, "degree": "adept"}]},
}


@pytest.mark.parametrize("name", PROBLEMS)
def test_each_problem_is_reported_and_its_fixes_mend_it(name):
    key, character = tuple(name.split()), hero(**PROBLEMS[name])
    problem = problems(character)[key]
    assert problem.fixes or problem.level != "error"
    for fix in problem.fixes:
        assert key not in problems(fix.apply(character))


ELEVEN_SKILLS = [{"name": f"{stat} {n}", "stat": stat} for stat in STATS for n in (1, 2)][:-1]
SEER = path("Seer", "class", "Mage", starting=True)
BOUGHT_MAGE = {**MAGE, "starting": False}
# A character with a problem, the problem, a fix's label, and the character after that fix.
FIXES = [
    ({"paths": [MAGE, {}]}, "unnamed paths.1.name", "Remove the empty path", {"paths": [MAGE]}),
    ({"talents": [{}]}, "unnamed talents.0.name", "Remove the empty trait", {}),
    (
        {"paths": [{**MAGE, "grants": [{"kind": "technique"}]}]},
        "unnamed paths.0.grants.0.name",
        "Remove the empty technique",
        {},
    ),
    (
        {"skills": [{"stat": "wisdom"}]},
        "unnamed skills.0.name",
        "Remove the empty skill",
        {"skills": []},
    ),
    (
        {"constellation": {**OWL, "name": ""}},
        "unnamed constellation.name",
        "Remove it, and keep the stats",
        {},
    ),
    (
        {"stats": {}, "constellation": OWL},
        "no_stats stats",
        "Take the constellation's values",
        {"stats": dict(zip(STATS, [1, 3, 2, 0, 4, 1], strict=True)), "constellation": OWL},
    ),
    (
        {"paths": [path("Lore", rank=3, choices="Maps"), path("LORE")]},
        "repeated_path paths.1.name",
        "Remove the second one",
        {"paths": [path("Lore", rank=3, choices="Maps")]},
    ),
    (
        {"paths": [SEER]},
        "missing_parent paths.0.parent",
        "Add the archetype “Mage”",
        {"paths": [SEER, MAGE]},
    ),
    (
        {"paths": [BOUGHT_MAGE, SEER]},
        "parent_not_starting paths.1.starting",
        "Start with “Mage” too",
        {"paths": [MAGE, SEER]},
    ),
    (
        {"skills": [*ELEVEN_SKILLS, {"name": "Grit"}]},
        "no_stat skills.11.stat",
        "Make it a skill of Constitution",
        {"skills": [*ELEVEN_SKILLS, {"name": "Grit", "stat": "constitution"}]},
    ),
    (
        {"skills": [{**SKILL, "degree": "expert"}]},
        "free_training skills.0.cost",
        "Put it back to Novice",
        {"skills": [SKILL]},
    ),
]


def fixes_for(character, name):
    (problem,) = [p for p in evaluate(character).problems if f"{p.rule} {p.field}" == name]
    return {fix.label: fix for fix in problem.fixes}


@pytest.mark.parametrize(("before", "problem", "label", "after"), FIXES)
def test_a_fix_changes_what_it_says_and_nothing_else(before, problem, label, after):
    character = hero(id="ada", **before)
    assert fixes_for(character, problem)[label].apply(character) == hero(id="ada", **after)


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"paths": [{"description": "Maps"}]}, "unnamed paths.0.name"),
        ({"paths": [{"choices": "Maps"}]}, "unnamed paths.0.name"),
        ({"paths": [{"grants": [{"name": "Keen"}]}]}, "unnamed paths.0.name"),
        ({"paths": [{"rank": 2}]}, "unnamed paths.0.name"),
        ({"paths": [path("", "archetype"), path("Seer", "class", "")]}, "unnamed paths.0.name"),
        ({"talents": [{"description": "Sees far"}]}, "unnamed talents.0.name"),
        ({"talents": [{"d20": 1}]}, "unnamed talents.0.name"),
        ({"skills": [{"degree": "adept", "cost": 1}]}, "unnamed skills.0.name"),
        (
            {"constellation": {**OWL, "name": "", "description": "Wise"}},
            "unnamed constellation.name",
        ),
        ({"constellation": {**OWL, "name": "", "mind": [5, 5]}}, "unnamed constellation.name"),
        ({"stats": {}, "constellation": {"name": "Void"}}, "no_stats stats"),
        ({"paths": [path("Lore"), path("Lore", rank=2)]}, "repeated_path paths.1.name"),
        ({"paths": [path("Lore"), path("Lore", choices="Maps")]}, "repeated_path paths.1.name"),
        ({"paths": [path("Lore"), path("Lore", "archetype")]}, "repeated_path paths.1.name"),
        ({"skills": [{"name": "Grit"}]}, "no_stat skills.0.stat"),
    ],
)
def test_no_fix_is_offered_that_would_guess_or_lose_something(keys, problem):
    assert fixes_for(hero(**keys), problem) == {}


def test_taking_a_constellation_and_swapping_a_pair():
    owl = Constellation(**OWL)
    taken = changes.take_constellation(hero(stats={}), owl)
    assert [score for _, score in taken.stats] == [1, 3, 2, 0, 4, 1]
    swapped = changes.swap_pair(taken, Attribute.BODY)
    assert [score for _, score in swapped.stats] == [1, 3, 0, 2, 4, 1]
    assert not problems(swapped)
    assert changes.take_constellation(swapped, owl) == swapped


def test_children_and_talents_follow_a_renamed_path_even_through_a_blank():
    character = hero(paths=[MAGE, FOLK], talents=[{"path": "mage"}, {"path": "Folk"}, {}])
    character = changes.add_under(character, 0, PathKind.CLASS)
    renamed = changes.rename_path(changes.rename_path(character, 0, ""), 0, "Witch")
    assert [p.parent for p in renamed.paths] == [None, None, "Witch"]
    assert [t.path for t in renamed.talents] == ["Witch", "Folk", None]
    assert changes.parents_for(renamed, PathKind.CLASS) == ("Witch",)


def test_a_path_from_a_pack_brings_the_parent_that_it_needs():
    offered = starter_pack().on(categories.PATHS)
    oathkeeper = next(p for p in offered if p.name == "Oathkeeper")
    once = changes.take_path(hero(paths=[]), oathkeeper, offered)
    assert [p.name for p in once.paths] == ["Vanguard", "Oathkeeper"]
    assert len(changes.take_path(once, oathkeeper, offered).paths) == 3


def test_the_whole_starter_pack_is_ours_and_legal():
    pack = starter_pack()
    assert all(pack.on(s) and all(e.starter for e in pack.on(s)) for s in RULES.categories)
    character = edits.revised(
        hero(skills=[]), paths=pack.on(categories.PATHS), talents=pack.entries["talents"]
    )
    for _ in range(2):
        character = changes.take_skills(character, pack.on(categories.SKILLS))
    assert len(character.skills) == 12
    # Every path is at rank 1, and some talents lie within rank 2.
    assert {p.rule for p in evaluate(character).problems} == {
        "early_talent",
        *(f"{kind}_points_over" for kind in Attribute),
    }


@pytest.mark.parametrize(
    ("file", "paths"), [(ASSETS / "examples/ars-memoria.herofolio", 5), (VETERAN, 25)]
)
def test_the_example_and_the_veteran_are_finished(file, paths):
    character = files.read_character(file.read_bytes(), GAMES)
    assert (len(character.paths), problems(character)) == (paths, {})


@pytest.mark.parametrize("pair", [[1], [1, 2, 3]])
def test_a_pair_is_two_numbers(pair):
    with pytest.raises(HerofolioError, match=r"at constellation\.mind"):
        hero(constellation={"mind": pair})


def test_starter_traits_that_a_random_heros_weapon_always_adds_say_that_they_apply_to_attacks():
    game, weapons_paths = built_in_games()["ars-memoria"], set()
    for seed in range(40):
        hero = random_character(game, seed)
        weapons_paths |= {weapon.path for weapon in hero.weapons}
    pack = json.loads((ASSETS / "packs/ars-memoria.herofolio-pack").read_bytes())["entries"]
    traits = [each for each in pack["talents"] if each["path"] in weapons_paths]
    for path in pack["paths"]:
        traits += path["grants"] if path["name"] in weapons_paths else []
    said = [each["description"] for each in traits if each.get("d20") or each.get("d6")]
    assert said
    assert [words for words in said if not words.endswith("Applies to attacks.")] == []
