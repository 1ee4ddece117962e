"""An evening of Adventurers! through the real window, with every die entered."""

import pytest
from PySide6.QtWidgets import QLineEdit, QSpinBox

from herofolio_rules.documents.play_edits import update_play
from support import acting
from support.acting import act, follow_up, roll, standing
from support.characters import example, make
from support.party import award, everyone, member, member_words, start_party
from support.pdf import text_of
from support.player import words_in
from support.table import pool, sit_down

GAME = "adventurers"
FIGHT = "Fight and Powers"
TANSY, OTHER = "Tansy Quillfeather", "Someone else"


def orrin(*skills, **keys):
    """Endurance 5, Heroism 2, Defense 1, Sleep 2, and a Power roll of +4."""
    skills = skills or ({"name": "Power", "focus": "Summoning"}, {"name": "Healing"})
    stats = {"strength": 1, "agility": 1, "mind": 4}
    return make(GAME, name="Orrin", stats=stats, skills=skills, **keys)


def chance(player, name):
    return player.find(f"Roll {name}").accessibleDescription()


def go_to(player, tab):
    player.window.bring_forward(tab)
    player.settle()


def test_an_evening(player):
    hound = {"name": "Hound", "stats": {"strength": 2, "agility": 2}, "attack": {"name": "Bite"}}
    party = start_party(player, GAME, example(GAME), orrin(creatures=[hound]))

    # Tansy has Endurance 6, Defense 3, and +4 with advantage for her bow.
    player.click(f"Open {TANSY}")
    tansy = player.window.tab
    player.click("Play")
    player.click(FIGHT)
    acting.use_real_dice(player)
    clicks = player.clicks
    assert "Hit for 3" in act(player, "Attack", "Short Bow", dice=["5 1 4", "3 4"])  # 13 to 9.
    assert (pool(player, "Short Bow ammo"), player.clicks - clicks) == (19, 2)
    # 13 against 7 deals 4, and her armor stops 1 on a 5. A point of Heroism makes it 13 against 8.
    assert "Hit for 3" in roll(player, "Attack", "Shot", actor=OTHER, dice=["6 5", "2 2", "5"])
    assert "Hit for 2" in follow_up(player, "Add 1 for 1 Heroism")
    acting.apply(player)
    assert (pool(player, "Endurance"), pool(player, "Heroism")) == (4, 1)

    go_to(player, party)
    player.click("Start an encounter")
    acting.add_quick(player, "Ogre", {"Endurance": 6, "Initiative": 0, "Attack": 4, "Defense": 1})
    acting.use_real_dice(player)
    player.click("Start the fight")
    assert standing(player, TANSY).health.now == 4
    clicks = player.clicks
    act(player, "Attack", "Dagger", target="Ogre", dice=["4 3", "3 4"])  # 10 against 8.
    assert (standing(player, "Ogre").health.now, player.clicks - clicks) == (4, 3)
    act(player, "Summon", "Hound", actor="Orrin", dice=["2 3"])
    # 13 against 7 deals 4, which fells her.
    act(player, "Attack", "Melee attack", actor="Ogre", target=TANSY, dice=["5 4", "1 3", "2"])
    assert standing(player, TANSY).states == ("Knocked out",)
    act(player, "Attack", "Bite", actor="Hound", target="Ogre", dice=["5 4", "1 3"])  # 11 to 5.
    assert standing(player, "Ogre").states == ("Knocked out",)
    # The Healing Skill gives advantage, and 1 more.
    act(player, "Heal", "Healing roll", actor="Orrin", target=TANSY, dice=["1 2 2"])
    assert standing(player, TANSY).health.now == 2
    player.click("End the scene")
    assert not player.all("Hound")

    go_to(player, party)
    everyone(player, "Sleep")  # Her Strength 0 + 1.
    assert (member(player, TANSY).play.damage, member(player, TANSY).play.healing_attempts) == (
        3,
        0,
    )
    award(player, 4, "Exp", reason="the ogre")
    assert "4 Exp" in member_words(player, TANSY)

    go_to(player, tansy)
    player.click("Rewards")
    player.click("+1 Strength · 4 Exp")
    assert player.evaluation.problems == ()
    assert player.sees("Endurance 4 of 7")
    player.expect(pdf := player.folder / "again.pdf")
    player.shortcut("Ctrl+E")
    printed = " ".join(text_of(pdf.read_bytes()).title().split())
    assert all(words in printed for words in ("Strength 1 ", "Endurance 7 ", "Sleep 2 "))


def test_a_hit_waits_through_other_rolls_until_it_is_taken(player):
    sit_down(player, orrin(armor=[{"name": "Hide", "armor_roll": "4+"}]), FIGHT)
    assert "Hit for 3" in roll(player, "Attack", "Shot", actor=OTHER, dice=["4 4", "2 3", "6"])
    player.click("Rolls")
    player.click("Difficult −2")
    assert "Chance: 42%" in chance(player, "Strength")
    player.click("Roll Strength")
    acting.enter_dice(player, "4 4")
    assert "Chance: 72%" in chance(player, "Strength")
    assert ("Hit for 3" in acting.result_words(player), pool(player, "Endurance")) == (True, 5)
    player.click("Raise Damage stopped")
    acting.apply(player)
    assert pool(player, "Endurance") == 3
    player.shortcut("Ctrl+Z")
    assert pool(player, "Endurance") == 5


def test_a_hit_from_the_last_release_can_be_taken_and_the_gm_decides_about_death(player):
    last = {"check": {"kind": "defense", "foe": 6}, "dice": [2, 2], "foe_dice": [4, 4]}
    sit_down(player, update_play(orrin(), last_roll=last))
    assert player.sees("It does 6 damage.")
    player.click("Take the hit")
    player.click("The GM says dead")
    assert player.character.play.dead
    player.click("Spare them")
    assert player.sees("Knocked out")


@pytest.mark.slow
def test_a_power_lasts_until_the_scene_is_ended(player):
    spheres = ({"name": "Power", "focus": sphere} for sphere in ("Healing", "Empower"))
    sit_down(player, orrin(*spheres), FIGHT)
    choices = {"Empower": True, "+2": True}
    words = roll(player, "Power", "Empower Power", target="Orrin", choices=choices, dice=["1 1"])
    assert "Strain costs 2" in words
    assert not any(
        each.accessibleName().startswith("Add ") for each in player.all(None, acting.tray(player))
    )
    follow_up(player, "Reroll for 1 Heroism", "2 3")
    acting.apply(player)
    assert (pool(player, "Endurance"), pool(player, "Heroism")) == (5, 1)
    assert player.sees("Empowered +2 to Attack, for the scene")
    player.pick("Add another's effect", "protected by mind 3")
    player.click("End the scene")
    assert player.character.play.effects == ()
    assert not player.find("End the scene").isEnabled()


@pytest.mark.slow
def test_crafting_and_potions(player):
    skills = ({"name": name, "advanced": True} for name in ("Crafting", "Healing"))
    sit_down(player, update_play(orrin(*skills), damage=3), "Rest")
    problems = [each.rule for each in player.evaluation.problems]
    player.type(player.find("The relic's name", kind=QLineEdit), "Crowbar")
    player.type(player.find("The relic's kind of task", kind=QLineEdit), "doors")
    player.click("Make it for 2 Heroism")
    player.pick("Make an item", "lockpicks")
    assert player.sees("things worth 6 Coins")
    player.click("Take the free potion")
    assert [each.rule for each in player.evaluation.problems] == problems
    assert player.sees("30 Coins")
    acting.use_real_dice(player)
    player.click("Roll Brew for 3 Coins")
    acting.enter_dice(player, "1 2 3")
    assert player.sees("27 Coins")
    player.click(FIGHT)
    act(player, "Potion", "Healing Potion", target="Orrin")
    act(player, "Potion", "Healing Potion", target="Orrin")
    assert (pool(player, "Endurance"), player.all("Potion")) == (5, [])
    player.click("Rolls")
    player.click("Crowbar +1")
    assert "Chance: 83%" in chance(player, "Strength")


def test_exp_and_coins_are_earned_and_spent(player):
    sit_down(player, example(GAME), "Rewards")
    player.click("+1 Mind · 4 Exp")
    assert player.sees("You have only 0 Exp")
    player.type(player.find("Amount of Exp", kind=QSpinBox), 4)
    player.type(player.find("What the Exp are for", kind=QLineEdit), "the late letter")
    player.click("Earn Exp")
    player.click("+1 Mind · 4 Exp")
    player.pick("An item", "lockpicks")
    assert player.sees("0 Coins")
    assert [entry.text for entry in player.character.play.journal] == [
        "Earned 4 Exp: the late letter",
        "Bought +1 Mind with Exp",
        "Bought Lockpicks for 4 Coins",
    ]


def against_two_rats(player, hero):
    start_party(player, GAME, hero)
    player.click("Start an encounter")
    acting.add_quick(player, "Rat", {"Endurance": 9, "Defense": 1, "Mind": 1, "How many": 2})
    player.click("Include Rat 1")
    player.click("Include Rat 2")


@pytest.mark.slow
def test_an_area_power_is_rolled_and_strains_once_and_each_target_defends(player):
    against_two_rats(player, orrin({"name": "Power", "focus": "Damage"}))
    # 4 + Mind 4 − 2 for the area is 6, with Strain. It beats 4 by 2, and 5 by 1.
    assert "Hit for 2" in roll(player, "Attack", "Damage Power", dice=["2 2", "1 2"])
    player.click("Apply")
    acting.enter_dice(player, "2 2")
    player.click("Apply")
    assert [standing(player, name).health.now for name in ("Rat 1", "Rat 2", "Orrin")] == [7, 8, 4]
    assert not acting.tray(player).waiting()


@pytest.mark.slow
def test_an_area_power_passes_over_a_target_who_is_down(player):
    against_two_rats(player, orrin({"name": "Power", "focus": "Damage"}))
    acting.add_quick(player, "Toad", {"Endurance": 9, "Defense": 1})
    stage = player.window.tab.stage
    rat = [each.name for each in stage.scene.standings].index("Rat 1")
    stage.act(lambda scene: scene.with_combatant(rat, damage=9))
    player.click("Include Toad")
    # 6 + Mind 4 − 2 for the area is 8. It beats 4 by 4, for 3 damage, and 5 by 3, for 2.
    roll(player, "Attack", "Damage Power", dice=["3 3", "1 2"])
    player.click("Apply")
    acting.enter_dice(player, "2 2")
    player.click("Apply")
    assert [standing(player, name).health.now for name in ("Rat 1", "Rat 2", "Toad")] == [0, 6, 7]
    assert not acting.tray(player).waiting()


@pytest.mark.slow
def test_a_permanent_area_power_is_paid_for_once_though_the_first_target_resists(player):
    against_two_rats(player, orrin({"name": "Power", "focus": "Mind Control"}))
    # 10 + 4 − 2 − 6 is 6, against 11 and then 4.
    words = roll(
        player, "Power", "Mind Control Power", choices={"Permanent −6": True}, dice=["5 5", "5 5"]
    )
    assert "Resisted" in words
    player.click("Apply")
    acting.enter_dice(player, "1 2")
    assert "The Power works" in acting.result_words(player)
    player.click("Apply")
    assert standing(player, "Orrin").evaluation["heroism"] == 1


@pytest.mark.slow
def test_hirelings_join_only_when_asked_and_then_all_at_once(player):
    rex = {"name": "Rex", "hirelings": {"name": "Porter"}}
    start_party(player, GAME, orrin({"name": "Minion", "advanced": True}, minions=[rex]))
    player.click("Start an encounter")
    assert [each.name for each in player.window.tab.encounter.combatants] == ["Orrin", "Rex"]
    player.pick("Add to the party", "Porter: all 8")  # Twice his Mind.
    assert len(player.window.tab.encounter.combatants) == 10


def test_a_weapons_button_has_its_keywords(player):
    sit_down(player, orrin(weapons=[{"name": "Pike", "keywords": "Reach"}]), FIGHT)
    assert "Reach" in words_in(player.find("Roll Pike"))


@pytest.mark.slow
def test_a_resisted_power_works_on_a_tie(player):
    sit_down(player, orrin({"name": "Power", "focus": "Mind Control"}), FIGHT)
    # 6 + Mind 4 against 8 + Mind 2.
    how = {"choices": {"Their Mind": 2}, "dice": ["3 3", "4 4"]}
    assert "The Power works" in roll(player, "Power", "Mind Control Power", **how)
