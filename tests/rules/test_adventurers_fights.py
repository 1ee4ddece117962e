"""Attacks, armor, Powers and companions in Adventurers!, with the dice fixed in advance."""

from dataclasses import replace

import pytest

from herofolio_rules.documents import edits
from herofolio_rules.documents.merging import merge
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.games.adventurers.creation.evaluate import evaluate
from herofolio_rules.games.adventurers.creation.renaming import rename
from herofolio_rules.games.adventurers.play import companions, pools, resting
from herofolio_rules.games.adventurers.play.attacking import ATTACK
from herofolio_rules.games.adventurers.play.combat import COMBAT
from herofolio_rules.games.adventurers.play.defending import WEAPONCRAFT
from herofolio_rules.games.adventurers.play.heroics import SWAY
from herofolio_rules.games.adventurers.play.powers import USE_POWER
from herofolio_rules.games.adventurers.play.rolling import ROLL
from herofolio_rules.games.adventurers.play.summoning import SUMMON
from herofolio_rules.play.combat import Companion
from herofolio_rules.play.performing import perform
from herofolio_rules.play.solo import Solo
from support.adventurers import (
    MAIL,
    actor,
    button,
    dice,
    do,
    endurance,
    fighter,
    foe,
    hero,
    heroism,
    offers,
    setup,
    target,
    then,
    told,
)
from support.characters import example

REROLL = "Reroll for 1 Heroism"
WOLF = {
    "name": "Wolf",
    "difficulty": "difficult",
    "stats": {"strength": 3, "agility": 3},
    "attack": {"name": "Bite", "modifier": 1},
}


def attacked(who, faces, how="Melee attack", attack=2, **answers):
    return do(ATTACK, foe(attack=attack), how, faces, who, **answers)


def at_side(who):
    """The hero's companions, by name."""
    return {each.character.name: each for each in COMBAT.companions(who, evaluate(who))}


@pytest.mark.parametrize(
    ("faces", "expected", "left"),
    [
        ("33 34", "Miss", 9),
        ("33 33", "Hit for 1", 8),
        ("34 33", "Hit for 2", 7),
        ("55 33", "Hit for 3", 6),
        ("56 33", "Hit for 4", 5),
        ("66 33", "Critical hit for 5", 4),
        ("11 12", "Fumble", 9),
    ],
)
def test_attack_3_against_defense_2(faces, expected, left):
    outcome = do(ATTACK, hero(), "Sword", faces)
    assert (outcome.verdict, endurance(outcome.after.target)) == (expected, left)


def test_a_fumbled_attack_loses_the_next_unless_heroism_rerolls_it():
    fumbled = do(ATTACK, hero(), "Sword", "11 33")
    again = then(fumbled, REROLL, "34")
    assert (again.verdict, again.after.actor.states, heroism(actor(again))) == ("Hit for 2", (), 1)
    for clumsy in (fumbled.after.actor, attacked(hero(), "11 33").after.actor):
        assert [each.label for each in ATTACK.means(setup(ATTACK, clumsy))] == ["Lose this Attack"]
        ready = do(ATTACK, clumsy, "Lose this Attack").after.actor
        assert len(ATTACK.means(setup(ATTACK, ready))) > 1


def test_a_defense_earns_or_gives_a_free_attack_only_in_melee():
    assert "Ann earns a free melee attack" in told(attacked(hero(), "33 66"))
    assert "gives Orc a free melee attack" in told(attacked(hero(), "33 11"))
    for faces in ("33 66", "33 11"):
        assert "free" not in told(attacked(hero(), faces, "Shot"))
        assert "free" not in told(do(ATTACK, hero(), "Bow", faces))
    assert attacked(hero(), "33 56", attack=9).verdict == "Hit for 2"
    assert attacked(hero("Athletics+"), "33 56", attack=9).verdict == "Miss"


def test_heroism_is_not_offered_against_a_critical_that_it_cannot_soften():
    # A critical 12 against 12 deals 2, whatever is added. Only a critical of her own would help.
    assert offers(attacked(hero(), "66 56", attack=0)) == [REROLL]
    assert offers(attacked(hero(), "66 56", attack=2)) == ["Add 1 for 1 Heroism", REROLL]
    # Her own critical, 14, loses to 15. No reroll can do better, but a point makes it a tie.
    assert offers(attacked(hero("Athletics+"), "66 66", attack=3)) == ["Add 1 for 1 Heroism"]
    assert offers(attacked(hero(), "22 55")) == []


def test_heroism_is_not_offered_where_the_target_falls_either_way():
    assert offers(do(ATTACK, hero(), "Sword", "55 22", foe(health=4))) == ["Earn 1 Heroism"]
    # 12 against 5 deals 4. With 2 Endurance left, it takes 6 more to matter.
    assert offers(attacked(pools.hurt(hero(), 4), "55 22")) == [REROLL, "Ann dies"]


def test_each_side_spends_its_own_heroism():
    hit = do(ATTACK, hero(), "Sword", "33 34", hero(name="Bo"))  # 9 against 8.
    missed = then(hit, "Bo: Add 1 for 1 Heroism")
    hit = then(missed, "Ann: Add 1 for 1 Heroism")
    assert (missed.verdict, hit.verdict) == ("Miss", "Hit for 1")
    assert (heroism(actor(hit)), heroism(target(hit)), endurance(target(hit))) == (1, 1, 5)


@pytest.mark.parametrize(
    ("skills", "stopped", "left"),
    [
        ((), 0, 2),
        ((), 1, 3),
        (("Armorcraft:Medium",), 9, 6),
        # Its +1 Defense makes the margin 5, for 3 damage.
        (("Armorcraft:Medium+",), 1, 5),
        (("Armorcraft:Medium+",), 0, 3),
    ],
)
def test_the_players_own_armor_stops_what_is_entered(skills, stopped, left):
    hit = attacked(hero(*skills, armor=[MAIL]), "55 23 4", stopped=stopped)
    assert ([ask.key for ask in hit.asks], endurance(target(hit))) == (["stopped"], left)
    assert ("4 + 1 = 5" in told(hit)) == bool(skills)


@pytest.mark.parametrize(
    ("skills", "face", "left"),
    [((), 3, 2), ((), 4, 3), (("Armorcraft:Medium",), 3, 3), (("Armorcraft:Medium+",), 3, 5)],
)
def test_the_starter_armor_acts_by_itself(skills, face, left):
    hit = attacked(hero(*skills, armor=[{**MAIL, "starter": True}]), f"55 23 {face}")
    assert (hit.asks, endurance(target(hit))) == ((), left)


def test_armor_is_rolled_once_and_only_for_a_hit():
    missed = do(ATTACK, hero(), "Sword", "33 34", foe(armor_roll=4))
    hit = then(missed, "Add 1 for 1 Heroism", "5")
    assert "Orc's armor: Stops 0 of 1" in told(hit)
    assert then(hit, "Add 1 for 1 Heroism").verdict == "Hit for 2"


def test_at_0_the_gm_decides_about_death_and_about_heroism_for_the_victor():
    felled = do(ATTACK, hero(), "Sword", "55 22", pools.hurt(hero(name="Bo"), 5))
    assert felled.after.target.states == ("Knocked out",)
    judged = then(then(felled, "Bo dies"), "Earn 1 Heroism")
    assert (judged.after.target.states, heroism(actor(judged))) == (("Dead",), 3)
    assert "Earn 1 Heroism" not in offers(do(ATTACK, hero(), "Sword", "55 22"))


@pytest.mark.parametrize(
    ("skills", "answers", "bonus"),
    [
        ((), {"hands": "first"}, "+2"),
        ((), {"hands": "second"}, "+0"),
        (("Ambidexterity",), {"hands": "first"}, "+3"),
        (("Ambidexterity",), {"hands": "second"}, "+1"),
        (("Ambidexterity+",), {"hands": "second"}, "+3"),
        (("Stealth",), {"unaware": True}, "+3"),
        (("Stealth+",), {"unaware": True}, "+5"),
        (("Mobility:Mounts+",), {"vehicle:actor": True}, "+4"),
        (("Survival+",), {"animal": True}, "+3, advantage"),
        ((), {"beyond_range": True}, "+3"),
    ],
)
def test_what_changes_an_attack(skills, answers, bonus):
    assert button(ATTACK, hero(*skills), "Sword", **answers) == bonus


def test_advanced_skills_in_a_fight():
    assert (
        do(ATTACK, hero("Stealth+"), "Sword", "33 33", foe().with_condition("unaware")).verdict
        == "Hit for 4"
    )
    assert attacked(hero("Survival+"), "33 144", animal=True).verdict == "Miss"
    rider = hero("Mobility:Mounts+", armor=[{**MAIL, "starter": True}])
    assert attacked(rider, "34 33 3", **{"vehicle:target": True}).verdict == "Stopped by armor"


def test_weaponcraft_gives_advantage_in_one_or_both():
    basic, advanced = hero("Weaponcraft:Blades"), hero("Weaponcraft:Blades+")
    guarding = actor(do(WEAPONCRAFT, basic, "Advantage in Defense"))
    assert do(ATTACK, basic, "Sword", "561 33").verdict == "Hit for 4"
    assert do(ATTACK, advanced, "Sword", "561 33").verdict == "Critical hit for 5"
    assert (button(ATTACK, guarding, "Sword"), button(ATTACK, basic, "Bow")) == ("+3", "+1")
    assert attacked(basic, "33 14").verdict == "Hit for 2"
    assert attacked(guarding, "33 144").verdict == attacked(advanced, "33 144").verdict == "Miss"


def test_a_waiting_hit_keeps_its_dice_when_weaponcraft_changes_sides():
    basic = hero("Weaponcraft:Blades")
    hit = perform(ATTACK, setup(ATTACK, foe(), "Shot", basic), dice("33 14"))
    later = setup(ATTACK, foe(), "Shot", update_play(basic, guarding=True))
    assert hit.outcome(later).verdict == "Hit for 2"


def test_a_shot_uses_ammo_until_a_new_adventure_refills_it():
    def weapons(who):
        return [each.label for each in ATTACK.means(setup(ATTACK, who))]

    assert button(ATTACK, hero(), "Bow", beyond_range=True) == "−1"
    once = then(do(ATTACK, pools.set_heroism(hero(), 5), "Bow", "33 33"), REROLL, "44")
    empty = actor(do(ATTACK, rename(actor(once), "Longbow", "weapons.1.name"), "Longbow", "33 33"))
    assert weapons(empty) == ["Sword", "Unarmed"]
    fresh = resting.new_adventure(empty)
    assert (weapons(fresh), heroism(fresh)) == (["Sword", "Longbow", "Unarmed"], 2)


@pytest.mark.parametrize(
    ("sphere", "answers", "bonus"),
    [
        ("Protection", {"bursts": 2}, "−1"),
        ("Protection", {"lasts": "day"}, "+1"),
        ("Protection", {"lasts": "week"}, "−1"),
        ("Protection", {"lasts": "permanent"}, "−3"),
        ("Empower", {"empower_by": "-2"}, "+1"),
    ],
)
def test_what_changes_a_power(sphere, answers, bonus):
    assert button(USE_POWER, hero(f"Power:{sphere}"), f"{sphere} Power", **answers) == bonus


def test_the_damage_power_is_an_attack():
    mage = hero("Power:Damage")
    assert do(ATTACK, mage, "Damage Power", "45 33", extra_damage=1).verdict == "Hit for 3"
    assert endurance(actor(do(ATTACK, mage, "Damage Power", "13 12"))) == 5
    assert button(ATTACK, edits.put(mage, "weapons.0.group", "Power"), "Damage Power") == "+4"
    limited = edits.put(mage, "skills.0.limitation", "By night")
    assert button(ATTACK, limited, "Damage Power") == "+3, advantage"


def test_a_resisted_power_fails_only_if_the_target_wins():
    mage = hero("Power:Mind Control")
    tied = do(USE_POWER, mage, "Mind Control Power", "33 34")
    assert (tied.verdict, tied.after.target.has("Controlled")) == ("The Power works", True)
    assert do(USE_POWER, mage, "Mind Control Power", "33 44").verdict == "Resisted"
    # An illusion is resisted at −2, and an elf resists at +2.
    assert do(USE_POWER, hero("Power:Illusion"), "Illusion Power", "33 45").verdict == tied.verdict
    on_an_elf = {"target": hero(race="elf"), "sphere": "power:Mind Control"}
    tied = do(USE_POWER, foe(), "Mind Control Power", "45 33", **on_an_elf)
    assert tied.after.target.states == ("Controlled",)
    assert then(tied, "Add 1 for 1 Heroism").after.target.states == ()


def test_the_healing_power_heals_mind_and_is_difficult_on_oneself():
    mage = pools.hurt(hero("Power:Healing"), 5)
    assert endurance(target(do(USE_POWER, mage, "Healing Power", "23", mage))) == 4
    by_faces = [do(USE_POWER, mage, "Healing Power", faces, "self") for faces in ("23", "33")]
    assert [endurance(actor(each)) for each in by_faces] == [1, 4]


@pytest.mark.parametrize(("grade", "lost"), [("", [2, 1, 1, 0]), ("+", [2, 0, 0, 0])])
def test_strain(grade, lost):
    mage = hero(f"Power:Empower{grade}")
    casts = [do(USE_POWER, mage, "Empower Power", f"1{die}") for die in "1234"]
    assert [6 - endurance(actor(cast)) for cast in casts] == lost


def test_strain_follows_the_last_dice_and_a_focus_item_absorbs_it():
    out = do(USE_POWER, pools.hurt(hero("Power:Empower"), 5), "Empower Power", "11")
    absorbed = then(out, "A Focus absorbs it")
    after = [out, absorbed, then(out, REROLL, "55"), then(absorbed, REROLL, "12")]
    assert [endurance(actor(each)) for each in after] == [0, 1, 1, 0]


def test_empower_lasts_until_its_time_is_ended():
    mage = hero("Power:Empower")
    scene = actor(do(USE_POWER, mage, "Empower Power", "55", "self", empower_by="2"))
    assert (button(ATTACK, scene, "Sword"), button(ROLL, scene, "Strength")) == ("+5", "+2")
    assert button(ATTACK, resting.new_session(scene), "Sword") == "+5"
    assert button(ATTACK, resting.end_scene(scene), "Sword") == "+3"
    day = resting.end_scene(actor(do(USE_POWER, mage, "Empower Power", "55", "self", lasts="day")))
    assert [button(ATTACK, who, "Sword") for who in (day, resting.sleep(day))] == ["+4", "+3"]
    weak = do(USE_POWER, mage, "Empower Power", "55 22", empower_by="-1").after.target
    assert button(ATTACK, weak, "Shot") == "+1"


def test_protection_defends_with_the_casters_mind_and_its_own_armor_roll():
    robe = {"name": "Robe", "group": "power"}
    mage = hero("Power:Protection", stats={"mind": 4}, armor=[robe])
    for ward in (hero(armor=[MAIL]), foe(defense=0)):
        warded = do(USE_POWER, mage, "Protection Power", "33", ward).after.target
        hit = attacked(warded, "55 33 3")
        assert "6 + Defense 5 = 11" in told(hit)
        assert "Protection: Stops 0 of 1. 3 + 1 = 4. The Armor Roll is 4/6." in told(hit)


def test_investigation_puts_mind_in_initiative():
    seer = actor(do(USE_POWER, hero("Power:Investigation"), "Investigation Power", "33"))
    assert [COMBAT.number(it, evaluate(it)) for it in (seer, resting.end_scene(seer))] == [3, 1]


def test_a_permanent_power_costs_heroism_for_good():
    cast = actor(
        do(USE_POWER, hero("Power:Empower"), "Empower Power", "55", "self", lasts="permanent")
    )
    later = resting.new_adventure(cast)
    assert (heroism(later), evaluate(later)["heroism"], len(later.play.effects)) == (1, 1, 1)
    assert cast.play.journal[-1].text == "Gave up 1 Heroism for a permanent Empower Power"


def test_advanced_charisma_sways_a_whole_side():
    bard = actor(do(SWAY, hero("Charisma+"), "Rally the allies", "331"))
    bard = actor(do(SWAY, bard, "Daunt the foes", "331"))
    friend = replace(fighter(hero()), allies=(bard,))
    assert (button(ATTACK, friend, "Sword"), button(ATTACK, foe(), "Shot", friend)) == ("+4", "+1")
    assert SWAY.obstacle(setup(SWAY, bard))
    _, rex, _ = Solo(COMBAT, evaluate, edits.append(bard, "minions", {})).fighters().values()
    assert button(ATTACK, rex, "Attack") == "+1"


def test_a_summoned_creature_fights_until_the_scene_ends():
    mage = hero("Power:Summoning", creatures=[WOLF])
    assert at_side(actor(do(SUMMON, mage, "Wolf", "23"))) == {}
    mage = actor(do(SUMMON, mage, "Wolf", "33"))
    wolf = at_side(mage)["Wolf"]
    bite = do(ATTACK, wolf.character, "Bite", "22 33")  # 8 against 8.
    assert (endurance(wolf.character), bite.verdict, offers(bite)) == (9, "Miss", [])
    hurt = Companion(wolf.key, target(attacked(wolf.character, "55 22")))
    mage = rename(COMBAT.with_companion(mage, hurt), "Fang", "creatures.0.name")
    assert endurance(at_side(mage)["Fang"].character) == 6
    gone = resting.end_scene(mage).play
    assert (gone.companions, gone.tallies) == ((), ())
    assert button(SUMMON, hero("Power:Summoning"), "9 Stat points, 3 Skills") == "−1"


def test_an_illusory_foe_has_half_the_casters_mind_for_endurance():
    mage = hero("Power:Illusion", creatures=[{**WOLF, "kind": "illusion"}])
    mage = actor(do(USE_POWER, mage, "Wolf", "33", "self"))
    assert (endurance(at_side(mage)["Wolf"].character), mage.play.effects) == (2, ())


def test_a_follower_keeps_its_house_rules_is_hurt_and_sleeps():
    rule = {"target": "minion_defense:Postscript", "amount": 2}
    who = edits.append(example("adventurers"), "house_rules.adjustments", rule)
    goat = at_side(who)["Postscript"]
    assert "6 + Defense 4 = 10" in told(attacked(goat.character, "33 33"))
    who = resting.sleep(resting.new_adventure(companions.set_endurance(who, goat.key, 1)))
    assert endurance(at_side(who)["Postscript"].character) == 4


def test_each_hireling_has_wounds_of_its_own():
    guards = {"name": "Guard", "stats": {"strength": 2}}
    who = hero("Minion/Relic:Rex+", minions=[{"name": "Rex", "hirelings": guards}])
    who = companions.set_endurance(who, at_side(who)["Guard 2"].key, 1)
    assert [endurance(each.character) for each in at_side(who).values()] == [3, 5, 1, 5, 5, 5, 5]


def test_effects_and_companions_from_two_copies_merge():
    common = hero("Power:Summoning", "Power:Empower", creatures=[WOLF])
    common = actor(do(SUMMON, common, "Wolf", "33"))
    here = actor(do(USE_POWER, common, "Empower Power", "55", "self"))
    here = rename(here, "Fang", "creatures.0.name")
    there = actor(do(USE_POWER, common, "Empower Power", "55", "self", empower_topic="mind"))
    there = companions.set_endurance(there, at_side(there)["Wolf"].key, 4)
    result = merge(common, here, there)
    assert result.conflicts == ()
    merged = result.document
    assert (button(ATTACK, merged, "Sword"), button(ROLL, merged, "Mind")) == ("+4", "+4")
    assert endurance(at_side(merged)["Fang"].character) == 4


def test_the_main_rolls_are_the_heros_as_she_now_is():
    who = hero("Weaponcraft:Blades", "Power:Empower+")
    who = actor(do(USE_POWER, who, "Empower Power", "55", "self", empower_topic="defense"))
    rolls = {each.label: each for each in COMBAT.main_rolls(who, evaluate(who)).rolls}
    assert {label: each.shown for label, each in rolls.items()} == {
        "Strength": "+2",
        "Agility": "+1",
        "Mind": "+3",
        "Defense": "+2",
        "Sword": "+3",
        "Bow": "+1",
        "Unarmed": "+2",
        "Empower Power": "+5",
    }
    assert [len(roll.dice) for roll in rolls["Sword"].rolls] == [3, 3, 2]
    assert (rolls["Sword"].rolls[0].target, rolls["Mind"].rolls[0].target) == (None, 7)
