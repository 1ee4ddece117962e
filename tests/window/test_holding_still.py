"""Nothing moves under the pointer because it was clicked."""

import pytest

from herofolio_rules.games.arkanthia.book import Talent
from support.characters import example, make
from support.games import GAMES
from support.pointer import Pointer, buttons_that_move, place_of
from support.screens import each_section

# These open a dialog.
DIALOGS = ("Choose a portrait", "Print the sheet", "Keep in my pack")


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


def pointing_at(player, name, **where):
    pointer = Pointer(player)
    pointer.point_at(player.find(name, **where))
    return pointer


def test_two_clicks_on_an_advancement_buy_two(player):
    player.open(example("arium"))
    player.click("Advancement")
    pointing_at(player, "+1 Mind").click(times=2)
    assert [arc.kind.value for arc in player.character.advancements] == ["mind", "mind"]


def test_three_clicks_give_three_talent_points(player):
    player.new("ars-memoria")
    player.click("Talent points")
    pointing_at(player, "Raise Body points").click(times=3)
    assert player.budget("body_points") == (0, 3)


def test_the_tabs_of_the_eight_talents_stay_where_they_are(player):
    player.open(example("arkanthia"))
    player.click("Abilities")
    tabs = [player.find(talent.label) for talent in Talent]
    pointer = pointing_at(player, Talent.BODY.label)
    places = list(map(place_of, tabs))
    assert len(places) == 8
    for place in places:
        pointer.spot = place.center()
        pointer.click()
        assert list(map(place_of, tabs)) == places


def test_a_double_click_removes_one_row_and_adds_two(player):
    player.open(make("arium", boons=[{"name": name} for name in "ABC"]))
    player.click("Qualities")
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
