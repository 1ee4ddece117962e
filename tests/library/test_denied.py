"""Files and folders that the system refuses to open, with real permissions."""

import ctypes
import json
import os
import sys
from contextlib import contextmanager

import pytest

from herofolio_desktop import storage
from herofolio_rules.evaluation.parties import party_rules
from support.games import GAMES, RULES
from support.player import wait_until

slow = pytest.mark.slow
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")

# Linux's numbers for the rights that let root ignore a file's mode, and for the call's version.
_IGNORE_MODES, _VERSION_3 = 0b110, 0x20080522


@contextmanager
def bound_by_modes():
    """Tests may run as root, whom no mode stops. This thread gives that right up for a while."""
    if os.geteuid():
        yield
        return
    libc, header = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(_VERSION_3, 0)
    rights = (ctypes.c_uint32 * 6)()
    assert libc.capget(header, rights) == 0
    before = rights[0]
    rights[0] &= ~_IGNORE_MODES
    assert libc.capset(header, rights) == 0
    try:
        yield
    finally:
        rights[0] = before
        libc.capset(header, rights)


@contextmanager
def mode(path, bits):
    before = path.stat().st_mode
    path.chmod(bits)
    try:
        with bound_by_modes():
            yield
    finally:
        path.chmod(before)


@pytest.fixture
def ann_in_a_party(shelve, library):
    path = shelve("Ann")
    party = party_rules(RULES["arium"]()).character(id="p", name="Tuesday", members=("Ann",))
    storage.save(party, library / "Tuesday.herofolio")
    return path


def test_a_file_that_was_unreadable_during_one_scan_recovers(player, ann_in_a_party):
    os.utime(ann_in_a_party, (0, 1_700_000_000))
    with mode(ann_in_a_party, 0):
        assert sorted(player.cards()) == ["Ann.herofolio", "Tuesday"]
    player.restart()
    assert sorted(player.cards()) == ["Ann", "Tuesday"]


@pytest.mark.slow
@pytest.mark.parametrize("scanned", [False, True])
def test_a_party_keeps_a_member_who_is_unreadable_for_a_while(player, ann_in_a_party, scanned):
    player.cards()
    if scanned:
        os.utime(ann_in_a_party, (0, 1_700_000_000))
    with mode(ann_in_a_party, 0):
        player.card("Tuesday")
        assert player.sees("Still a member")
        assert player.sees("permission denied")
    wait_until(lambda: player.sees("Awareness") and not player.sees("Still a member"))


@pytest.mark.slow
def test_an_encounter_waits_for_a_character_who_is_unreadable(player, ann_in_a_party, library):
    tree = {"game": "arium", "kind": "encounter", "name": "Ford"}
    fight = tree | {"combatants": [{"character": "Ann", "name": "Ann"}]}
    (library / "Ford.herofolio").write_text(json.dumps(fight))
    player.cards()
    with mode(ann_in_a_party, 0):
        player.card("Ford")
        assert player.window.tab.stage.scene.standings[0].states == ("Its file can't be read",)
    wait_until(lambda: player.window.tab.stage.scene.standings[0].health)
    player.click("1 damage to Ann")
    assert storage.load(ann_in_a_party, GAMES).play.damage == 1


@pytest.mark.parametrize("bits", [0, *(pytest.param(b, marks=slow) for b in (0o400, 0o100))])
def test_a_denied_folder_gets_a_notice_and_keeps_its_cards(player, ann_in_a_party, library, bits):
    player.cards()
    with mode(library, bits):
        player.restart()
        assert sorted(player.cards()) == ["Ann", "Tuesday"]
        assert player.sees("isn't allowed to open your library's folder")
        player.click("Try again")
        assert player.sees("isn't allowed to open your library's folder")
        if not bits & 0o100:
            player.expect("OK")
            player.card("Ann")
            assert "permission denied" in player.dialogs[-1]
    player.click("Try again")
    assert not player.sees("isn't allowed")
    player.card("Ann")
    assert player.character.name == "Ann"


def test_a_folder_that_was_never_seen_is_not_taken_for_empty(player, ann_in_a_party, library):
    with mode(library, 0):
        player.cards()
        assert player.sees("Nothing in it is lost")
        player.expect("Cancel")
        player.window.do("move_library")
        assert "would stay behind" in player.dialogs[-1]
    assert sorted(player.cards()) == ["Ann", "Tuesday"]


def test_a_folder_that_cannot_be_written_gets_a_notice(player, ann_in_a_party, library):
    with mode(library, 0o500):
        assert sorted(player.cards()) == ["Ann", "Tuesday"]
        assert player.sees("isn't allowed to save in your library's folder")


def test_a_file_in_the_folders_place_is_named(player, library):
    library.parent.mkdir(exist_ok=True)
    library.write_text("")
    player.cards()
    assert player.sees("A file is in the place of your library's folder")
