"""The window's ways of writing a file: its extension, what it replaces, and a file in use."""

import shutil
import time
from pathlib import Path

import pytest
from PySide6.QtWidgets import QPushButton

from herofolio_desktop import disk, storage
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.replaced import all_replaced
from herofolio_desktop.overwriting import write_pdf
from herofolio_rules.errors import HerofolioError
from support.characters import FIXTURES, make
from support.games import GAMES


def write_to(player, command, path):
    if command == "send":
        player.expect("Save the copy…")
    player.expect(path)
    player.window.do(command)


@pytest.mark.parametrize(
    ("command", "typed", "name"),
    [
        ("export", "Dr. Vell", "Dr. Vell.pdf"),
        ("save_as", "Vell v1.2", "Vell v1.2.herofolio"),
        ("send", "Vell Jr.", "Vell Jr.herofolio"),
        ("save_as", "Vell.JSON", "Vell.JSON"),
        ("back_up", "29.12.2026", "29.12.2026.zip"),
    ],
)
def test_the_extension_is_added(player, tmp_path, command, typed, name):
    (folder := tmp_path / "out").mkdir()
    player.open(make("arium", name="Vell"))
    write_to(player, command, folder / typed)
    assert [path.name for path in folder.iterdir()] == [name]


def test_a_file_that_has_the_name_with_its_extension_is_asked_about(player, tmp_path):
    (taken := tmp_path / "Vell v1.2.herofolio").write_text("Somebody else")
    player.open(make("arium", name="Vell"))
    player.expect(tmp_path / "Vell v1.2", "Choose another name", tmp_path / "Vell v1.2", "Cancel")
    player.window.do("save_as")
    assert taken.read_text() == "Somebody else"
    player.expect(tmp_path / "Vell v1.2", "Replace")
    player.window.do("save_as")
    assert storage.load(taken, GAMES).name == "Vell"


@pytest.mark.parametrize("command", ["save_as", pytest.param("send", marks=pytest.mark.slow)])
def test_a_character_that_was_written_over_is_restored(player, tmp_path, home, command):
    storage.save(bob := make("arium", id="b", name="Bob"), only := tmp_path / "Bob.herofolio")
    player.open(make("arium", id="a", name="Ann"))
    write_to(player, command, only)
    assert player.sees("The Bob.herofolio that was there is kept")
    player.expect("Restore")
    player.window.do("replaced")
    assert (player.character, player.cards().count("Bob")) == (bob, 1)
    assert storage.load(only, GAMES).name == "Ann"
    assert all_replaced(Library(home)) == []


@pytest.mark.slow
def test_a_sheet_that_an_export_replaced_is_saved_as_it_was_and_then_deleted(
    player, tmp_path, home
):
    typed = FIXTURES / "format-1" / "filled-in.pdf"
    player.open(make("arium", name="Ann"))
    player.expect(Path(shutil.copy(typed, tmp_path)))
    player.window.do("export")
    assert player.sees("The filled-in.pdf that was there is kept")

    def save_and_delete(dialog):
        player.click("Save a copy…", dialog)
        player.click("Delete for good…", dialog)
        assert player.sees("Nothing has been replaced")
        dialog.reject()

    player.expect(save_and_delete, tmp_path / "back", "Delete")
    player.window.do("replaced")
    assert (tmp_path / "back.pdf").read_bytes() == typed.read_bytes()
    assert list((home / "library" / "Replaced files").iterdir()) == []


@pytest.mark.slow
def test_exporting_again_after_an_edit_keeps_nothing(player, shelve, tmp_path, home):
    shelve("Ann")
    player.card("Ann")
    for name in ("Jo", "Sam", "Sam"):
        player.type("player", name)
        write_to(player, "export", tmp_path / "Ann.pdf")
    assert all_replaced(Library(home)) == []


@pytest.mark.slow
def test_restoring_a_sheet_opens_what_was_typed_on_it(player, tmp_path):
    typed = Path(shutil.copy(FIXTURES / "format-1" / "filled-in.pdf", tmp_path))
    (returned,), _ = storage.load_all(typed, GAMES)
    write_pdf(typed, b"%PDF-another", (), GAMES)
    player.expect("Restore", lambda review: review.findChildren(QPushButton)[-1].click())
    player.window.do("replaced")
    assert player.character == returned


def test_a_pack_that_an_export_replaced_is_restored(player, tmp_path):
    boons = GAMES["arium"].rules().categories[0]
    store = player.window.services.packs("arium")
    store.keep(boons, boons.model(name="Lucky"))
    only = Path(shutil.copy(FIXTURES / "format-1" / "arium.herofolio-pack", tmp_path))

    def export(dialog):
        player.click("Export…", dialog)
        dialog.accept()

    player.expect(export, only, "OK", "Restore")
    player.window.do("packs")
    player.window.do("replaced")
    assert [pack.name for pack in store.imported.values()] == ["Our table"]


def hold(monkeypatch, method, times):
    """Make Windows' answer to a file in use come that many times."""
    real, refusals = getattr(Path, method), [PermissionError(13, "Access is denied")] * times

    def while_held(*arguments):
        if refusals:
            refusals[-1].winerror = 32
            raise refusals.pop()
        return real(*arguments)

    monkeypatch.setattr(Path, method, while_held)
    monkeypatch.setattr(time, "sleep", lambda _: None)


def test_a_file_that_a_scanner_holds_for_a_moment_is_still_saved_and_renamed(
    home, shelve, monkeypatch
):
    path = shelve("Ann")
    hold(monkeypatch, "replace", 3)
    hold(monkeypatch, "rename", 3)
    storage.save(make("arium", name="Anna"), path)
    assert storage.load(Library(home).rename(path, "Anna"), GAMES).name == "Anna"


def test_a_pdf_that_a_viewer_holds_is_named_and_left_whole(tmp_path, monkeypatch):
    (path := tmp_path / "Ann.pdf").write_bytes(b"%PDF-old")
    hold(monkeypatch, "replace", 100)
    with pytest.raises(HerofolioError, match=r"Ann\.pdf: .* Close it in your PDF viewer"):
        disk.write(path, b"%PDF-new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"%PDF-old"]
