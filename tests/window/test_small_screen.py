"""A screen of 1024 × 768 has room for a form or its sheet, and the player can reach both."""

import pytest

from support.games import GAMES
from support.player import settle, wait_until


@pytest.mark.parametrize("kind", ["character", "opponent"])
def test_the_sheet_button_swaps_the_form_for_its_preview_and_back(player, kind):
    window = player.window
    window.resize(1020, 697)
    if kind == "character":
        window.open_example(GAMES["arium"])
    else:
        window.new_opponent(GAMES["arium"])
    settle()
    preview = window.tab.preview
    assert not preview.isVisible()

    player.click("Sheet")
    assert preview.isVisible()
    assert preview.width() > 900
    wait_until(lambda: preview.pages.images)

    player.shortcut("F9")
    assert not preview.isVisible()
