"""Nothing that is damaged stops the start. Each is named, and never overwritten."""

import pytest

from herofolio_desktop.library import card_reading
from herofolio_desktop.library.settings import Settings
from support.player import wait_until


@pytest.mark.parametrize(
    ("data", "words"), [("{oops", "line 1"), ('{"game": "arium", "format": 99}', "Upgrade")]
)
def test_a_file_that_cannot_be_read_is_listed_among_the_others(
    player, shelve, library, data, words
):
    shelve("Ann")
    (bad := library / "Bo.herofolio").write_text(data)
    player.restart()
    assert sorted(player.cards()) == ["Ann", "Bo.herofolio"]
    player.expect("OK")
    player.card("Bo.herofolio")
    assert words in player.dialogs[0]
    player.new("arium")
    player.keys("Bo")
    player.restart()
    assert sorted(player.cards()) == ["Ann", "Bo", "Bo.herofolio"]
    assert bad.read_text() == data


def test_a_fault_of_ours_with_one_file_does_not_hide_the_rest(player, shelve, home, monkeypatch):
    shelve("Ann"), shelve("Bo")
    real = card_reading._card_of
    monkeypatch.setattr(
        card_reading, "_card_of", lambda c, *rest: real(c, *rest) if c.name == "Ann" else 1 / 0
    )
    assert sorted(player.cards()) == ["Ann", "Bo.herofolio"]
    assert "ZeroDivisionError" in (home / "herofolio.log").read_text()


@pytest.mark.parametrize("data", ["[]", '{"recent": [1]}', '{"theme": 3}', "\0\0"])
def test_settings_of_the_wrong_shape_are_damaged(home, data):
    home.mkdir()
    (home / "settings.json").write_text(data)
    assert "settings.json" in Settings(home).damage


def test_damaged_settings_are_named_and_kept(player, shelve, home):
    shelve("Ann")
    (file := home / "settings.json").write_text(data := "{oops")
    player.restart(killed=True)
    assert player.sees(str(file))
    assert player.cards() == ["Ann"]
    player.restart()
    assert file.read_text() == data
    player.click("Set the file aside")
    player.restart()
    assert not player.sees("settings can't be read")
    assert [path.read_text() for path in home.glob("settings damaged*")] == [data]


def test_settings_with_values_that_we_do_not_know_fall_back(player, shelve, home):
    shelve("Ann")
    odd = '{"theme": "sepia", "paper": "a3", "sort": "x", "geometry": "?", "recent": ["\\u0000"]}'
    (home / "settings.json").write_text(odd)
    (home / "library-folder.txt").write_bytes(b"\0\0\0")
    player.restart(killed=True)
    player.card("Ann")
    assert player.editor.paper in ("letter", "a4")


def test_a_damaged_pack_is_named_at_the_start(player, home):
    (folder := home / "packs" / "arium").mkdir(parents=True)
    (folder / "Ours.herofolio-pack").write_text("{oops")
    player.restart()
    wait_until(lambda: player.sees("Ours.herofolio-pack: at line 1"))


def test_a_damaged_draft_is_named_and_kept(player, home):
    (home / "recovery").mkdir(parents=True)
    (draft := home / "recovery" / "dead-1.draft").write_text("{oops")
    player.restart()
    player.expect("OK")
    player.click("Restore")
    assert str(draft) in player.dialogs[0]
    assert draft.read_text() == "{oops"
