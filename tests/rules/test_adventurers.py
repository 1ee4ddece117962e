"""The rules of Adventurers!, with every expected number worked out from them."""

from importlib.resources import files
from pathlib import Path

import pytest

from herofolio_desktop.storage import load
from herofolio_rules.documents import edits, packs
from herofolio_rules.games.adventurers import pack_categories as categories
from herofolio_rules.games.adventurers.book import AdvancementKind, Race
from herofolio_rules.games.adventurers.creation import changes
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.creation.renaming import Renamer
from herofolio_rules.games.adventurers.model import (
    AdventurersCharacter,
    Armor,
    Item,
    RaceEntry,
    Skill,
)
from herofolio_rules.games.adventurers.skills import SKILLS
from herofolio_rules.games.adventurers.spheres import SPHERES
from support.games import GAMES, RULES

ASSETS = files("herofolio_assets")
VETERAN = Path(__file__).parents[1] / "fixtures" / "veterans" / "adventurers.herofolio"


def stats(strength, agility, mind):
    return {"strength": strength, "agility": agility, "mind": mind}


def basic(name, focus="", **keys):
    return {"name": name, "focus": focus, **keys}


def advanced(name, focus=""):
    return basic(name, focus, advanced=True)


def step(kind, name="", focus=""):
    return {"kind": kind, "name": name, "focus": focus}


def steps(*kinds):
    return [step(kind) for kind in kinds]


def house(**amounts):
    return {"adjustments": [{"target": key, "amount": n} for key, n in amounts.items()]}


def hero(**keys):
    """A finished, legal hero, but for `keys`."""
    finished = {
        "name": "Wren",
        "concept": {"definitions": ["Bold"], "archetype": "Sailor"},
        "stats": stats(2, 2, 2),
        "skills": [basic("Luck"), basic("Stealth")],
    }
    return AdventurersCharacter.model_validate(finished | keys)


def figures(**keys):
    return evaluate(hero(**keys))


def budget(key, **keys):
    result = figures(**keys).budgets[key]
    return result.total, result.spent


def found(character):
    return {(p.rule, p.field): p for p in evaluate(character).problems}


def follower(skill=basic, skills=(), **keys):
    """The keys of a hero with a legal follower, but for `keys`."""
    rex = {"name": "Rex", "stats": stats(2, 1, 1), "skills": [basic("Perception")]} | keys
    return {"skills": [skill("Minion/Relic", "rex"), *skills], "minions": [rex]}


def test_a_new_character_has_only_things_to_do():
    result = evaluate(AdventurersCharacter())
    assert {p.level for p in result.problems} == {"todo"}
    fields = {"name", "concept.definitions", "concept.archetype", "stats", "skills"}
    assert {p.field for p in result.problems} == fields
    totals = {key: b.total for key, b in result.budgets.items()}
    assert totals == {"stat_points": 6, "skill_picks": 2, "exp": 0, "coins": 30}


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ((2, 2, 2), [7, 3, 2, 2, 12, 3]),
        ((-1, 3, 4), [5, 1, 3, 3, 13, 0]),
        ((6, -1, 1), [8, 1, -1, -1, 9, 7]),
    ],
)
def test_derived_values(scores, expected):
    result = figures(stats=stats(*scores))
    keys = ["endurance", "heroism", "defense", "initiative", "move", "sleep"]
    assert [result[key] for key in keys] == expected
    assert result.problems == ()


def test_endurance_is_at_least_one_and_sleep_at_least_nothing():
    weak = {"race": "small_folk", "stats": stats(-2, -1, 6)}
    result = figures(**weak)
    assert (result["endurance"], result["sleep"], result["heroism"]) == (1, 0, 2)
    assert result.count("error") == 0
    assert "Ruling" in result.values["endurance"].explanation
    assert figures(**weak, advancements=steps("endurance"))["endurance"] == 2


@pytest.mark.parametrize(
    ("keys", "points", "exp", "coins"),
    [
        ({}, 6, 30, 30),
        ({"wealth": "rich"}, 5, 27, 60),
        ({"wealth": "poor"}, 7, 33, 6),
        ({"race": "dwarf"}, 5, 27, 30),
        ({"race": "elf", "wealth": "rich"}, 4, 24, 60),
        ({"race": "Small Folk", "wealth": "poor"}, 6, 30, 6),
        ({"race": "custom", "custom_race": {"price": 2}}, 4, 24, 30),
        ({"custom_race": {"price": 2}}, 6, 30, 30),
    ],
)
def test_what_wealth_and_race_cost(keys, points, exp, coins):
    assert (budget("stat_points", **keys)[0], budget("coins", **keys)[0]) == (points, coins)
    assert budget("exp", method="point_buy", **keys)[0] == exp
    assert budget("exp", **keys) == (0, 0)


def test_what_races_give():
    assert figures(race="dwarf")["endurance"] == 8
    assert figures(race="dwarf").details.race_traits == ("+1 Endurance", "Night vision")
    assert figures(race="small_folk")["heroism"] == 4
    elf = figures(race="elf", skills=[advanced("Power", "empower")])
    assert (elf["power:Empower"], elf["resist_powers"]) == (5, 4)
    own = RaceEntry(name="Ogre", defense=-1, initiative=2, move=3, shifts={"strength": 1})
    ogre = evaluate(changes.choose_race(hero(stats=stats(7, -1, -1)), own))
    assert (ogre["defense"], ogre["initiative"], ogre["move"], ogre.problems) == (-2, 1, 12, ())


@pytest.mark.parametrize(
    ("keys", "spent"),
    [
        ({}, 30),
        ({"stats": stats(-1, 3, 4), "skills": []}, -3 + 12 + 18),
        ({"stats": stats(-2, 0, 6), "skills": [advanced("Luck")]}, -6 + 30 + 7),
        ({"stats": stats(-1, 0, 0), "skills": [], "advancements": steps("strength")}, -3 + 4),
    ],
)
def test_point_buy(keys, spent):
    assert budget("exp", method="point_buy", exp_earned=5, **keys) == (35, spent)
    assert set(figures(method="point_buy").budgets) == {"exp", "coins"}


def test_the_price_of_the_next_point():
    details = figures(method="point_buy", stats=stats(-1, 3, 6)).details
    assert details.creation_prices == stats(3, 6, 6)
    assert [details.development.prices.get(key) for key in stats(0, 0, 0)] == [4, 6, None]


def test_advancement_is_a_ledger():
    bought = [*steps("mind", "mind", "endurance", "heroism"), step("skill", "Perception")]
    bought += [step("advanced_skill", "perception"), step("definition", "Wary")]
    result = figures(exp_earned=22, advancements=bought)
    assert [p.price for p in result.details.development.purchases] == [4, 6, 2, 2, 3, 4, 1]
    assert result.details.exp_left == (18, 12, 10, 8, 5, 1, 0)
    assert [result[key] for key in ("mind", "endurance", "heroism", "initiative")] == [4, 8, 4, 4]
    assert (result.details.definitions, result.problems) == (("Bold", "Wary"), ())


@pytest.mark.parametrize(("method", "spent"), [("standard", 2), ("point_buy", 32)])
def test_further_definitions_cost_one_exp(method, spent):
    concept = {"definitions": ["Bold", " ", "Vain", "Kind"]}
    assert budget("exp", method=method, concept=concept)[1] == spent


def test_an_advanced_skill_takes_two_picks_and_includes_the_basic():
    result = figures(skills=[advanced("Perception")])
    assert (result["initiative"], result.problems) == (4, ())
    assert len(result.details.development.skills[0].effects) == 2
    assert figures(skills=[basic("Perception")])["initiative"] == 3


def test_focus_skills_and_custom_skills_may_be_taken_with_another_focus():
    assert (len(SKILLS), len(SPHERES), sum(bool(s.focus) for s in SKILLS)) == (16, 9, 5)
    for name in ("Weaponcraft", "Hacking"):
        assert figures(skills=[basic(name, "Blades"), basic(name, "Shields")]).problems == ()


PLATE = {"name": "Plate", "group": "heavy", "defense": -1, "armor_roll": "3/6", "encumbrance": 3}


@pytest.mark.parametrize(
    ("keys", "defense"),
    [
        ({"armor": [PLATE]}, 1),
        ({"armor": [PLATE | {"worn": False}]}, 2),
        ({"armor": [PLATE, PLATE]}, 1),
        ({"skills": [basic("Athletics")]}, 2),
        ({"skills": [advanced("Athletics")]}, 3),
        ({"skills": [advanced("Athletics")], "encumbered": True}, 2),
        ({"skills": [advanced("Armorcraft", "Unarmored")]}, 3),
        ({"skills": [advanced("Armorcraft", "Unarmored")], "armor": [PLATE]}, 1),
        ({"skills": [advanced("Armorcraft", " heavy")], "armor": [PLATE]}, 2),
        ({"skills": [basic("Armorcraft", "Heavy")], "armor": [PLATE]}, 1),
    ],
)
def test_defense(keys, defense):
    assert figures(**keys)["defense"] == defense


def test_armorcraft_lightens_armor_and_helps_its_roll():
    result = figures(skills=[basic("Armorcraft", "Heavy")], armor=[PLATE])
    assert (result["encumbrance:Plate"], result.details.armor[0].armor_roll) == (2, "3/6 +1")


def test_being_encumbered_halves_move_rounding_down():
    assert figures(stats=stats(1, 3, 2), encumbered=True)["move"] == 6


def test_every_weapon_has_an_attack_of_its_own():
    bow = {"name": "Bow", "stat": "agility", "modifier": 2, "range": 30, "group": "bows and slings"}
    weapons = [bow, {"name": "bow"}, {"modifier": -1}, {}]
    skills = [basic("Weaponcraft", "Bows and Slings")]
    result = figures(stats=stats(1, 3, 2), weapons=weapons, skills=skills)
    lines = result.details.weapons
    assert [result[line.attack_key] for line in lines] == [5, 1, 0, 1]
    assert (lines[0].attack_key, lines[0].weapon.ammo) == ("attack:Bow", 20)
    assert [line.weaponcraft is not None for line in lines] == [True, False, False, False]


def test_coins_buy_gear_and_found_gear_is_free():
    items = [
        {"name": "Torch", "cost": 2, "quantity": 3},
        {"name": "Crown", "cost": 90, "source": "found"},
    ]
    assert budget("coins", items=items, coins_earned=5) == (35, 6)
    assert figures(items=items).problems == ()


def test_a_kit_takes_the_place_of_the_starting_coins():
    gear = {"weapons": [{"name": "Axe", "cost": 9}], "armor": [PLATE | {"cost": 28}]}
    bought = hero(**gear, items=[{"name": "Rope", "cost": 3}], coins_earned=4)
    kitted = changes.add_gear(changes.take_kit(bought), Item(name="Tent", cost=5))
    result = evaluate(changes.add_gear(kitted, Item(name="Lamp", cost=2)))
    assert (result.budgets["coins"].total, result.budgets["coins"].spent) == (4, 2)
    assert result.problems == ()
    assert changes.give_up_kit(changes.take_kit(bought)) == bought


def test_spheres_offer_their_own_figures_beside_the_usual():
    skills = [basic("Power", sphere.name) for sphere in SPHERES] + [basic("Perception")]
    gear = {"weapons": [{"group": "power"}], "armor": [{"group": "power"}]}
    result = figures(stats=stats(0, 1, 5), skills=skills, **gear)
    expected = {"power:Damage": 5, "damage_range": 50, "power_weapon_attack": 6}
    expected |= {"healing_endurance": 5, "illusion_endurance": 3, "defense": 1, "initiative": 2}
    assert {key: result[key] for key in expected} == expected
    others = {usual: result[other.key] for usual, other in result.details.alternatives.items()}
    assert others == {"defense": 6, "initiative": 6}
    assert [p.armor_roll for p in result.details.powers if p.armor_roll] == ["4/6 +1"]
    bare = figures(stats=stats(3, 3, 0), skills=skills)
    assert (bare["healing_endurance"], bare["protection_defense"]) == (1, 0)
    assert "power_weapon_attack" not in bare.values


def test_a_limitation_stays_with_its_power():
    character = changes.buy_skill(
        hero(), Skill(name="Power", focus="Illusion", limitation="At night")
    )
    character = changes.buy_advanced(character, evaluate(character).details.powers[0].skill)
    result = evaluate(changes.buy(character, AdvancementKind.MIND))
    assert (result.details.powers[0].skill.limitation, result["power:Illusion"]) == ("At night", 5)
    assert result.budgets["exp"].spent == 11


def test_a_follower_has_figures_of_its_own():
    result = figures(**follower(skills=[basic("Luck")]))
    keys = result.details.minions[0].value_keys
    assert [result[keys[short]] for short in ("endurance", "initiative", "move")] == [6, 2, 11]
    assert (result["endurance"], result.problems) == (7, ())


@pytest.mark.parametrize(
    ("keys", "exp"),
    [
        (follower(), 0),
        (follower(advanced), 12),
        (follower(advanced, hirelings={}), 0),
        (follower(skills=[advanced("Survival")]), 0),
        (follower(skills=[advanced("Survival")], beast=True), 8),
        (follower(advanced, [advanced("Survival")], beast=True), 20),
    ],
)
def test_a_followers_exp(keys, exp):
    assert budget("minion_exp:Rex", **keys)[0] == exp


def test_hirelings_number_twice_the_heros_mind():
    result = figures(**follower(advanced, hirelings={"stats": stats(1, 1, 0)}))
    assert (result["minion_hirelings:Rex"], result["minion_hireling_endurance:Rex"]) == (4, 5)
    assert result.problems == ()


def test_a_relic_is_stronger_with_the_advanced_skill_and_keeps_it_when_renamed():
    relics = [{"name": "Orb", "basic_effect": "Glows", "advanced_effect": "Sees"}]
    character = hero(skills=[basic("Minion/Relic", "Orb")], relics=relics)
    line = evaluate(character).details.relics[0]
    assert line.effects == ("Glows",)
    stronger = changes.buy_advanced(character, line.skill)
    renamed = Renamer("relics.0.name")(stronger, "Eye")
    assert evaluate(renamed).details.relics[0].effects == ("Glows", "Sees")


def test_house_rules_flow_into_what_derives():
    keys = {
        "skills": [basic("Power", "Protection")],
        "weapons": [{"name": "Bow", "stat": "agility"}],
    }
    rules = house(agility=2, mind=-1, defense=1, stat_points=1, **{"attack:bow": 3})
    result = figures(**keys, house_rules=rules)
    expected = {"endurance": 9, "heroism": 2, "defense": 5, "initiative": 4, "move": 14}
    expected |= {"attack:Bow": 7, "power:Protection": 1, "protection_defense": 2}
    assert {key: result[key] for key in expected} == expected
    assert (result.budgets["stat_points"].left, result.details.development.prices["agility"]) == (
        1,
        4,
    )
    rules = house(**{"minion_strength:Rex": 1})
    assert figures(**follower(), house_rules=rules)["minion_endurance:Rex"] == 7


THREE = {"definitions": ["Bold", "Vain", "Kind"]}
PROBLEMS = [
    ("todo", "no_definition", "concept.definitions", {"concept": {"definitions": [" "]}}),
    ("todo", "no_archetype", "concept.archetype", {"concept": {}}),
    (
        "error",
        "too_many_definitions",
        "concept.definitions.3",
        {"concept": {"definitions": [*"abcd"]}},
    ),
    (
        "error",
        "too_many_definitions",
        "advancements.0",
        {"concept": THREE, "advancements": steps("definition")},
    ),
    ("todo", "unnamed", "advancements.0.name", {"advancements": steps("definition")}),
    ("error", "out_of_range", "stats.mind", {"stats": stats(0, -1, 7)}),
    ("error", "out_of_range", "stats.strength", {"stats": stats(-2, 4, 4)}),
    ("error", "out_of_range", "stats.strength", {"stats": stats(6, 0, 0), "race": "small_folk"}),
    (
        "error",
        "advanced_too_far",
        "advancements.0",
        {"stats": stats(0, 0, 6), "advancements": steps("mind")},
    ),
    (
        "error",
        "advanced_too_far",
        "advancements.3",
        {"race": "small_folk", "advancements": steps("strength") * 4},
    ),
    ("error", "stat_points_over", "stats", {"wealth": "rich"}),
    ("todo", "stat_points_under", "stats", {"wealth": "poor"}),
    ("error", "skill_picks_over", "skills", {"skills": [advanced("Luck"), basic("Stealth")]}),
    ("todo", "skill_picks_under", "skills", {"skills": [basic("Luck")]}),
    ("error", "exp_over", "advancements", {"advancements": steps("mind")}),
    ("error", "exp_over", "concept.definitions", {"concept": THREE}),
    ("note", "exp_under", "advancements", {"exp_earned": 1}),
    ("note", "exp_under", "stats", {"method": "point_buy", "skills": []}),
    ("todo", "nothing_bought", "stats", {"method": "point_buy", "skills": [], "stats": {}}),
    ("error", "out_of_range", "exp_earned", {"exp_earned": -1}),
    ("todo", "unnamed", "skills.0.name", {"skills": [{}]}),
    ("todo", "no_focus", "skills.0.focus", {"skills": [basic("Power")]}),
    ("note", "own_focus", "skills.0.focus", {"skills": [basic("Power", "Time")]}),
    (
        "error",
        "repeated",
        "skills.1.name",
        {"skills": [basic("Luck", "Dice"), basic("LUCK", "Cards")]},
    ),
    ("error", "repeated", "skills.1.name", {"skills": [basic("Power", "Damage")] * 2}),
    ("error", "repeated", "advancements.0.name", {"advancements": [step("skill", "Luck")]}),
    (
        "error",
        "repeated",
        "advancements.1.name",
        {"advancements": [step("advanced_skill", "Luck")] * 2},
    ),
    (
        "error",
        "no_basic_skill",
        "advancements.0.name",
        {"advancements": [step("advanced_skill", "Healing")]},
    ),
    ("error", "coins_over", "coins_earned", {"items": [{"cost": 31}]}),
    ("error", "out_of_range", "weapons.0.cost", {"weapons": [{"cost": -1}]}),
    ("todo", "unnamed", "armor.0.name", {"armor": [{}]}),
    ("error", "second_armor", "armor.1.worn", {"armor": [PLATE, PLATE]}),
    ("error", "kit_with_wealth", "kit", {"kit": True, "wealth": "rich"}),
    ("error", "kit_with_wealth", "kit", {"kit": True, "wealth": "poor"}),
    ("todo", "kit_under", "weapons", {"kit": True}),
    ("error", "kit_over", "items", {"kit": True, "items": [{"source": "kit", "quantity": 3}]}),
    ("error", "no_kit", "items.0.source", {"items": [{"source": "kit"}]}),
    ("todo", "no_race", "custom_race", {"race": "custom"}),
    ("todo", "unnamed", "custom_race.name", {"race": "custom", "custom_race": {}}),
    ("note", "undescribed", "skills.0.focus", {"skills": [basic("Minion/Relic", "Rex")]}),
    ("error", "no_minion_skill", "relics.0.name", follower() | {"relics": [{"name": "Rex"}]}),
    ("error", "minion_stat_points_over", "minions.0.stats", follower(stats=stats(2, 2, 1))),
    ("todo", "minion_skill_picks_under", "minions.0.skills", {"minions": [{}]}),
    ("error", "minion_exp_over", "minions.0.advancements", follower(advancements=steps("mind"))),
    (
        "error",
        "heroes_only",
        "minions.0.advancements.0.kind",
        follower(advancements=steps("heroism")),
    ),
    ("error", "hirelings_early", "minions.0.hirelings", follower(hirelings={})),
]


@pytest.mark.parametrize(("level", "rule", "field", "keys"), PROBLEMS)
def test_each_problem_is_found_and_its_fixes_mend_it(level, rule, field, keys):
    character = hero(**keys)
    problem = found(character)[rule, field]
    assert problem.level == level
    for fix in problem.fixes:
        assert (rule, field) not in found(fix.apply(character))


def test_new_armor_is_carried_until_it_is_put_on():
    character = changes.add_gear(hero(armor=[PLATE]), Armor(name="Coat"))
    assert [armor.worn for armor in character.armor] == [True, False]
    assert evaluate(changes.wear(character, 1))["defense"] == 2


def test_a_custom_race_is_kept_while_another_is_tried():
    ogre = changes.choose_race(hero(), RaceEntry(name="Ogre"))
    assert changes.choose_race(changes.choose_race(ogre, Race.ELF), Race.CUSTOM) == ogre


def test_the_starter_pack_is_marked_as_ours_and_legal_to_buy():
    pack = packs.read_pack((ASSETS / "packs" / "adventurers.herofolio-pack").read_bytes(), RULES)
    for category in (categories.WEAPONS, categories.ARMOR, categories.ITEMS):
        assert len(pack.on(category)) > 5
        for entry in pack.on(category):
            assert entry.starter
            assert "Coin" in category.summary(entry)
            assert evaluate(edits.append(hero(), category.key, entry)).problems == ()


def test_the_example_and_the_veteran_are_finished_and_legal():
    assert evaluate(load(ASSETS / "examples" / "adventurers.herofolio", GAMES)).problems == ()
    assert {problem.rule for problem in evaluate(load(VETERAN, GAMES)).problems} == {
        "exp_under",
        "minion_exp_under",
    }
