"""Back up everything, and Restore a backup."""

import shutil
import zipfile

import pytest

from herofolio_desktop import storage
from herofolio_desktop.library import backup
from herofolio_desktop.library.stores import files_under
from herofolio_desktop.library.versions import Versions
from herofolio_desktop.overwriting import write_over
from herofolio_rules.documents import edits, files
from support.characters import FIXTURES, make
from support.games import GAMES

ANN = files.to_bytes(make("arium", id="Ann", name="Ann"))


@pytest.fixture
def back_up(player, tmp_path):
    def back_up():
        player.expect(path := tmp_path / "backup.zip")
        player.window.do("back_up")
        return path

    return back_up


@pytest.fixture
def restore(player):
    """Returns what the player is told."""

    def restore(path, *answers):
        player.expect(path, *answers, "OK")
        player.window.do("restore")
        return player.dialogs[-1]

    return restore


def tree(folder):
    return {path.relative_to(folder): path.read_bytes() for path in files_under(folder)}


def zip_of(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


@pytest.mark.slow
def test_everything_comes_back_on_a_new_computer_and_only_once(
    player, home, library, tmp_path, monkeypatch, back_up, restore
):
    shutil.copytree(FIXTURES / "home-0.1", home, dirs_exist_ok=True)
    (tmp_path / "Cat.herofolio").write_text("Written over")
    write_over(tmp_path / "Cat.herofolio", ANN, GAMES)
    path = back_up()
    with zipfile.ZipFile(path) as archive:
        assert archive.read("Ann.herofolio") == (library / "Ann.herofolio").read_bytes()

    monkeypatch.setenv("HEROFOLIO_HOME", str(new := tmp_path / "new computer"))
    player.restart(killed=True)
    assert "Added to your library: 4" in restore(path)
    assert player.theme.dark
    assert "Added" not in restore(path)
    assert tree(new / "library") == tree(library)
    offers = player.window.services.packs("arium").offers(GAMES["arium"].rules().categories[0])
    assert any(not entry.starter for _, entry in offers)
    player.window.do("system")
    player.restart()
    assert player.sees("stopped before “Cora” was saved")


def test_restoring_merges_what_two_computers_changed(
    player, home, library, shelve, tmp_path, monkeypatch, back_up, restore
):
    shelve("Ann")
    shutil.copytree(library, tmp_path / "laptop" / "library")
    player.card("Ann")
    player.type("player", "Jo")
    path = back_up()
    monkeypatch.setenv("HEROFOLIO_HOME", str(tmp_path / "laptop"))
    player.restart()
    player.card("Ann")
    player.editor.document.edit(lambda ann: edits.put(ann, "notes", "From the laptop"))
    assert "Merged with your own copy: 1" in restore(path)
    assert (player.character.player, player.character.notes) == ("Jo", "From the laptop")
    assert player.cards() == ["Ann"]


@pytest.mark.slow
def test_an_older_backup_undoes_no_work_and_brings_back_what_was_deleted(
    player, home, library, shelve, back_up, restore
):
    ann, bob, _ = shelve("Ann", player="Before"), shelve("Bob"), shelve("Cat")
    path = back_up()
    player.card("Ann")
    player.type("player", "After")
    player.shortcut("Ctrl+W")
    bob.unlink()
    player.card("Cat", "Move to the bin")
    assert "among its earlier versions: 1" in restore(path)
    assert sorted(player.cards()) == ["Ann", "Bob", "Cat"]
    assert storage.load(ann, GAMES).player == "After"
    assert "Before" in [each.player for each in Versions(home, "Ann", ann).documents(GAMES)]
    assert files_under(library / "Bin") == []


def test_a_second_backup_of_one_name_leaves_the_first(shelve, tmp_path, back_up):
    ann = shelve("Ann")
    first = back_up().read_bytes()
    ann.unlink()
    back_up()
    assert (tmp_path / "backup (earlier).zip").read_bytes() == first


def test_an_unplugged_library_is_not_backed_up_as_an_empty_one(player, tmp_path):
    player.window.services.library.move_to(tmp_path / "stick")
    player.expect(tmp_path / "backup.zip", "OK")
    player.window.do("back_up")
    assert "the library's folder isn't there" in player.dialogs[-1]
    assert not (tmp_path / "backup.zip").exists()


def test_a_library_that_was_zipped_by_hand_is_restored(player, tmp_path, restore):
    members = {
        "Herofolio/Ann.herofolio": ANN,
        "Herofolio\\Bin\\Bob.herofolio": b'{"game": "arium", "name": "Bob"}',
        "Herofolio/.DS_Store": b"notes",
        "__MACOSX/Herofolio/._Ann.herofolio": b"notes",
    }
    words = restore(zip_of(tmp_path / "by hand.zip", members))
    assert "Added to your library: 1\nAdded to the bin: 1" in words
    assert player.cards() == ["Ann"]


def test_nothing_in_a_zip_lands_outside_the_library(player, library, tmp_path, restore):
    names = [
        "../out.herofolio",
        f"{tmp_path}/out.herofolio",
        "Earlier versions/../../../out.herofolio",
        "Content packs\\..\\..\\..\\out.herofolio",
        "Unsaved changes/../out.draft",
        "library-folder.txt",
        "Content packs/C:/CON",
    ]
    path = zip_of(tmp_path / "odd.zip", {"Ann.herofolio": ANN} | dict.fromkeys(names, b"odd"))
    restore(path)
    landed = [file for file in files_under(tmp_path) if file.read_bytes() == b"odd"]
    assert landed == [library / "Content packs" / "C_" / "CON_"]


def test_a_part_that_is_damaged_or_too_large_is_named_and_the_rest_comes(player, tmp_path, restore):
    members = {"Bob.herofolio": ANN * 9, "Huge.herofolio": bytes(41_000_000), "Ann.herofolio": ANN}
    data = bytearray((path := zip_of(tmp_path / "worn.zip", members)).read_bytes())
    data[60:70] = bytes(10)
    path.write_bytes(data)
    words = restore(path)
    assert "Bob.herofolio: this part of the zip is damaged" in words
    assert "Huge.herofolio: this is larger" in words
    assert player.cards() == ["Ann"]


def test_a_backup_that_is_dropped_on_the_window_says_how_to_restore_it(player, tmp_path):
    player.expect("OK")
    player.drop(zip_of(tmp_path / "backup.zip", {"Ann.herofolio": ANN}))
    assert "Restore a backup" in player.dialogs[-1]


def test_what_is_no_backup_is_refused_with_the_cause(library, tmp_path, monkeypatch, restore):
    path = zip_of(tmp_path / "photos.zip", {"beach.jpg": b"sand"})
    assert "holds nothing of Herofolio's" in restore(path)
    zip_of(path, {"Ann.herofolio": ANN})
    monkeypatch.setattr(backup, "MOST_BYTES", len(ANN) - 1)
    assert "larger than a backup can be" in restore(path)
    path.write_bytes(path.read_bytes()[:-30])
    assert "only part of it has arrived" in restore(path)
    assert files_under(library) == []
