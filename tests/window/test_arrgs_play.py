from PySide6.QtWidgets import QLineEdit, QSpinBox

from herofolio_rules.documents import edits
from support.characters import example, veteran
from support.table import fix_dice, pool, sit_down, tray_words


def test_an_evening_from_a_failure_through_a_level_to_rest(player):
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
    assert "crit 10%" in player.find("Roll Knife").accessibleDescription()
    player.click("Missile", nth=1)
    player.click("Real dice")
    player.click("Roll Knife")
    player.keys("19\n")
    assert "Rank 0 · Agility +5\nThe d20 shows 19, which is in the crit range" in tray_words(player)
    player.click("Roll Knife: Critical")
    player.keys("3\n")
    assert "6 Piercing" in tray_words(player)
    player.click("Spend Action Point 2")
    player.click("Pay")
    player.type(player.find("Amount", kind=QSpinBox), 5)
    player.click("Damage")
    player.click("Spells")
    player.click("Cast Ember Dart", times=2)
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
