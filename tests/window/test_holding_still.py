"""Nothing moves under the pointer because it was clicked."""

import pytest
from PySide6.QtWidgets import QApplication

from support.characters import example, make
from support.games import GAMES
from support.pointer import Pointer, buttons_that_move, place_of
from support.screens import each_section

# These open a dialog or another tab.
DIALOGS = ("Choose a portrait", "Print the sheet", "Keep in my pack", "Hack this game")


@pytest.mark.slow
@pytest.mark.parametrize("start", [make, example], ids=["new", "example"])
@pytest.mark.parametrize("game", GAMES)
def test_every_button_of_every_step_stays_under_the_pointer(player, game, start):
    player.open(start(game))
    clicked, faults = 0, []
    for page in each_section(player):
        count, moved = buttons_that_move(player, page, leave_out=DIALOGS)
        clicked, faults = clicked + count, faults + moved
    assert clicked > 30
    assert not faults, "\n".join(faults)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["barrow-and-banner", "night-shift"])
def test_so_does_every_button_of_a_game_files_steps(player, game):
    player.window.new(player.window.services.games[game])
    swept = [buttons_that_move(player, page, leave_out=DIALOGS) for page in each_section(player)]
    assert sum(count for count, _ in swept) > 20
    assert [fault for _, faults in swept for fault in faults] == []


def pointing_at(player, name, **where):
    pointer = Pointer(player)
    pointer.point_at(player.find(name, **where))
    return pointer


def test_two_clicks_on_an_advancement_buy_two(player):
    player.open(make("adventurers", stats={"mind": 1}, exp_earned=20))
    player.click("Advancement")
    (name,) = (b.accessibleName() for b in player.all() if b.text().startswith("+1 Mind"))
    pointing_at(player, name).click(times=2)
    assert player.shown("mind") == 3


def test_three_clicks_give_three_talent_points(player):
    player.new("ars-memoria")
    player.click("Talent points")
    pointing_at(player, "Raise Body points").click(times=3)
    assert player.budget("body_points") == (0, 3)


def test_eight_tabs_stay_where_they_are_as_each_is_chosen(player):
    window, arium = player.window, GAMES["arium"]
    for game in GAMES.values():
        window.open_example(game)
    window.new_party(arium)
    window.new_encounter(arium)
    window.new_opponent(arium)
    player.settle()

    def places():
        corner = place_of(window.tabs).topLeft()
        return [window.tabs.tabRect(index).translated(corner) for index in range(9)]

    pointer, before = Pointer(player), places()
    for index in (1, 6, 7, 8, 0):
        pointer.spot = before[index].center()
        pointer.click()
        assert (window.tabs.currentIndex(), places()) == (index, before)


@pytest.mark.slow
def test_a_double_click_removes_one_row_and_adds_two(player, qtbot):
    player.open(make("arium", boons=[{"name": name} for name in "ABC"]))
    player.click("Qualities")
    qtbot.wait(QApplication.doubleClickInterval() + 50)  # A tab that has just opened ignores them.
    pointing_at(player, "Remove this Boon").double_click()
    assert [boon.name for boon in player.character.boons] == ["B", "C"]
    pointing_at(player, "Add a Boon").double_click()
    assert [boon.name for boon in player.character.boons] == ["B", "C", "", ""]


def test_a_tall_new_row_shows_its_name_box_and_leaves_its_button_in_place(player):
    player.new("arium")
    player.click("Goodies")
    pointer = pointing_at(player, "Add a Goody")
    for count in (1, 2):
        pointer.click()
        box = player.field(f"goodies.{count - 1}.name")
        assert box.hasFocus()
        assert box.visibleRegion().boundingRect() == box.rect()
        assert pointer.button.accessibleName() == "Add a Goody"
