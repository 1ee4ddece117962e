"""ARRGS's numbers and problems, worked out from the rules."""

import json
from itertools import cycle, islice
from pathlib import Path
from random import Random

import pytest

import herofolio_assets
from herofolio_rules.documents import edits, files, packs
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.allowing import allow
from herofolio_rules.games.arrgs import RULES
from herofolio_rules.games.arrgs.book import Role, Skill, Source, skill_target
from herofolio_rules.games.arrgs.creation import changes
from herofolio_rules.games.arrgs.model import Option

GAMES = {"arrgs": lambda: RULES}
ASSETS = Path(herofolio_assets.__file__).parent
VETERAN = Path(__file__).parents[1] / "fixtures/veterans/arrgs.herofolio"
ABILITIES = {"strength": 4, "agility": 3, "intellect": 2, "charisma": 1}
BOTH = ["Craft", "Discipline", "Nature", "Profession", "Weaponry – Melee", "Weaponry – Missile"]
WARRIOR = [*BOTH, "Athletics", "Influence", "Ride"]
evaluate = RULES.evaluate


def hero(**keys):
    tree = {"game": "arrgs", "name": "Bo", "roll": 10, "abilities": ABILITIES}
    tree |= {"race": {"name": "Elf", "vitality": 8}, **keys}
    return files.read_character(json.dumps(tree).encode(), GAMES)


def credit(role, *skills):
    return [{"skill": skill, "role": role} for skill in skills]


def warrior(count):
    return credit("warrior", *islice(cycle(WARRIOR), count))


def bought(*lists):
    return [{"name": "A", "source": "level", "from_list": name} for name in lists]


def problems(character):
    return {(p.level, p.rule, p.field): p for p in evaluate(character).problems}


def test_derived_figures():
    result = evaluate(hero(options=[{"name": "Hardy", "vitality": 3}]))
    assert result["vitality"] == 8 + 10 + 3
    assert result["action_points"] == 3
    assert result["additional_action_points"] == result["initiative"] == 3
    assert "Body" in result.values["strength"].ruling
    assert result.problems == ()


@pytest.mark.parametrize(
    ("size", "checks"),
    [("medium", [4, 3, 2, 1]), ("large", [6, 1, 4, 3]), ("small", [2, 5, 0, -1])],
)
def test_size_changes_checks_and_not_scores(size, checks):
    result = evaluate(hero(race={"size": size, "size_modifier": 2}))
    assert [result[f"check:{ability}"] for ability in ABILITIES] == checks
    assert (result["threat_range"], result["initiative"], result["vitality"]) == (2, 3, 10)
    assert result.details.skills["Ride"].check == checks[1]


def test_until_rolled_the_budget_is_empty_and_no_error():
    character = hero(roll=None)
    assert evaluate(character).budgets["ability_points"].total == 0
    assert list(problems(character)) == [("todo", "not_rolled", "roll")]


def test_the_d20_has_twenty_faces():
    random, character = Random(1), hero()
    assert {changes.roll_d20(character, random).roll for _ in range(300)} == set(range(1, 21))


def test_ten_expert_skills_are_right_and_fewer_matter_only_once_credited():
    assert problems(hero(expert_skills=WARRIOR)) == {}
    expert = hero(expert_skills=[*WARRIOR, "Tinker"], improvements=credit("expert", "Tinker"))
    assert list(problems(expert)) == [("todo", "level_options_under", "options")]
    assert evaluate(expert)["level:expert"] == 1


def test_each_skill_has_its_ability():
    rows = evaluate(hero()).details.skills.values()
    assert {a: ", ".join(r.skill for r in rows if r.ability == a) for a in ABILITIES} == {
        "strength": "Athletics, Weaponry – Melee",
        "agility": "Ride, Weaponry – Missile, Stealth, Thievery",
        "intellect": "Arcana, Craft, Knowledge, Nature, Profession, Religion, Appraise, "
        "Linguistics, Medicine, Tinker",
        "charisma": "Discipline, Influence, Perform",
    }
    changed = evaluate(hero(skills={"Perform": {"ability": "agility"}}))
    assert (changed.details.skills["Perform"].check, changed.problems) == (3, ())


def test_the_fixed_roles_lists():
    roles = evaluate(hero()).details.roles
    assert set(roles["warrior"].skills) == set(WARRIOR)
    assert set(roles["magic_user"].skills) == {*BOTH, "Arcana", "Knowledge", "Religion"}


@pytest.mark.parametrize(("rank", "needed"), [(0, 10), (1, 10), (2, 20), (7, 70)])
def test_granted_ranks_raise_the_failures_needed_and_no_level(rank, needed):
    result = evaluate(hero(skills={"Ride": {"granted": rank, "failures": needed - 1}}))
    assert (result["rank:Ride"], result.details.skills["Ride"].failures_needed) == (rank, needed)
    assert (result["level:warrior"], result.problems) == (0, ())


def test_improving_raises_the_rank_and_resets_the_count():
    before = hero(skills={"Ride": {"granted": 1, "failures": 10}})
    result = evaluate(changes.improve(before, Skill.RIDE, Role.WARRIOR))
    row = result.details.skills["Ride"]
    assert (row.rank, row.failures, row.failures_needed, result["level:warrior"]) == (2, 0, 20, 1)


def test_skill_targets():
    targets = [1] + [2] * 2 + [3] * 3 + [4] * 4 + [5] * 5 + [6] * 6 + [7] * 7 + [8] * 2
    assert [skill_target(level) for level in range(1, 31)] == targets


@pytest.mark.parametrize(
    ("level", "count"), [*enumerate([1, 3, 5, 8, 11, 14, 18], start=1), (30, 156)]
)
def test_the_fewest_improvements_for_each_level(level, count):
    assert evaluate(hero(improvements=warrior(count)))["level:warrior"] == level
    assert evaluate(hero(improvements=warrior(count - 1)))["level:warrior"] == level - 1


def test_thirty_is_the_last_level():
    row = evaluate(hero(improvements=warrior(200))).details.roles["warrior"]
    assert (row.level, row.target) == (30, None)


def test_a_skill_counts_once_in_a_level_and_afresh_in_the_next():
    result = evaluate(hero(improvements=credit("warrior", *["Ride"] * 3) + credit(None, "Craft")))
    assert (result["level:warrior"], result["rank:Ride"], result["rank:Craft"]) == (1, 3, 1)
    assert [effect.counted for effect in result.details.effects] == [True, True, False, False]
    assert result.details.roles["warrior"].progress == "1 of 2 Skills to the next level"


def test_the_first_role_to_gain_a_level_stays_primary():
    result = evaluate(hero(improvements=credit("magic_user", "Arcana") + warrior(5)))
    assert result.details.primary == "magic_user"
    assert result.budgets["level_options"].total == 2 * 1 + 3


def test_only_options_from_levels_are_paid_for():
    character = hero()
    for source in Source:
        character = changes.take_option(character, Option(name="A"), source)
    assert evaluate(character).budgets["level_options"].spent == 1


def test_a_credit_off_the_list_counts_only_once_the_gm_allows_it():
    character = hero(improvements=credit("warrior", "Arcana"))
    result = evaluate(character)
    assert (result["level:warrior"], result["rank:Arcana"]) == (0, 1)
    assert evaluate(allow(character, result.problems[0]))["level:warrior"] == 1


def test_a_race_without_skills_is_unfinished_and_not_wrong():
    result = evaluate(hero(improvements=credit("race", "Ride")))
    assert (result["level:race"], result.count("error")) == (1, 0)


@pytest.mark.parametrize(("count", "earned"), [(7, 0), (8, 1), (21, 1), (22, 2), (156, 7)])
def test_every_fourth_primary_level_earns_a_bonus(count, earned):
    keys = {"allow_ability_bonus": True, "ability_bonuses": ["agility"] * earned}
    result = evaluate(hero(improvements=warrior(count), **keys))
    assert (result["initiative"], result["vitality"]) == (3 + earned, 18 + earned)
    assert [problem.rule for problem in result.problems] == ["level_options_under"]


def test_house_rules_flow_into_what_derives():
    amounts = {"agility": 2, "size_modifier": 1, "level:warrior": 4, "rank:Weaponry - Melee": 3}
    rules = {"adjustments": [{"target": key, "amount": n} for key, n in amounts.items()]}
    result = evaluate(hero(race={"size": "small"}, allow_ability_bonus=True, house_rules=rules))
    assert (result["initiative"], result["check:agility"], result["vitality"]) == (5, 6, 12)
    assert (result.budgets["level_options"].total, result["ability_bonuses_earned"]) == (8, 1)
    assert result.details.skills[Skill.MELEE].failures_needed == 30


def test_spells_are_grouped_with_their_slots():
    character = hero(spell_slots=[{"level": 2, "slots": 3}], spells=[{"level": 2}, {"level": 0}])
    levels = evaluate(character).details.spell_levels
    assert [(row.level, row.slots, len(row.spells)) for row in levels] == [(0, 0, 1), (2, 3, 1)]


TWO_ROLES = warrior(1) + credit("magic_user", "Arcana")
PROBLEMS = [
    ("todo unnamed name", {"name": ""}),
    ("todo no_race race.name", {"race": {}}),
    ("todo unnamed spells.0.name", {"spells": [{}]}),
    ("error out_of_range roll", {"roll": 0}),
    ("error out_of_range roll", {"roll": 21}),
    ("error ability_points_over abilities", {"roll": 9}),
    ("todo ability_points_under abilities", {"roll": 11}),
    ("error out_of_range abilities.agility", {"abilities": {"strength": 11, "agility": -1}}),
    ("error out_of_range race.size_modifier", {"race": {"size_modifier": -1}}),
    ("error out_of_range skills.Ride.granted", {"skills": {"Ride": {"granted": -1}}}),
    ("error wrong_ability skills.Ride.ability", {"skills": {"Ride": {"ability": "charisma"}}}),
    ("todo rank_earned skills.Craft.failures", {"skills": {"Craft": {"failures": 10}}}),
    ("error expert_skills_over expert_skills", {"expert_skills": list(Skill)[:11]}),
    ("note repeated_skill expert_skills", {"expert_skills": ["Ride", "ride"]}),
    (
        "todo expert_skills_under expert_skills",
        {"expert_skills": WARRIOR, "improvements": credit("expert", "Ride")},
    ),
    ("todo no_race_skills race.skills", {"improvements": credit("race", "Ride")}),
    ("error not_a_role_skill improvements.0.role", {"improvements": credit("warrior", "Arcana")}),
    ("error not_a_role_skill improvements.0.role", {"improvements": credit("expert", "Ride")}),
    (
        "error not_a_role_skill improvements.0.role",
        {"race": {"skills": ["Craft"]}, "improvements": credit("race", "Ride")},
    ),
    ("error level_options_over options", {"options": bought(None)}),
    ("todo level_options_under options", {"improvements": warrior(1)}),
    ("error wrong_list options", {"improvements": TWO_ROLES, "options": bought(*["warrior"] * 3)}),
    (
        "note borrowed_list options",
        {"improvements": TWO_ROLES, "options": bought("magic_user", "magic_user", "universal")},
    ),
    (
        "error ability_bonus_off ability_bonuses",
        {"improvements": warrior(8), "ability_bonuses": ["agility"]},
    ),
    (
        "error ability_bonuses_over ability_bonuses",
        {"allow_ability_bonus": True, "ability_bonuses": ["agility"]},
    ),
    (
        "todo ability_bonuses_under ability_bonuses",
        {"allow_ability_bonus": True, "improvements": warrior(8)},
    ),
]


@pytest.mark.parametrize(("name", "keys"), PROBLEMS, ids=[name for name, _ in PROBLEMS])
def test_each_problem_is_reported_and_its_fixes_mend_it(name, keys):
    key, character = tuple(name.split()), hero(**keys)
    for fix in problems(character)[key].fixes:
        assert key not in problems(fix.apply(character))


@pytest.mark.parametrize("name", ["Weaponry - Melee", " weaponry–melee ", "WEAPONRY — MELEE"])
def test_skill_names_read_loosely(name):
    character = hero(skills={name: {"granted": "2"}}, improvements=credit(None, name))
    assert evaluate(character)["rank:Weaponry – Melee"] == 3


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"skills": {"Ride": {}, "ride": {}}}, "at skills: the Skill “Ride” is there twice"),
        ({"skills": {"Arcane": {}}}, "at skills: .*Did you mean “Arcana”"),
        ({"skills": {"Ride": {"failure": 1}}}, r"at skills\.Ride: .*Did you mean “failures”"),
        ({"skills": []}, "at skills: expected a group of keys"),
        ({"expert_skills": ["Stelth"]}, r"at expert_skills\[0\]: .*Did you mean “Stealth”"),
        ({"improvements": [{"skill": 3}]}, r"at improvements\[0\]\.skill: expected a Skill"),
    ],
)
def test_bad_skills_are_refused_with_the_place_and_cause(keys, message):
    with pytest.raises(HerofolioError, match=message):
        hero(**keys)


def test_any_skill_can_be_edited_and_only_those_changed_are_written():
    character = edits.put(RULES.character(), "skills.Weaponry – Melee.failures", 4)
    data = files.to_bytes(character)
    assert list(json.loads(data)["skills"]) == ["Weaponry – Melee"]
    assert edits.get(character, "skills.Arcana.failures") == 0
    assert {files.read_character(data, GAMES)} == {character}


def test_the_starter_pack_is_ours_and_its_races_are_complete():
    pack = packs.read_pack((ASSETS / "packs/arrgs.herofolio-pack").read_bytes(), GAMES)
    for category in RULES.categories:
        assert pack.on(category)
        assert all(entry.starter and category.summary(entry) for entry in pack.on(category))
    for race in pack.entries["races"]:
        assert len(set(race.skills)) == 9
        assert not problems(edits.put(hero(), "race", race))


@pytest.mark.parametrize(
    ("file", "level", "spells"), [(ASSETS / "examples/arrgs.herofolio", 0, 2), (VETERAN, 30, 40)]
)
def test_the_example_and_the_veteran_are_finished(file, level, spells):
    character = files.read_character(file.read_bytes(), GAMES)
    result = evaluate(character)
    assert (result["level:magic_user"], len(character.spells)) == (level, spells)
    assert result.problems == ()


def fixed(character, *problem):
    (fix,) = problems(character)[problem].fixes
    return fix.apply(character)


def test_ability_points_too_many_come_off_the_highest_scores():
    after = fixed(hero(roll=7), "error", "ability_points_over", "abilities")
    assert [score for _, score in after.abilities] == [2, 2, 2, 1]


def test_an_extra_expert_skill_is_dropped_unless_an_improvement_needs_it():
    problem = ("error", "expert_skills_over", "expert_skills")
    eleven = [*WARRIOR, "Arcana", "Tinker"]
    character = hero(expert_skills=eleven, improvements=credit("expert", "Tinker"))
    assert problems(character)[problem].fixes[0].label == "Drop Arcana"
    assert list(fixed(character, *problem).expert_skills) == [*WARRIOR, "Tinker"]
    all_needed = hero(expert_skills=eleven, improvements=credit("expert", *eleven))
    assert problems(all_needed)[problem].fixes == ()


def test_a_race_with_no_skills_can_start_with_those_credited_to_it():
    character = hero(improvements=credit("race", "Ride", "Craft", "Ride"))
    after = fixed(character, "todo", "no_race_skills", "race.skills")
    assert after.race.skills == (Skill.RIDE, Skill.CRAFT)
    assert evaluate(after)["level:race"] == 2


@pytest.mark.parametrize(
    ("key", "empty", "begun"),
    [
        ("options", {"source": "level"}, {"vitality": 2}),
        ("lifepath", {}, {"description": "Ran away to sea"}),
        ("attacks", {}, {"damage": "1d6"}),
        ("spells", {}, {"level": 3}),
    ],
)
def test_an_unnamed_row_is_offered_for_removal_only_while_it_is_empty(key, empty, begun):
    character = hero(**{key: [empty, begun]})
    assert problems(character)["todo", "unnamed", f"{key}.1.name"].fixes == ()
    assert fixed(character, "todo", "unnamed", f"{key}.0.name") == hero(**{key: [begun]})
