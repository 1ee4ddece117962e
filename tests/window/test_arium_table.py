"""Arium at the table, through the real window. Odile has Mind 4, Body 2, Spirit 3 and Heart 3."""

import pytest
from hypothesis import given, settings
from PySide6.QtWidgets import QSpinBox

from herofolio_rules.documents.play_edits import update_play
from support import acting
from support.acting import act
from support.characters import EXTREME, characters, example
from support.player import words_in
from support.table import each_page, fix_dice, pool, sit_down, tray_words

ODILE, OTHER = "Odile Marrow", "Someone else"


def enter(player, name, number):
    player.type(player.find(name, kind=QSpinBox), number)


def roll(player, button, *faces):
    fix_dice(player, *faces)
    player.click(button)
    fix_dice(player)
    return tray_words(player)


def test_a_fight_from_initiative_to_recovery_with_a_restart(player):
    sit_down(player, update_play(example("arium"), death_rule=True), "Fight")
    player.editor.add_to_library()
    assert "2 Hits" in roll(player, "Roll Initiative", 5, 6, 2, 3)
    assert "2 damage" in act(player, "Attack", choices={"Never Lost Twice": True}, dice=["55623"])
    assert "3 damage" in act(player, "Attack", actor=OTHER, choices={"Hits, if known": 5})
    player.click("Next round")
    assert "Heals 1" in act(player, "Heal", actor=ODILE, target=ODILE, dice=["553", "2"])
    act(player, "Defend", "Declare defense")
    words = act(player, "Attack", actor=OTHER, choices={"Hits, if known": 9}, dice=["623"])
    assert (
        "3 Hits needed, for Resistance 2 + 1 for Defense. Half of 9 Hits, rounded up, is 5."
        in words
    )
    assert pool(player, "Health") == -1
    assert player.sees("Willpower against Target 2, with Advantage")

    path = player.editor.path
    player.restart()
    sit_down(player, path, "Fight")
    assert player.sees("Round 2")
    assert player.sees("You are unconscious")
    assert "5 damage" in tray_words(player)
    player.click("Next round")
    assert not player.find("Next round").isEnabled()
    assert "Dead" in acting.roll(player, "Against death", dice=["432"])
    assert "Holds on" in acting.follow_up(player, f"{ODILE} adds a die: 1 token", "4")
    acting.apply(player)
    player.click("An ally stabilized me")
    roll(player, "End the fight")
    player.click("Rest for a few hours")
    assert player.sees("Rest does nothing for the stabilized")
    assert pool(player, "Health") == 1
    player.click("I have had medical care")
    player.click("Rest for a few hours")
    assert player.sees("Health 6 of 6")
    assert player.sees("1 token")


def test_the_odds_follow_what_is_ticked_and_a_roll_clears_it(player):
    sit_down(player, example("arium"))
    # Two Hits or more: 33/81 with four dice, and 473/729 with six.
    assert "41%" in words_in(player.find("Roll Mind"))
    assert player.field("adds:+2D").text() == "41% → 65%"
    player.click("Never Lost Twice")
    assert "6 dice\n65%" in words_in(player.find("Roll Mind"))
    assert "That earns a Discovery Token" in roll(player, "Roll Mind", 2, 2, 2, 3, 3, 5)
    assert "41%" in words_in(player.find("Roll Mind"))
    assert pool(player, "In hand") == 3
    player.click("As last time")
    assert "65%" in words_in(player.find("Roll Mind"))


def test_opposed_extended_and_group_tests_are_led_step_by_step(player):
    sit_down(player, example("arium"), "Opposed")
    player.click("Surprise")
    assert "free turn" in roll(player, "Roll Body", 5, 2, 2, 6, 3)
    player.click("Group")
    player.click("Raise Others who passed")
    assert "The group succeeds" in roll(player, "Roll Body", 5, 5)
    player.click("Extended")
    player.click("Extended opposed")
    player.click("Begin")
    # The other side's three dice come first.
    roll(player, "Roll Body", 2, 2, 2, 5, 2)
    roll(player, "Roll Body", 6, 2, 2, 6, 6)
    assert player.sees("The next Test has +1D and Disadvantage.")
    assert player.sees("The next Test has +1D and Advantage. Success will bring 1 good fact.")
    player.click("The other side: Hits")
    assert "succeeds, with 1 good fact" in roll(player, "Roll Body", 4, 4, 4)
    assert player.all("Begin")


def test_a_game_night(player):
    sit_down(player, update_play(example("arium"), star_rule=True), "Game night")
    player.click("Inventory box 2")
    assert player.character.play.inventory == 2
    for star in ("The gull", "The map"):
        player.click("Add a Star")
        player.keys(star)
    player.click("Two or more Stars were for one moment")
    player.click("End the night")
    player.click("Start afresh with 3 tokens")
    assert player.character.play.inventory == 0
    player.click("Journal")
    assert player.sees("Star: The map")


@pytest.mark.parametrize(
    ("assistants", "message"), [(97, "can't be 101 dice"), (-2, "assistants must be 0 or more")]
)
def test_nonsense_gets_a_message(player, assistants, message):
    sit_down(player, example("arium"))
    enter(player, "Assistants", assistants)
    player.click("Roll Mind")
    assert player.sees(message)
    assert player.character == example("arium")


@settings(max_examples=3)
@given(character=characters("arium", EXTREME))
def test_any_character_can_be_looked_at_unchanged(player, character):
    sit_down(player, character)
    for _ in each_page(player):
        assert player.character == character
    player.shortcut("Ctrl+W")
