"""An evening of Adventurers! through the real window."""

from PySide6.QtWidgets import QLineEdit, QSpinBox

from support.characters import example, make
from support.table import fix_dice, pool, sit_down, tray_words

GAME = "adventurers"


def roll(player, name, *faces):
    fix_dice(player, *faces)
    player.click(name)
    return tray_words(player)


def chance(player, name):
    return player.find(f"Roll {name}").accessibleDescription()


def test_an_evening(player):
    path = sit_down(player, example(GAME))
    assert "Chance: 58%" in chance(player, "Strength")
    player.click("Difficult −2")
    assert "Chance: 28%" in chance(player, "Strength")
    assert "Failure" in roll(player, "Roll Strength", 4, 4)
    assert "Chance: 58%" in chance(player, "Strength")
    player.click("Add 1")
    assert "8 − 1 = 7" in tray_words(player)
    assert pool(player, "Heroism") == 1

    player.click("Fight")
    # With advantage, 5 + 4 + Attack 4 against 3 + 4 + 2.
    assert "Hit for 3" in roll(player, "Roll Short Bow", 5, 1, 4, 3, 4)
    assert pool(player, "Short Bow ammo") == 19
    player.click("Raise Foe's Attack")
    assert "You are hit for 3" in roll(player, "Roll Defense", 1, 3, 4, 4)

    player.shortcut("Ctrl+S")
    player.restart()
    sit_down(player, path, "Rest")
    roll(player, "Armor Roll", 5)
    player.click("Raise Damage stopped")
    player.click("Take 2 damage")
    assert pool(player, "Endurance") == 4
    player.shortcut("Ctrl+Z")
    assert pool(player, "Endurance") == 6
    player.click("Take 3 damage")
    player.click("I was Stubborn")
    player.click("Sleep 8 hours")
    assert (pool(player, "Endurance"), pool(player, "Heroism")) == (4, 2)

    player.click("Rewards")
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


def test_real_dice_are_asked_for_both_sides(player):
    sit_down(player, example(GAME), "Fight")
    player.click("Real dice")
    player.click("Roll Dagger")
    player.keys("6 6\n")
    assert player.sees("Roll 2d6 for the foe's Defense.")
    player.keys("3 4\n")
    assert "Critical hit for 5" in tray_words(player)


def test_a_power_takes_its_own_modifiers_and_brings_strain(player):
    skills = [{"name": "Power", "focus": sphere} for sphere in ("Damage", "Empower")]
    sit_down(player, make(GAME, stats={"mind": 4}, skills=skills), "Powers")
    for name in ("Empower", "For a week −4", "For a day −2", "Raise Bursts of 5"):
        player.click(name)
    assert "Chance: 58%" in chance(player, "Empower Power")
    assert "Strain costs you 2" in roll(player, "Roll Empower Power", 1, 1)
    assert pool(player, "Endurance") == 1
    assert not player.find("Add 1").isEnabled()
    player.click("A Focus absorbs it")
    assert pool(player, "Endurance") == 3
    assert "Success" in roll(player, "Reroll", 3, 4)
    assert not player.all("Reroll")
