"""The builder's header and footer, its list of problems, and its empty lists."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from access.audit import tab_faults, unspeakable
from herofolio_rules.evaluation.results import Level
from support.characters import make
from support.player import words_in
from support.pointer import place_of
from support.screens import clipped

ALLOW, LEAVE = "Allow as a house rule", "Leave it undone"


def footer_words(player):
    return words_in(player.editor.builder.footer)


def test_a_new_character_sees_only_the_open_steps_to_do(player):
    player.new("arium")
    assert "The character needs a name." in footer_words(player)
    assert not player.sees("left to spend")
    assert "9 CP left to spend." in player.problems()
    player.type("name", "Ann")
    assert "Go on to Mode whenever you like." in footer_words(player)
    player.fix("9 CP left to spend.")
    assert player.editor.builder.page.accessibleName() == "Attributes"
    assert "9 CP left to spend." in footer_words(player)


def test_a_broken_rule_shows_in_every_step_and_a_blank_cant_be_allowed(player):
    player.open(make("arium", attributes={"body": 7}))
    assert "Body at creation is 7" in footer_words(player)
    player.fix(ALLOW)
    assert "The character needs a name." in footer_words(player)
    assert not player.all(ALLOW)
    player.press(player.editor.builder.header.verdict)
    names = [each.accessibleName() for each in player.all()]
    assert ALLOW not in names
    # One for each of the CP, the Boon, the Bane, the Goody and its Feature, and none for the name.
    assert names.count(LEAVE) == 5
    player.click(LEAVE, player.find("3 CP left to spend.").parentWidget())
    player.click("Close this list")
    left = [p.message for p in player.evaluation.problems if p.level is Level.TODO]
    assert "3 CP left to spend." not in left
    assert "The character needs a name." in left


def test_a_message_covers_nothing_in_the_footer(player):
    player.new("arium")
    player.window.services.tell("Filled in.")
    assert place_of(player.window.toast).bottom() < place_of(player.editor.builder.footer).top()


def test_the_page_and_next_keep_their_places_whatever_is_wrong(player):
    player.new("arium")
    builder = player.editor.builder
    page, next_button = place_of(builder.page), place_of(player.find("Next: Mode"))
    assert page.height() > 540
    assert next_button.top() > page.bottom()
    player.click("Next: Mode")
    player.click("Next: Attributes")
    for body in (9, 1):
        player.type("attributes.body", body)
        assert place_of(builder.page) == page
        assert place_of(player.find("Next: Purchases")) == next_button


def test_budgets_say_what_is_left_or_over(player):
    player.new("arium")
    # Normal mode has 13 CP, and each attribute starts at 1.
    assert "9 of 13 left" in words_in(player.field("budget:cp"))
    player.click("Attributes")
    player.type("attributes.body", 12)
    assert "2 over" in words_in(player.field("budget:cp"))


@pytest.mark.slow
def test_budgets_that_have_no_room_share_a_button(player):
    player.open(make("arium", purchases={"flaw_trade": True}))
    player.window.resize(500, 400)
    player.settle()
    header = player.editor.builder.header
    *meters, rest = sorted(player.all(None, header), key=lambda each: place_of(each).left())[1:]
    assert len(meters) + len(rest.accessibleDescription().splitlines()) == 6
    assert "Flaws: 1 of 1 left" in rest.accessibleDescription()
    assert clipped(header) == []


def test_typing_after_a_click_on_an_empty_list_lands_in_a_new_row(player):
    player.new("arium")
    player.click("Qualities")
    labels = player.all(None, "boons", kind=QLabel)
    (invitation,) = (each for each in labels if each.text().startswith("A Boon is"))
    QTest.mouseClick(invitation, Qt.MouseButton.LeftButton)
    player.settle()
    player.keys("Steady Hands")
    assert [boon.name for boon in player.character.boons] == ["Steady Hands"]


def test_an_empty_list_shows_a_few_entries_to_start_from_until_the_player_moves_on(player):
    player.new("arium")
    player.click("Qualities")
    card = next(b for b in player.all(None, "banes") if b.accessibleName().startswith("Take "))
    player.press(card)
    (bane,) = player.character.banes
    assert (f"Take {bane.name}", bane.starter) == (card.accessibleName(), True)
    assert card.isChecked()
    player.click("Next: Goodies")
    player.click("Back")
    assert not [b for b in player.all(None, "banes") if b.accessibleName().startswith("Take ")]
    assert not player.sees("A Bane is something")


@pytest.mark.slow
def test_the_list_of_problems_fits_the_smallest_screen(player):
    player.window.resize(1020, 697)
    lost = {"name": "A very long talent name indeed", "cost": 9, "path": "Nowhere"}
    player.open(make("ars-memoria", name="Ann", talents=[lost, {}], paths=[{}], skills=[{}]))
    assert clipped(player.window) == []
    player.press(player.editor.builder.header.verdict)
    problems = player.screen
    assert player.window.geometry().contains(problems.geometry())
    assert clipped(problems) + unspeakable(problems) + tab_faults(problems) == []
    assert all(player.all(problem.message) for problem in player.evaluation.problems)
    problems.close()
