"""Save As onto a file that another tab has open."""

import pytest

from herofolio_desktop import storage
from support.characters import make
from support.games import GAMES
from support.merges import edit


def test_the_other_tab_closes_and_what_it_held_is_kept(player, shelve, library):
    bob = player.open(shelve("Bob"))
    edit(player, "notes", "Bob's last words")
    player.open(make("arium", name="Bob", notes="The new one"))
    player.expect(bob)
    player.window.do("save_as")
    assert [tab.path for tab in player.window.open_tabs] == [bob]
    assert player.character.notes == storage.load(bob, GAMES).notes == "The new one"
    assert any(
        b"Bob's last words" in file.read_bytes() for file in library.rglob("*.*") if file.is_file()
    )


@pytest.mark.slow
def test_cancelling_over_the_other_tabs_unsaved_changes_saves_nothing(player):
    bob = player.open(make("arium", name="Bob"), "bob.herofolio")
    edit(player, "notes", "Not saved yet")
    ann = player.open(make("arium", name="Ann"), "ann.herofolio")
    player.expect(bob, "Cancel")
    player.window.do("save_as")
    assert [tab.path for tab in player.window.open_tabs] == [bob, ann]
    assert (player.character.name, storage.load(bob, GAMES).name) == ("Ann", "Bob")
