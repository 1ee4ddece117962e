import pytest
from PySide6.QtWidgets import QLineEdit, QSpinBox

from herofolio_rules.documents import edits
from support.acting import act, add_quick, apply, follow_up, roll, standing
from support.characters import example, make, veteran
from support.party import award, everyone, member, member_words, start_party
from support.printing import printed_party
from support.table import fix_dice, pool, sit_down, tray_words, turn_to


def test_a_whole_evening_with_real_dice(player):
    axe = {"name": "Axe", "damage": "2d6 + 1", "crit_range": "20", "crit_damage": "×2"}
    # Vitality 6 + 3 + 2 for Ann, and 5 for Bo.
    ann = make(
        "arrgs",
        name="Ann",
        race={"vitality": 6},
        abilities={"strength": 3, "agility": 2},
        armour=[{"name": "Mail", "damage_resistance": 2}],
        attacks=[axe | {"action_points": 1, "vitality_cost": 1}],
    )
    party = start_party(player, "arrgs", ann, make("arrgs", name="Bo", race={"vitality": 5}))
    player.click("Start an encounter")
    fight = player.window.tab
    add_quick(player, "Ogre", {"Vitality": 30, "Damage Resistance": 3, "Damage dice": 2})

    # A critical is (4 + 5 + 1) × 2, less 3.
    assert "crit range" in roll(player, "Attack", "Axe", actor="Ann", target="Ogre", dice=["20"])
    assert "17 damage" in follow_up(player, "It hits", "4 5")
    apply(player)
    assert [standing(player, name).health.now for name in ("Ogre", "Ann")] == [13, 10]
    roll(player, "Attack", "Axe", actor="Ann", target="Ogre", dice=["2"])
    assert "1 of 10 failures" in follow_up(player, "It misses")
    apply(player)
    roll(player, "Attack", actor="Ogre", target="Bo", dice=["15"])
    follow_up(player, "It hits", "6 3")
    apply(player)
    assert standing(player, "Bo").health.now == 0
    act(player, "Heal", actor="Ann", target="Bo", choices={"Amount healed": 2})
    assert standing(player, "Bo").health.now == 2

    # In her own tab, Ann's mail stops 2 of 5. She has paid for two attacks.
    turn_to(player, party)
    player.click("Open Ann")
    player.click("Play")
    player.click("Fight")
    roll(player, "Attack", actor="Someone else", dice=["12"])
    assert "Stops 2" in follow_up(player, "It hits", "5")
    apply(player)
    assert (pool(player, "Vitality"), player.sees("Action Points 1 + 2")) == (6, True)
    anns_tab = player.window.tab
    turn_to(player, fight)
    assert standing(player, "Ann").health.now == 6

    turn_to(player, party)
    everyone(player, "Rest")
    assert [member(player, name).play.vitality_spent for name in ("Ann", "Bo")] == [0, 0]
    award(player, reason="the ogre")
    assert "rank" in member_words(player, "Ann")
    turn_to(player, anns_tab)
    player.click("Build")
    assert "has awarded" in player.problems()
    player.type(player.editor.builder.go_to("skills.Athletics.granted"), "1\n")
    assert (player.evaluation["rank:Athletics"], "has awarded" in player.problems()) == (1, False)
    turn_to(player, party)
    (printed,) = [each for each in printed_party(player) if each.name == "Ann"]
    assert printed.skills["Athletics"].granted == 1


def test_a_failure_earns_a_level_and_rest_restores_what_was_spent(player):
    path = sit_down(player, edits.put(example("arrgs"), "skills.Tinker.failures", 19))
    fix_dice(player, 3)
    player.click("Roll Tinker")
    assert "Rank 2 · Intellect +4" in tray_words(player)
    player.click("It failed")
    assert not player.all("It failed")
    player.click("Credit it to Expert")
    assert (player.evaluation["rank:Tinker"], player.evaluation["level:expert"]) == (3, 1)
    assert player.sees("2 Options to choose")

    player.click("Fight")
    player.click("Spend Action Point 2")
    player.click("Pay")
    player.type(player.find("Amount", kind=QSpinBox), 5)
    player.click("Take damage")
    player.click("Spells")
    player.click("Level 1 slot 2")
    assert not player.find("Cast Ember Dart").isEnabled()

    player.shortcut("Ctrl+S")
    player.restart()
    sit_down(player, path, "Fight")
    assert (pool(player, "Vitality"), player.sees("Action Points 1 + 4")) == (16, True)
    player.click("New turn")
    assert (pool(player, "Vitality"), player.sees("Action Points 3 + 4")) == (16, True)
    player.click("Rest")
    assert (pool(player, "Vitality"), player.character.play.used(1)) == (22, 0)
    player.shortcut("Ctrl+Z")
    assert pool(player, "Vitality") == 16
    player.click("Journal")
    assert player.sees("Gained a rank in Tinker")
    assert player.sees("Reached Expert level 1")
    player.click("Build")
    player.click("Options")
    player.pick("From a pack", "Hardy")
    assert player.character.play.journal[-1].text == "Took “Hardy” for a level"


def test_a_failure_is_recorded_without_a_roll(player):
    sit_down(player, example("arrgs"), "Growth")
    player.pick("Record a failure", "Arcana")
    assert "4 of 10 failures" in tray_words(player)


def test_a_veteran_finds_a_spell_and_casts_it(player):
    sit_down(player, veteran("arrgs"), "Spells")
    player.type(player.find("Find a spell", kind=QLineEdit), "roots")
    assert not player.all("Cast Ember Dart")
    player.click("Cast Grasping Roots")
    assert player.find("Level 2 slot 1").isChecked()


@pytest.mark.slow
def test_a_rank_can_go_to_expert_before_its_skills_are_chosen(player):
    sit_down(player, make("arrgs", name="Ann", skills={"Tinker": {"failures": 9}}))
    fix_dice(player, 3)
    player.click("Roll Tinker")
    player.click("It failed")
    player.click("Credit it to Expert")
    assert player.evaluation["rank:Tinker"] == 1
    assert "9 Expert Skills left to choose." in [it.message for it in player.evaluation.problems]
