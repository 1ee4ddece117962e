"""The cards of characters who have no portrait."""

import pytest

from herofolio_desktop.start_screen.card_painter import picture_area
from herofolio_forms.kit.monograms import initials
from support.characters import make


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("Odile Marrow", "OM"),
        ("łucja", "Ł"),
        ("Ann “the Axe” de Ruiter", "AR"),
        ("<b>Ξένη</b> ßeta", "BS"),
        (" … ", ""),
    ],
)
def test_initials(name, letters):
    assert initials(name) == letters


@pytest.mark.slow
def test_namesakes_of_one_game_each_have_a_picture_of_their_own_which_lasts(player):
    def pictures():
        player.cards()
        view = player.window.start.library.cards
        found = {}
        for row, card in enumerate(view.cards):
            area = picture_area(view.visualRect(view.model().index(row, 0))).toRect()
            image = view.viewport().grab(area.adjusted(12, 12, -12, -12)).toImage()
            found[card.id] = bytes(image.constBits())
        return found

    for id in "abc":
        player.open(make("arium", id=id, name="Ann"), f"{id}.herofolio")
        player.window.do("add")
    first = pictures()
    assert len(set(first.values())) == 3
    player.restart()
    assert pictures() == first
