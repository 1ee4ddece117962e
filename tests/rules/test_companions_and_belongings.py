"""What each game stores for play, with every expected number worked out from the rules."""

import json

import pytest

from herofolio_desktop.library.pack_store import load_pack
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.merging import merge
from herofolio_rules.documents.packs import Pack, pack_bytes
from herofolio_rules.documents.party import party_model
from herofolio_rules.evaluation.parties import newcomer
from herofolio_rules.games.adventurers.model import POTION
from herofolio_rules.games.arium.fodder.evaluate import evaluate_fodder
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.fodder.promotion import promote
from herofolio_rules.games.arrgs.book import Role, Skill
from herofolio_rules.games.arrgs.creation import changes as arrgs_changes
from herofolio_rules.games.ars_memoria.creation.changes import rename_path
from support.characters import make
from support.finishing import finished
from support.games import GAMES, evaluate


def rules_at(character, place):
    """The level and rule of each problem at or under `place`."""
    return {(p.level, p.rule) for p in evaluate(character).problems if p.field.startswith(place)}


def starter(game, key):
    return load_pack(GAMES[game].starter_pack, GAMES).entries[key]


def stats(strength, agility, mind):
    return {"strength": strength, "agility": agility, "mind": mind}


@pytest.mark.parametrize(
    ("game", "plain", "used"),
    [
        ("arium", {"boons": [{"name": "A"}]}, {"boons": [{"description": "By night"}]}),
        ("adventurers", {"items": [{"source": "found"}]}, {"items": [{"source": "made"}]}),
        ("adventurers", {"minions": [{}]}, {"minions": [{"attack": {"stat": "mind"}}]}),
        ("adventurers", {"relics": [{}]}, {"relics": [{"crafted": {}}]}),
        ("arkanthia", {"equipment": [{}]}, {"equipment": [{"ability": "Shooting"}]}),
        ("arrgs", {"lifepath": [{}]}, {"lifepath": [{"starter": True}]}),
        ("arrgs", {"spells": [{}]}, {"spells": [{"action_points": 1}]}),
        (
            "ars-memoria",
            {"paths": [{"grants": [{}]}]},
            {"paths": [{"grants": [{"raises_health": True}]}]},
        ),
    ],
)
def test_a_new_key_deep_in_a_row_raises_the_format_only_when_it_is_used(game, plain, used):
    formats = [json.loads(files.to_bytes(make(game, **keys)))["format"] for keys in (plain, used)]
    assert formats == [1, 2]


def test_a_pack_takes_the_lowest_format_that_holds_it():
    categories = {each.key: each for each in GAMES["arkanthia"].rules().categories}
    for key, lowest in (("equipment", 1), ("spells", 2)):
        pack = Pack("arkanthia", "Ours").keeping(categories[key], categories[key].model(name="X"))
        assert json.loads(pack_bytes(pack))["format"] == lowest


def test_a_named_bane_asks_for_its_effect_and_is_no_longer_to_choose():
    assert rules_at(make("arium", banes=[{"name": "Coward"}]), "banes") == {("todo", "no_effect")}
    hardcore = evaluate(make("arium", mode="hardcore", banes=[{"name": "Coward"}]))
    assert "1 more Bane to choose." in [problem.message for problem in hardcore.problems]


def test_an_attribute_that_does_not_apply_to_fodder():
    swarm = Fodder(threat="tough", best="body", lacks=("mind", "personality", "body"))
    scores = evaluate_fodder(swarm)
    assert [scores[key] for key in ("mind", "personality", "heart", "body")] == [0, 0, 3, 5]
    nothing = Fodder(lacks=("mind", "awareness", "defense", "personality"))
    assert promote(nothing).attributes.mind == 1


def test_followers_and_hirelings_attack_as_heroes_do():
    bow = {"stat": "agility", "modifier": 1, "range": 20}
    rex = {"name": "Rex", "stats": stats(1, 3, 0), "hirelings": {"stats": stats(2, 0, 0)}}
    unarmed, armed = (
        evaluate(make("adventurers", minions=[rex | more])) for more in ({}, {"attack": bow})
    )
    assert (unarmed["minion_attack:Rex"], armed["minion_attack:Rex"]) == (1, 3 + 1)
    assert (armed["minion_hireling_attack:Rex"], armed["minion_hireling_defense:Rex"]) == (2, 0)


@pytest.mark.parametrize(
    ("kind", "difficulty", "points", "picks", "endurance"),
    [
        ("summoned", "ordinary", 4, 1, 2 + 1 + 3),
        ("summoned", "difficult", 6, 2, 6),
        ("summoned", "very_difficult", 9, 3, 6),
        ("illusion", "difficult", 6, 2, 3),  # Half of the hero's Mind 5, rounded up.
        ("contact", "very_difficult", 6, 1, 6),
    ],
)
def test_a_creature_s_allowance_and_endurance(kind, difficulty, points, picks, endurance):
    imp = {"name": "Imp", "kind": kind, "difficulty": difficulty, "stats": stats(2, 1, 0)}
    imp |= {"skills": [{"name": "Perception"}], "abilities": ["Flies"]}
    result = evaluate(make("adventurers", stats=stats(0, 1, 5), creatures=[imp]))
    budgets = [result.budgets[f"creature_{key}:Imp"] for key in ("stat_points", "skill_picks")]
    assert [(budget.spent, budget.total) for budget in budgets] == [(3, points), (2, picks)]
    keys = ("endurance", "attack", "defense", "initiative")
    assert [result[f"creature_{key}:Imp"] for key in keys] == [endurance, 2, 1, 1 + 1]


def test_each_of_our_creatures_and_followers_is_legal():
    spheres = ("Summoning", "Illusion", "Transmutation")
    skills = [{"name": "Power", "focus": sphere} for sphere in spheres]
    skills.append({"name": "Connections", "advanced": True})
    skills += [{"name": "Minion/Relic", "focus": m.name} for m in starter("adventurers", "minions")]
    hero = make("adventurers", skills=skills)
    for key in ("creatures", "minions"):
        assert rules_at(edits.put(hero, key, starter("adventurers", key)), key) == set()
    imp = edits.put(make("adventurers"), "creatures", starter("adventurers", "creatures")[:1])
    assert rules_at(imp, "creatures") == {("note", "no_creature_skill")}


@pytest.mark.parametrize(
    ("skills", "stopped_by_each_face"),
    [
        ([], [0, 0, 0, 1, 1, 1]),
        ([{"name": "Armorcraft", "focus": "Light"}], [0, 0, 1, 1, 1, 1]),
        ([{"name": "Armorcraft", "focus": "Light", "advanced": True}], [0, 0, 2, 2, 2, 2]),
    ],
)
def test_our_armor_has_an_effect_and_the_player_s_stays_text(skills, stopped_by_each_face):
    armor = [{"armor_roll": "4/6", "starter": True}, {"armor_roll": "4/6", "worn": False}]
    ours, theirs = evaluate(make("adventurers", skills=skills, armor=armor)).details.armor
    assert [ours.effect.stopped(face) for face in range(1, 7)] == stopped_by_each_face
    assert theirs.effect is None


def test_drinking_a_potion_gives_no_coins_back_and_what_is_made_is_free():
    assert POTION in starter("adventurers", "items")
    released = {"name": "Healing Potion", "starter": True, "cost": 6, "quantity": 2, "used": 1}
    hero = make("adventurers", items=[released, {"name": "Rope", "cost": 3, "source": "made"}])
    assert [(item.restores, item.left) for item in hero.items] == [(2, 1), (0, 1)]
    assert evaluate(hero).budgets["coins"].spent == 2 * 6


def test_a_crafted_relic_needs_no_minion_skill():
    crafting = [{"name": "Crafting", "advanced": True}]
    gloves = {"name": "Gloves", "crafted": {"stat": "agility", "task": "climbing"}}
    hero = make("adventurers", skills=crafting, relics=[gloves])
    assert rules_at(hero, "relics") == set()
    assert evaluate(hero).details.relics[0].effects == ("+1 Agility for climbing.",)
    assert rules_at(edits.put(hero, "relics.0.crafted", None), "relics") == {
        ("error", "no_minion_skill")
    }


def test_with_52_mental_resilience_13_is_enough_to_calm():
    result = evaluate(make("arkanthia"))
    keys = ("mental_resilience", "calm_after_hit_above", "calm_after_hit_at")
    assert [result[key] for key in keys] == [52, 12, 13]


def test_a_spell_that_costs_more_than_all_the_mana_is_a_note():
    # Intelligence 5 at level 1 gives 12 Mana Points.
    for mana, expected in ((12, set()), (13, {("note", "too_little_mana")})):
        assert (
            rules_at(make("arkanthia", spells=[{"name": "X", "mana": mana}]), "spells") == expected
        )


def test_marked_traits_raise_health_once_their_rank_is_reached():
    grants = [{"raises_health": True, "rank": rank} for rank in (1, 3)]
    talents = [{"raises_health": True}, {"raises_health": True, "kind": "technique"}]
    talents.append({"name": "Tough", "starter": True})  # As a released character holds it.
    hero = make("ars-memoria", health_ranks=1, paths=[{"grants": grants}], talents=talents)
    assert evaluate(hero)["health"] == 6 + 2 * (1 + 1 + 1)
    assert evaluate(edits.put(hero, "paths.0.rank", 3))["health"] == 6 + 2 * (1 + 2 + 1)


def test_ars_memoria_s_to_dos_and_notes():
    talent = {"name": "Feint", "path": "Fencing", "rank": 2, "cost": 0}
    hero = make("ars-memoria", stats={"wisdom": 7}, paths=[{"name": "Fencing"}], talents=[talent])
    assert rules_at(hero, "evasion") == {("todo", "no_evasion")}
    assert rules_at(hero, "skills") == {("todo", "no_skills")}
    assert rules_at(hero, "stats") == {("note", "high_start")}
    assert rules_at(hero, "talents") == {("note", "early_talent")}
    assert rules_at(edits.put(hero, "paths.0.rank", 2), "talents") == set()


def test_a_weapon_follows_its_path_through_a_rename_and_a_merge():
    base = make("ars-memoria", paths=[{"name": "Fencing"}])
    armed = edits.append(base, "weapons", {"name": "Foil", "path": "Fencing"})
    assert rename_path(armed, 0, "Duelling").weapons[0].path == "Duelling"
    merged = merge(base, armed, rename_path(base, 0, "Duelling")).document
    assert evaluate(merged).details.weapons[0].path.path.name == "Duelling"


def test_damage_resistance_and_threat_range():
    armour = [{"damage_resistance": 2}, {"damage_resistance": 1}]
    armour.append({"damage_resistance": 3, "stowed": True})
    spear = {"name": "Spear", "threat_modifier": 1, "action_points": 2, "vitality_cost": 1}
    rule = {"target": "threat_range:Spear", "amount": 1}
    hero = make("arrgs", race={"size_modifier": 2}, armour=armour, attacks=[spear])
    assert (evaluate(hero)["damage_resistance"], evaluate(hero)["threat_range:Spear"]) == (3, 3)
    assert hero.attacks[0].costs_in_words == "2 AP, 1 Vitality"
    ruled = edits.append(hero, "house_rules.adjustments", rule)
    assert evaluate(arrgs_changes.rename_attack(ruled, 0, "Pike"))["threat_range:Pike"] == 4


def test_a_rank_can_go_to_an_expert_who_has_yet_to_choose_skills():
    hero = make("arrgs", skills={"Stealth": {"failures": 10}})
    assert evaluate(hero).details.skills[Skill.STEALTH].roles == (Role.EXPERT,)
    after = arrgs_changes.improve(hero, Skill.STEALTH, Role.EXPERT)
    assert (evaluate(after)["level:expert"], after.expert_skills) == (1, (Skill.STEALTH,))
    assert rules_at(after, "expert_skills") == {("todo", "expert_skills_under")}
    ten_others = [skill for skill in Skill if skill is not Skill.STEALTH][:10]
    full = edits.put(hero, "expert_skills", ten_others)
    assert evaluate(full).details.skills[Skill.STEALTH].roles == ()


def test_a_table_can_start_with_one_improvement():
    rules = GAMES["arrgs"].rules()
    party = party_model(rules)(starts_improved=True)
    assert json.loads(files.to_bytes(party))["format"] == 2
    hero = newcomer(rules, party)
    assert rules_at(hero, "improvements") == {("todo", "no_first_improvement")}
    for seed in range(6):
        result = evaluate(finished(hero, seed))
        assert result.problems == ()
        assert result.budgets["level_options"].spent == 2  # Level 1 of the Primary Role.
