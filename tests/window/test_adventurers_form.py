import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from support.characters import example, make

GAME = "adventurers"


def test_a_whole_character_is_built_saved_reopened_and_exported(player):
    player.new(GAME)
    player.keys("Brunna Flint")
    player.type("concept.archetype", "Tunnel Scout")
    player.click("Curious")
    player.click("Next: Options")
    player.click("Dwarf")
    player.click("Next: Stats")
    player.click("Raise Strength", times=2)
    player.type("stats.agility", 2)
    player.click("Raise Mind")
    assert player.budget("stat_points") == (5, 5)
    assert player.sees("Strength 2 + Agility 2 + 3 + 1 for the Dwarf race")

    player.click("Next: Skills")
    player.click("Take Perception")
    player.click("Take Power")
    player.pick("Choose a focus", "protection")
    player.type("skills.1.limitation", "Only underground")
    assert player.sees("Defense with Protection 1")

    player.click("Next: Gear")
    player.pick("From a pack", "hand axe", within="weapons")
    player.click("Add a piece of armor")
    player.keys("Slate Coat")
    player.type("armor.0.armor_roll", "3/6")
    player.click("Raise Defense modifier")
    player.type("armor.0.cost", 20)
    assert (player.shown("attack:Hand Axe"), player.shown("defense")) == (3, 3)
    assert player.budget("coins") == (26, 30)
    assert player.sees("Ready to play")
    assert player.evaluation.problems == ()

    text = player.save_reopen_and_export()
    for words in ("Brunna Flint", "Curious", "Tunnel Scout", "Only underground", "Slate Coat"):
        assert words in text
    numbers = {
        "Strength": 2,
        "Mind": 1,
        "Endurance": 8,
        "Heroism": 2,
        "Defense": 3,
        "Initiative": 3,
        "Move": 12,
    }
    for label, number in numbers.items():
        assert re.search(rf"{label}\s+(total |\+)?{number}\b", text, re.IGNORECASE), label


def test_a_newcomer_needs_only_clicks_and_a_name(player):
    player.new(GAME)
    player.keys("Pim")
    for name in ("Curious", "Scout", "Next: Options", "Next: Stats"):
        player.click(name)
    assert player.sees("Agility 0 → 1: \na plain roll 58% → 72%")
    for stat in ("Strength", "Agility", "Mind"):
        player.click(f"Raise {stat}", times=2)
    player.click("Next: Skills")
    player.click("Take Luck", times=2)
    assert player.character.skills == ()
    for name in ("Take Stealth", "Take Weaponcraft", "Blades", "Next: Gear", "Sword · 10"):
        player.click(name)
    assert player.evaluation.problems == ()
    assert (player.character.skills[1].focus, player.shown("attack:Sword")) == ("Blades", 3)


def test_point_buy_shows_the_next_price_and_a_kit_costs_no_coins(player):
    player.open(make(GAME, method="point_buy", stats={"strength": 3, "agility": 0, "mind": -1}))
    player.click("Stats")
    assert player.sees("6 Exp for Strength, 4 Exp for Agility and 3 Exp for Mind")
    player.click("Gear")
    player.click("Take a kit in place of the starting Coins")
    for name in ("rifle", "dagger"):
        player.pick("From a pack", name, within="weapons")
    assert [weapon.source for weapon in player.character.weapons] == ["kit", "bought"]
    assert player.budget("coins") == (2, 0)


def test_exp_buys_a_stat_and_a_skill_and_a_removal_gives_it_back(player):
    player.open(example(GAME))
    player.click("Advancement")
    player.type("exp_earned", 14)
    player.click("+1 Agility · 6 Exp")
    player.pick("A new Skill · 3 Exp", "stealth")
    player.pick("An Advanced Skill · 4 Exp", "stealth")
    assert player.sees("4 Exp · 1 left")
    assert (player.shown("agility"), player.shown("endurance")) == (4, 7)
    player.click("Remove this advancement", nth=2)
    assert player.budget("exp") == (7, 14)


def test_a_skill_of_our_own_bought_with_exp_can_be_kept_in_a_pack(player):
    player.open(make(GAME, exp_earned=3))
    player.click("Advancement")
    player.pick("A new Skill · 3 Exp", "your own")
    player.type("advancements.0.name", "Sailing")
    player.type("advancements.0.basic_effect", "Advantage at sea")
    player.click("Keep in my pack")
    player.click("Skills")
    player.pick("From a pack", "sailing")
    assert player.character.skills[0].basic_effect == "Advantage at sea"


def two_followers():
    """The Skills are in the other order, and only Rex's is Advanced."""
    skills = [{"name": "Minion/Relic", "focus": name} for name in ("Rex", "Re", "")]
    return make(
        GAME,
        skills=skills,
        advancements=[{"kind": "advanced_skill", **skills[0]}],
        minions=[{"name": "Re"}, {"name": "Rex"}],
        house_rules={"adjustments": [{"target": "minion_move:Rex", "amount": 5}]},
    )


@pytest.mark.parametrize(
    ("section", "path"), [("Minions", "minions.1.name"), ("Skills", "skills.0.focus")]
)
def test_a_follower_keeps_its_skill_while_renamed_through_a_twin_and_a_blank(player, section, path):
    player.open(two_followers())
    player.click(section)
    field = player.field(path)
    field.setFocus()
    QTest.keyClick(field, Qt.Key.Key_End)
    for _ in "Rex":
        QTest.keyClick(field, Qt.Key.Key_Backspace)
    player.keys("Regina", field)
    hero = player.character
    assert [skill.focus for skill in hero.skills] == ["Regina", "Re", ""]
    assert [minion.name for minion in hero.minions] == ["Re", "Regina"]
    assert hero.advancements[0].focus == "Regina"
    assert (player.evaluation["minion_move:Regina"], player.evaluation["minion_move:Re"]) == (
        15,
        10,
    )
    player.shortcut("Ctrl+Z")
    assert player.character == two_followers()


def test_twins_are_still_told_apart_after_another_edit(player):
    player.open(two_followers())
    player.click("Minions")
    player.type("minions.1.name", "Re")
    player.click("Beast")
    player.type("minions.1.name", "Bo")
    assert [skill.focus for skill in player.character.skills] == ["Bo", "Re", ""]
    assert player.character.advancements[0].focus == "Bo"


def test_a_new_follower_takes_the_waiting_skill_and_a_relic_is_offered_its_own(player):
    player.open(make(GAME, skills=[{"name": "Minion/Relic"}]))
    player.click("Minions")
    player.click("Add a follower")
    player.keys("Pip")
    player.click("Raise Agility", times=4)
    assert player.shown("minion_endurance:Pip") == 7
    assert player.budget("minion_stat_points:Pip") == (4, 4)
    player.click("Add a relic")
    player.keys("Orb")
    player.click("Take the Skill")
    assert [skill.focus for skill in player.character.skills] == ["Pip", "Orb"]


def test_a_house_rule_follows_a_weapon_renamed_past_its_twin(player):
    rules = {"adjustments": [{"target": "attack:Axe 2", "amount": 2}]}
    player.open(make(GAME, weapons=[{"name": "Axe 2"}, {"name": "Axe"}], house_rules=rules))
    player.click("Gear")
    player.type("weapons.0.name", "Axel")
    assert (player.shown("attack:Axel"), player.shown("attack:Axe")) == (2, 0)


def test_a_race_of_our_own_is_set_aside_and_comes_back(player):
    player.open(make(GAME))
    player.click("Options")
    player.click("Our own")
    player.type("custom_race.name", "Troll")
    player.click("Raise Endurance", times=2)
    player.click("Human")
    assert player.evaluation["endurance"] == 3
    player.click("Our own")
    assert (player.character.custom_race.name, player.evaluation["endurance"]) == ("Troll", 5)
