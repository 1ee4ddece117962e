"""Nothing moves under the pointer because it was clicked."""

import pytest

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
