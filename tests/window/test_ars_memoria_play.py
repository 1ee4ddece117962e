from PySide6.QtWidgets import QLineEdit, QSpinBox

from herofolio_forms.kit.odds import OddsChart
from support.characters import example, veteran
from support.table import fix_dice, pool, sit_down, tray_words

GAME = "ars-memoria"


def dial(player, name, number):
    player.type(player.find(name, kind=QSpinBox), number)


def test_an_evening_from_a_check_through_a_fight_to_a_new_rank(player):
    path = sit_down(player, example(GAME))
    player.click("4")
    player.click("Quick Study +1")
    # Intelligence 3 against a rank 4 task is DC 15, which 14 to 20 reach with the trait.
    assert "Chance: 35%" in player.find("Roll Intelligence").accessibleDescription()
    fix_dice(player, 13, 14)
    player.click("Roll Intelligence")
    assert "Failure\n13 + 1 = 14 against DC 15" in tray_words(player)
    player.click("Reroll for 1 Stamina")
    assert "Success\nRerolled for 1 Stamina: 14 + 1 = 15" in tray_words(player)

    player.click("Fight")
    dial(player, "Their evasion", 12)
    dial(player, "Their armor", 2)
    dial(player, "Your damage", 3)
    assert "Chance: 45%" in player.find("Roll Attack").accessibleDescription()
    fix_dice(player, 12, 2)
    player.click("Roll Attack")
    assert "Glancing hit: 1 damage" in tray_words(player)
    assert player.find("Action").isChecked()
    dial(player, "Amount", 4)
    player.click("Take damage")
    player.click("Obscured", within="play.detection")
    assert player.sees("Evasion 14 · armor 1")

    player.click("Techniques")
    player.click("Release Witchlight")
    player.click("Bond Veil")
    player.click("Use Starbolt")
    assert [pool(player, name) for name in ("Focus", "Stamina", "Mana")] == [5, 1, 0]
    player.click("Use Echo")
    assert player.sees("That takes 1 Mana, and you have 0 left.")

    player.shortcut("Ctrl+S")
    player.restart()
    sit_down(player, path, "Techniques")
    assert player.sees("Health 2 of 6")
    player.click("Recover")
    assert (pool(player, "Mana"), player.sees("Health 6 of 6")) == (1, True)

    player.click("Growth")
    assert not player.find("Raise Herb Lore for 2 Mind").isEnabled()
    player.click("Raise Points earned")
    player.click("Earn Mind")
    player.click("Raise Herb Lore for 2 Mind")
    player.click("Journal")
    assert player.sees("Earned 2 Mind points")
    assert player.sees("Reached rank 2 in “Herb Lore”")
    player.shortcut("Ctrl+Z")
    assert (player.character.paths[4].rank, len(player.character.play.journal)) == (1, 1)
    player.click("Build")
    player.click("Skills")
    player.select("skills.0.degree", "Expert")
    assert player.character.play.journal[-1].text == "Trained “Magic” to Expert"


def test_a_real_die_is_entered_for_a_secret_task_and_the_chart_follows(player):
    sit_down(player, example(GAME))
    player.click("Secret")
    player.click("Skills")
    player.click("Real dice")
    player.click("Roll Stealth †")
    player.keys("15\n")
    assert "Passes up to rank 3" in tray_words(player)
    assert [bar.chance * 20 for bar in player.find(None, kind=OddsChart).bars] == [
        16,
        11,
        6,
        1,
        0,
        0,
    ]


def test_a_veteran_finds_a_path_and_applies_a_trait(player):
    sit_down(player, veteran(GAME))
    player.type(player.find("Find a path", kind=QLineEdit), "herald")
    assert not player.all("Roll Vanguard †")
    player.click("6")
    player.pick("Apply a trait", "Unbending")
    # Rank 4 against a rank 6 task is DC 20, which 18 to 20 reach with +2.
    assert "Chance: 15%" in player.find("Roll Heraldry").accessibleDescription()
