"""How the merge screen looks and reads."""

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QPlainTextEdit

from herofolio_desktop.workspace.receiving import merge_into
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.party import party_model
from support.characters import make
from support.games import GAMES
from support.player import settle


@pytest.mark.slow
def test_it_follows_a_change_of_theme(player):
    path = player.open(make("arium", id="ann", notes="One\nred line"))
    theirs, pictures = make("arium", id="ann", notes="One\nblue line"), []

    def look(dialog):
        player.theme.choose("light")
        settle()
        marked = dialog.findChild(QPlainTextEdit).document().find("red").charFormat()
        assert marked.background().color() == QColor(player.theme.colours()["notice"])
        ticked = player.find("Mine: Notes", dialog).grab().toImage()
        pictures.append(ticked.pixelColor(ticked.width() - 20, ticked.height() // 2))
        player.click("Cancel", dialog)

    try:
        for at_first in ("dark", "light"):
            player.theme.choose(at_first)
            player.expect(look)
            merge_into(player.window, path, theirs, "a copy")
            player.settle()
    finally:
        player.theme.choose("system")
    assert pictures[0] == pictures[1]


@pytest.mark.slow
def test_a_partys_members_are_called_by_their_names(player):
    library = player.window.services.library
    library.add("Ann", files.to_bytes(make("arium", id="a1", name="Ann")))
    party = party_model(GAMES["arium"].rules())(game="arium", id="p", members=["a1"])
    path = library.add("Party", files.to_bytes(party))
    player.cards()
    player.expect("Cancel")
    merge_into(player.window, path, edits.put(party, "members", ["b2"]), "a copy")
    lines = player.dialogs[-1].splitlines()
    assert {"Ann", "Somebody who isn't in your library"} <= set(lines)
    assert not [line for line in lines if "a1" in line or "b2" in line]
