"""The pack editor and the preview of a paste: names, Tab order, small screens and contrast."""

import pytest

from access.contrast import contrast
from access.test_screens import LAPTOP, SCALED, SMALL, Inspector, use_the_largest_text
from herofolio_assets.colours import DARK, LIGHT
from support import tables
from support.games import GAMES
from support.player import settle

DOUBTFUL = "Our arms\n\nName\tCost\tRange\tColour\nHarpoon\t1,500\tfar\tRed\nHook\t3\t0\tGrey"


@pytest.mark.slow
@pytest.mark.parametrize("way", ["laptop", "small", "at 200%", "largest text"])
def test_the_pack_editors_screens(player, way):
    inspector, size = Inspector(player), {"at 200%": SCALED, "small": SMALL}.get(way, LAPTOP)
    if way == "largest text":
        use_the_largest_text(player)
    player.window.resize(*size)
    settle()

    def look_and_leave(name):
        def answer(dialog):
            dialog.activateWindow()
            inspector.examine(name, size)
            dialog.reject()

        return answer

    def in_a_copy(editor):
        player.click("Weapons", editor)
        inspector.examine("A full table", size)
        tables.paste(player, DOUBTFUL, look_and_leave("A paste"), editor)
        player.click("Minions", editor)
        tables.click_cell(player, tables.grid_of(player), 0, "Skills")
        player.expect(look_and_leave("A table in a cell"))
        tables.press(player, "Return")

    title = GAMES["adventurers"].title
    tables.in_pack_editor(player, "Make a copy", in_a_copy, title)
    tables.in_pack_editor(player, "Edit", look_and_leave("My pack"), title, "My pack")
    tables.in_pack_editor(player, "New pack", look_and_leave("New"), GAMES["ars-memoria"].title)
    assert not inspector.report(), inspector.report()


@pytest.mark.parametrize(("mode", "palette"), [("light", LIGHT), ("dark", DARK)])
def test_what_a_table_paints_by_itself_meets_wcag_aa(player, mode, palette):
    def look(_):
        colours = {key: each.name() for key, each in tables.grid_of(player).colours.items()}
        for paper in (palette["surface"], colours["tint"]):
            for ink in ("ink", "faint", "bad", "accent"):
                assert contrast(colours[ink], paper) >= 4.5, (ink, paper)

    player.window.do(mode)
    tables.in_pack_editor(player, "Make a copy", look)
