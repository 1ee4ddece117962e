"""An evening of Arkanthia through the real window."""

from PySide6.QtWidgets import QLineEdit, QSpinBox

from support.characters import example
from support.table import fix_dice, pool, sit_down, tray_words

GAME = "arkanthia"


def apply(player, amount, short, verb):
    player.type(player.find(f"Amount of {short}", kind=QSpinBox), amount)
    player.click(verb)


def test_an_evening(player):
    path = sit_down(player, example(GAME))
    player.click("Raise The GM lowers it by", times=2)
    assert "Chance: 60%" in player.find("Roll Medicine").accessibleDescription()
    fix_dice(player, 13)
    player.click("Roll Medicine")
    assert "Failure" in tray_words(player)
    assert player.sees("Medicine: 14 or less on a d20")

    player.click("Danger")
    fix_dice(player, 7)
    player.click("Roll Eel spear")
    assert "7 damage" in tray_words(player)
    player.click("Real dice")
    player.click("Roll Dodge")
    player.keys("4\n")
    assert "Not dodged" in tray_words(player)
    apply(player, 30, "MP", "Cast")
    apply(player, 51, "MR", "Take a shock")
    player.type(player.find("The new fear", kind=QLineEdit), "Eels\n")
    assert player.character.traits[-1].name == "Eels"
    apply(player, 10, "HP", "Take a hit")
    assert player.sees("You wake at 4 Hit Points")
    apply(player, 3, "HP", "Take a hit")
    assert player.sees("Dead")
    player.shortcut("Ctrl+Z")

    player.shortcut("Ctrl+S")
    player.restart()
    sit_down(player, path, "Rest and grow")
    assert player.sees("In a panic")
    player.click("Let 8 hours pass")
    names = ("Hit Points", "Mana Points", "Mental Resilience")
    # Eight hours of 1.3, 2.2 and 5.1, from 3, 0 and 0.
    assert [pool(player, name) for name in names] == [13, 17, 40]
    assert not player.sees("In a panic")
    player.pick("Raise an ability", "medicine")
    assert player.sees("That costs 3 AP, and you have 0.")
    player.click("Gain a level")
    player.pick("Raise an ability", "medicine")
    lines = ["Gained a permanent fear", "Reached level 2", "Medicine to 13, for 3 AP"]
    assert [entry.text for entry in player.character.play.journal] == lines


def test_a_search_finds_an_ability_or_else_offers_the_talents(player):
    sit_down(player, example(GAME))
    search = player.find("Find an ability", kind=QLineEdit)
    for typed, names in (("fish", ["Fishing"]), ("zither", ["Action", "Knowledge", "Social"])):
        player.type(search, typed)
        shown = [
            button.accessibleName() for button in player.all(within=player.editor.play_view.page)
        ]
        assert [name[5:] for name in shown if name.startswith("Roll ")] == names
