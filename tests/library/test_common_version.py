"""A merge starts from the newest version that both copies had, however one of them got away."""

import shutil

import pytest

import herofolio
from herofolio_desktop import cli
from herofolio_desktop.library import save_log
from herofolio_desktop.library.closed_files import merge_into_file
from herofolio_desktop.library.copies import (
    EarlierVersions,
    IncomingCopy,
    MergeOutcome,
    MergeQuestion,
    merge_copy,
    never_ask,
)
from herofolio_desktop.library.document_file import DocumentFile
from herofolio_desktop.library.versions import Versions
from herofolio_rules.documents import ancestry, edits
from support.characters import make
from support.games import GAMES
from support.merges import edit, merging, send

POTION = [{"name": "Potion"}]


def by_script(path, **changes):
    herofolio.save(herofolio.edit(herofolio.load(path), **changes), path)
    return path


def save(file, place, value):
    file.write(edits.put(file.saved, place, value), file.path)


def take_in(home, path, mailed):
    """Merge as a later run of the program does, and fail if anything needs asking."""
    copy = IncomingCopy(herofolio.load(mailed), mailed.name)
    return merge_into_file(DocumentFile.open(home, path, GAMES), path, copy, never_ask)[0]


@pytest.fixture
def wounded(home, shelve):
    """The open file of a character whose last autosaves are a wound and a potion."""
    file = DocumentFile.open(home, shelve("Del", "arkanthia"), GAMES)
    save(file, "play.hp_lost", 5)
    save(file, "equipment", POTION)
    return file


def drink_the_potion(file):
    save(file, "play.hp_lost", 0)
    save(file, "equipment", [])


def state(path):
    character = herofolio.load(path)
    return character.level, character.play.hp_lost, character.equipment


def test_a_file_mailed_while_its_tab_is_open_brings_back_no_wound(player, shelve, tmp_path):
    player.open(path := shelve("Del", "arkanthia"))
    edit(player, "play.hp_lost", 5)
    edit(player, "equipment", POTION)
    mailed = shutil.copy(path, tmp_path / "mailed.herofolio")
    edit(player, "play.hp_lost", 0)
    edit(player, "equipment", [])
    player.restart()
    player.open(by_script(mailed, level=2))
    assert state(path) == (2, 0, ())


@pytest.mark.parametrize("damaged", [False, True])
def test_a_common_version_that_is_gone_is_asked_about(home, wounded, tmp_path, damaged):
    mailed = shutil.copy(wounded.path, tmp_path / "mailed.herofolio")
    drink_the_potion(wounded)
    if damaged:  # Otherwise the program is killed before it has logged anything.
        wounded.keep_version()
        (log,) = home.rglob("*.saves")
        log.write_bytes(log.read_bytes()[:40])
    assert take_in(home, wounded.path, by_script(mailed, level=2)) is MergeOutcome.CANCELLED


@pytest.mark.slow
def test_the_sheet_command_keeps_the_version_that_it_printed(home, wounded, tmp_path):
    pdf, mailed = tmp_path / "Del.pdf", tmp_path / "mailed.herofolio"
    assert cli.main(["sheet", str(wounded.path), "-o", str(pdf)]) == 0
    herofolio.save(herofolio.load(pdf), mailed)
    drink_the_potion(wounded)
    assert take_in(home, wounded.path, by_script(mailed, level=2)) is MergeOutcome.MERGED
    assert state(wounded.path) == (2, 0, ())


@pytest.mark.parametrize(("level", "outcome"), [(1, MergeOutcome.OLDER), (2, MergeOutcome.MERGED)])
def test_an_autosave_that_the_file_no_longer_lists_is_still_the_common_version(
    home, wounded, tmp_path, monkeypatch, level, outcome
):
    monkeypatch.setattr(ancestry, "RECENT_VERSIONS", 4)
    mailed = shutil.copy(wounded.path, tmp_path / "mailed.herofolio")
    drink_the_potion(wounded)
    for evening in range(2):
        for number in range(6):
            save(wounded, "notes", f"{evening} {number}")
        wounded.keep_version()
        wounded = DocumentFile.open(home, wounded.path, GAMES)
    assert take_in(home, wounded.path, by_script(mailed, level=level)) is outcome
    assert state(wounded.path) == (level, 0, ())


def test_the_log_is_bounded_and_is_deleted_with_the_versions(home, wounded, monkeypatch):
    monkeypatch.setattr(save_log, "MOST_FILES", 3)
    for number in range(5):
        save(wounded, "notes", str(number))
        wounded.keep_version()
    assert sorted(int(path.name[:9]) for path in home.rglob("*.saves")) == [3, 4, 5]
    Versions(home, "Del", wounded.path).delete()
    assert not list(home.rglob("*.saves"))


def test_a_first_version_that_was_sent_is_the_common_version(player, shelve, tmp_path):
    player.open(path := shelve("Del", "arkanthia"))
    sent = send(player, tmp_path / "sent.herofolio")
    edit(player, "play.hp_lost", 4)
    player.open(by_script(sent, level=2, equipment=POTION))
    level, lost, (item,) = state(path)
    assert (level, lost, item.name) == (2, 4, "Potion")


@pytest.mark.slow
def test_a_draft_of_a_first_version_merges_with_a_file_that_a_script_changed(player, tmp_path):
    herofolio.save(make("adventurers", id="ann", name="Ann"), path := tmp_path / "Ann.herofolio")
    player.open(path)
    edit(player, "coins_earned", 5)
    player.restart(killed=True)
    by_script(path, notes="Newer")
    player.click("Restore")
    assert (player.character.notes, player.character.coins_earned) == ("Newer", 5)


def test_without_a_common_version_the_first_ticks_keep_all_that_they_can():
    here = make("arkanthia", name="Del", notes="A", equipment=[{"name": "Rope"}], level=3)
    there = make("arkanthia", name="Delia", player="Sam", equipment=POTION, play={"hp_lost": 4})
    for notes, kept in [("A\nB", "A\nB"), ("B", "A\nB"), ("", "A")]:
        copy = IncomingCopy(edits.put(there, "notes", notes), "theirs")
        merged = merge_copy(here, copy, EarlierVersions({}.get), MergeQuestion.first_picks).document
        assert (merged.name, merged.player, merged.notes) == ("Del", "Sam", kept)
        assert (merged.level, merged.play.hp_lost) == (3, 4)
        assert {item.name for item in merged.equipment} == {"Rope", "Potion"}


@pytest.mark.slow
def test_comparing_with_an_older_copy_takes_nothing_unless_it_is_picked(player, shelve, tmp_path):
    player.open(path := shelve("Del", "arkanthia", equipment=POTION, play={"hp_lost": 5}))
    older = shutil.copy(path, tmp_path / "older.herofolio")
    edit(player, "play.hp_lost", 0)
    edit(player, "equipment", [])
    player.open(older)
    player.expect(merging(player))
    player.click("Compare them")
    assert state(path) == (1, 0, ())


@pytest.mark.slow
def test_a_closed_file_that_an_older_copy_replaced_offers_the_newer_version(player, shelve):
    older = (path := shelve("Ann")).read_bytes()
    player.open(path)
    edit(player, "notes", "Newer")
    player.shortcut("Ctrl+W")
    player.open(path)
    assert not player.sees("An older copy")
    player.shortcut("Ctrl+W")
    path.write_bytes(older)
    player.open(path)
    assert player.sees("An older copy was put in place of this file")
    edit(player, "player", "Sam")
    player.click("Bring back the newer version")
    assert (herofolio.load(path).notes, herofolio.load(path).player) == ("Newer", "Sam")
