"""An evening of Arkanthia through the real window, with every die entered."""

import pytest
from PySide6.QtWidgets import QLineEdit, QSpinBox

from support import acting
from support.acting import act, follow_up, roll, standing
from support.characters import example, make
from support.party import award, everyone, member, member_words, start_party
from support.pdf import text_of
from support.table import fix_dice, pool, sit_down, tray_words

GAME = "arkanthia"
YSOLDE = "Ysolde Brackwater"
POOLS = ("Hit Points", "Mana Points", "Mental Resilience")


def brann():
    """15 Hit Points, Dodge 2, and One-handed 11."""
    return make(
        GAME,
        name="Brann",
        attributes={"strength": 8, "constitution": 4, "intelligence": 4, "charisma": 4},
        abilities=[{"name": "One-handed", "value": 10}],
        equipment=[{"name": "Axe", "damage": "1d6 + -1"}],
    )


def apply(player, amount, short, verb):
    player.type(player.find(f"Amount of {short}", kind=QSpinBox), amount)
    player.click(verb)


def go_to(player, tab):
    player.window.bring_forward(tab)
    player.settle()


def test_an_evening(player):
    party = start_party(player, GAME, example(GAME), brann())

    # Ysolde has 13 HP, 22 MP, Dodge 3, Two-handed 10 and Medicine 14.
    player.click(f"Open {YSOLDE}")
    ysolde = player.window.tab
    player.click("Play")
    player.click("Danger")
    assert "7 damage" in act(player, "Attack", "Eel spear", dice=["10", "3", "7"])
    assert "Dodged" in act(player, "Attack", actor="Someone else", dice=["10", "3"])
    act(player, "Attack", dice=["9", "4", "5"])
    assert pool(player, "Hit Points") == 8

    go_to(player, party)
    player.click("Start an encounter")
    numbers = {"Hit Points": 9, "Initiative": 20, "Damage dice": 2, "Sides of each": 8, "Dodge": 5}
    acting.add_quick(player, "Bog troll", numbers)
    acting.use_real_dice(player)
    player.click("Start the fight")
    clicks = player.clicks
    act(player, "Attack", "Eel spear", target="Bog troll", dice=["4", "6", "4"])
    assert (standing(player, "Bog troll").health.now, player.clicks - clicks) == (5, 3)
    # No hit kills somebody who is conscious.
    act(player, "Attack", actor="Bog troll", target="Brann", dice=["10", "3", "8 8"])
    assert (standing(player, "Brann").health.now, standing(player, "Brann").states) == (
        0,
        ("Unconscious",),
    )
    act(player, "Help", "Wake", actor=YSOLDE, target="Brann", dice=["14"])
    act(player, "Attack", "Axe", actor="Brann", target="Bog troll", dice=["11", "6", "6"])
    assert standing(player, "Bog troll").states == ("Unconscious",)
    act(player, "Cast", "Knit Flesh", actor=YSOLDE, target=YSOLDE, dice=["2"])
    assert (standing(player, YSOLDE).health.now, standing(player, YSOLDE).source.play.mp_lost) == (
        10,
        4,
    )

    go_to(player, party)
    everyone(player, "Rest", {"Hours": 8})
    assert member(player, "Brann").play.hp_lost == 15 - 12
    award(player, 1, "Levels", reason="the troll")
    assert "level" in member_words(player, YSOLDE).lower()

    go_to(player, ysolde)
    player.click("Rest and grow")
    player.click("Gain a level")
    player.pick("Raise an ability", "medicine")
    assert [problem.level for problem in player.evaluation.problems] == ["note"]  # 5 AP are saved.
    assert [pool(player, name) for name in POOLS] == [16, 26, 53]
    player.expect(pdf := player.folder / "again.pdf")
    player.shortcut("Ctrl+E")
    assert "Level 2 " in " ".join(text_of(pdf.read_bytes()).title().split())


@pytest.mark.slow
def test_a_bad_day_alone(player):
    path = sit_down(player, example(GAME))
    player.click("Raise The GM lowers it by", times=2)
    assert "Chance: 60%" in player.find("Roll Medicine").accessibleDescription()
    fix_dice(player, 13)
    player.click("Roll Medicine")
    assert "Failure" in tray_words(player)
    assert player.sees("Medicine: 14 or less on a d20")

    player.click("Danger")
    apply(player, 20, "MP", "Spend")
    assert "Not enough Mana" in roll(player, "Cast", "Knit Flesh")
    assert not player.all("Apply")
    follow_up(player, "The spell fails")
    acting.apply(player)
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
    player.pick("Raise an ability", "medicine")
    assert player.sees("That costs 3 AP, and you have 0.")
    player.click("Gain a level")
    assert player.sees("You wake at 7 Hit Points")
    player.click("Let 8 hours pass")
    # From 6, 4 and 2, at 1.6, 2.6 and 5.3 an hour.
    assert [pool(player, name) for name in POOLS] == [16, 24, 44]
    assert player.editor.play_view.standing == ["HP 16 of 16", "MP 24 of 26", "MR 44 of 53"]


def test_a_search_finds_an_ability_or_else_offers_the_talents(player):
    sit_down(player, example(GAME))
    search = player.find("Find an ability", kind=QLineEdit)
    for typed, names in (("fish", ["Fishing"]), ("zither", ["Action", "Knowledge", "Social"])):
        player.type(search, typed)
        shown = [
            button.accessibleName() for button in player.all(within=player.editor.play_view.page)
        ]
        assert [name[5:] for name in shown if name.startswith("Roll ")] == names
