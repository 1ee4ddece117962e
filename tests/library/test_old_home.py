"""What Herofolio 0.1 kept in the data folder comes into the library, and moves with it.

The fixture is a home that 0.1 itself made, less its cache and its locks.
"""

import os
import shutil
from hashlib import sha256

import pytest

from herofolio_desktop import disk, storage
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.migration import gather_into_library
from herofolio_desktop.library.pack_store import PackStore
from herofolio_desktop.library.stores import files_under
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.overwriting import write_over
from herofolio_rules.errors import HerofolioError
from support.characters import FIXTURES
from support.games import GAMES
from support.player import wait_until

OLD_HOME = FIXTURES / "home-0.1"
ANN = storage.load(OLD_HOME / "library" / "Ann.herofolio", GAMES)
NIGHTS = ["Third night: the weir.", "Second night: the mill.", "First night: the ferry.", ""]


def contents(*folders):
    return sorted(path.read_bytes() for folder in folders for path in files_under(folder))


def own_boons(home):
    return [
        boon.name
        for boon in PackStore(GAMES["arium"], home, games=GAMES).own.entries.get("boons", ())
    ]


def assert_whole(home):
    assert own_boons(home) == ["Lucky", "Tall"]
    assert [
        pack.name for pack in PackStore(GAMES["arrgs"], home, games=GAMES).own_and_imported
    ] == ["Our table"]
    assert [each.notes for each in Versions(home, ANN.id, None).documents(GAMES)] == NIGHTS


def test_a_whole_old_home_opens(player, home, library):
    shutil.copytree(OLD_HOME, home, dirs_exist_ok=True)
    player.restart(killed=True)
    wait_until(lambda: not (home / "history").exists())
    assert contents(library / "Earlier versions") == contents(OLD_HOME / "history")
    assert contents(library / "Content packs") == contents(OLD_HOME / "packs")
    assert_whole(home)
    assert player.theme.dark
    assert sorted(player.cards()) == ["Ann", "Bog Hound", "The ford", "Tuesday"]
    assert storage.load(library / "Bin" / "Bram.herofolio", GAMES).notes == "Retired."
    for title in ("Bog Hound", "The ford", "Tuesday", "Ann"):
        player.card(title)
        assert player.window.tab.title == title
    assert player.character == ANN
    for file in (OLD_HOME / "library").glob("*.herofolio"):
        assert (library / file.name).read_bytes() == file.read_bytes()
    player.click("Restore")
    assert (player.character.name, player.character.notes) == ("Cora", "Never saved.")
    player.theme.choose("system")


@pytest.mark.slow
@pytest.mark.parametrize("step", ["write", "delete"])
@pytest.mark.parametrize("successes", [0, 1, 7, 9])
def test_a_migration_that_is_cut_short_loses_nothing(home, library, monkeypatch, step, successes):
    shutil.copytree(OLD_HOME, home)
    real, calls = getattr(disk, step), []

    def until_the_power_fails(*arguments, **options):
        if len(calls) == successes:
            raise KeyboardInterrupt
        calls.append(real(*arguments, **options))

    def on_another_drive(*_):
        raise OSError(18, "Invalid cross-device link")

    monkeypatch.setattr(os, "fsync", lambda _: None)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(type(home), "hardlink_to", on_another_drive)
        patch.setattr(disk, step, until_the_power_fails)
        gather_into_library(Library(home))
    assert_whole(home)
    for _ in range(2):
        gather_into_library(Library(home))
        assert_whole(home)
        assert contents(library / "Earlier versions") == contents(OLD_HOME / "history")
        assert contents(library / "Content packs") == contents(OLD_HOME / "packs")


def test_a_second_laptop_brings_its_own_old_pack(tmp_path):
    homes = [tmp_path / "desktop", tmp_path / "laptop"]
    for home in homes:
        shutil.copytree(OLD_HOME, home)
    laptops = homes[1] / "packs" / "arium" / "My pack.herofolio-pack"
    laptops.write_text(laptops.read_text().replace("Tall", "Short"))
    # Both migrate before sync has run. It then lets the later of two files with one name win.
    for home in homes:
        gather_into_library(Library(home))
    shutil.copytree(homes[1] / "library", homes[0] / "library", dirs_exist_ok=True)
    assert own_boons(homes[0]) == ["Lucky", "Short", "Tall"]
    assert len(PackStore(GAMES["arrgs"], homes[0], games=GAMES).imported) == 1


def test_old_packs_are_offered_and_stay_put_while_the_library_is_unplugged(home, tmp_path):
    shutil.copytree(OLD_HOME, home)
    (home / "library-folder.txt").write_bytes(os.fsencode(tmp_path / "stick"))
    gather_into_library(Library(home))
    assert not (tmp_path / "stick").exists()
    assert_whole(home)


def test_moving_the_library_takes_everything_along(home, library, tmp_path):
    shutil.copytree(OLD_HOME, home)
    gather_into_library(Library(home))
    write_over(library / "The ford.herofolio", b'{"game": "arium"}', GAMES)
    before = contents(library)
    Library(home).move_to(tmp_path / "synced")
    assert contents(tmp_path / "synced") == before
    assert list(library.iterdir()) == []
    laptop = tmp_path / "laptop"
    Library(laptop).move_to(tmp_path / "synced")
    assert_whole(laptop)


def test_a_move_that_fails_leaves_everything_where_it_was(home, library, tmp_path):
    shutil.copytree(OLD_HOME, home)
    gather_into_library(Library(home))
    before = contents(library)
    (tmp_path / "synced").mkdir()
    (tmp_path / "synced" / "Content packs").write_text("A file is in the way.")
    for target in (tmp_path / "synced", library / "Content packs" / "arium"):
        with pytest.raises(HerofolioError):
            Library(home).move_to(target)
        assert (Library(home).folder, contents(library)) == (library, before)


def test_a_file_without_an_id_keeps_its_versions_through_migration_and_a_move(
    home, library, shelve, tmp_path
):
    path = shelve("Ann", id=None)
    old = home / "history" / sha256(os.fsencode(path.resolve())).hexdigest()[:32]
    old.mkdir(parents=True)
    (old / "1700000000000-0123456789ab.herofolio").write_text('{"game": "arium", "notes": "Old"}')
    gather_into_library(Library(home))
    (tmp_path / "synced").mkdir()
    (tmp_path / "synced" / path.name).write_text('{"game": "arium", "name": "Another Ann"}')
    moved = Library(home).move_to(tmp_path / "synced")[path]
    assert [each.notes for each in Versions(home, None, moved).documents(GAMES)] == ["Old"]
    assert Versions(home, None, tmp_path / "synced" / path.name).all() == []


@pytest.mark.skipif(os.name == "nt", reason="Windows drops a space at the end of a name")
def test_a_folder_whose_name_ends_in_a_space_is_found(home, shelve, tmp_path):
    shelve("Ann")
    (tmp_path / "RPG").mkdir()
    Library(home).move_to(tmp_path / "RPG ")
    assert (Library(home).folder, Library(home).missing) == (tmp_path / "RPG ", False)
    # As an editor would save it.
    (home / "library-folder.txt").write_bytes(os.fsencode(tmp_path / "RPG ") + b"\r\n")
    assert Library(home).folder == tmp_path / "RPG "
