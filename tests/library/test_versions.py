"""Earlier versions, and the words for what changed."""

import os
import time

import pytest
from PySide6.QtCore import Qt

from herofolio_desktop import storage
from herofolio_desktop.library.folder import Library
from herofolio_desktop.library.versions import DAY, MINUTE, Versions
from herofolio_rules.documents import edits, files
from herofolio_rules.documents.ancestry import digest
from herofolio_rules.documents.differences import differences
from support.characters import make
from support.games import GAMES
from support.merges import export_fillable
from support.player import words_in

NOW = 1_800_000_000


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


def texts(versions):
    return [version.path.read_text() for version in versions.all()]


def test_an_hour_of_typing_does_not_push_out_last_month(home, monkeypatch):
    versions, now = Versions(home, "ann", None), 1_800_000_000
    days = [now - day * DAY for day in range(29, 0, -1)]
    minutes = [now - minute * MINUTE for minute in range(59, -1, -1)]
    for when in (now - 400 * DAY, *days, *minutes):
        monkeypatch.setattr(time, "time", lambda when=when: when)
        versions.keep(str(when).encode())
    kept = {int(version.path.read_text()) for version in versions.all()}
    assert kept >= {now - 400 * DAY, *days, *minutes[-12:]}
    # Forty-eight earlier minutes leave one for each five, and one more where spans straddle them.
    assert len(kept & set(minutes[:-12])) in (10, 11)


@pytest.mark.parametrize("error", [-365 * DAY, 365 * DAY])
def test_a_wrong_clock_deletes_nothing(home, error):
    versions = Versions(home, "ann", None)
    for step in range(20):
        versions.keep(f"step {step}".encode(), NOW + step * 5 * MINUTE)
    versions.keep(b"wrong clock", NOW + error)
    versions.keep(b"right again", NOW + DAY)
    steps = [f"step {step}" for step in reversed(range(20))]
    assert texts(versions) == ["right again", "wrong clock", *steps]


def test_the_newest_stay_while_the_clock_is_a_year_behind(home):
    versions = Versions(home, "ann", None)
    for step in range(30):
        versions.keep(f"before {step}".encode(), NOW + step * DAY)
    for step in range(12):
        versions.keep(f"after {step}".encode(), NOW - 365 * DAY + step)
    assert len(texts(versions)) == 42


def test_what_was_sent_or_received_is_never_thinned(home):
    versions = Versions(home, "ann", None)
    for step in range(60):
        versions.keep(f"step {step}".encode(), NOW + step, shared=step in (5, 6))
    versions.keep(b"step 7", NOW + 60)
    assert [v.path.read_text() for v in versions.all() if v.shared] == ["step 6", "step 5"]
    assert "step 8" not in texts(versions)


def test_a_computer_thins_only_its_own_and_never_rewrites_a_file(tmp_path):
    homes = [tmp_path / "desktop", tmp_path / "laptop"]
    for home in homes:
        (tmp_path / "synced").mkdir(exist_ok=True)
        Library(home).move_to(tmp_path / "synced")
    desktop, laptop = (Versions(home, "ann", None) for home in homes)
    for step in range(3):
        laptop.keep(f"step {step}".encode(), NOW + step)
    laptops = {version.path: version.path.stat().st_ino for version in laptop.all()}
    for step in range(40):
        desktop.keep(f"step {step}".encode(), NOW + 365 * DAY + step)
    assert {path: path.stat().st_ino for path in laptops} == laptops
    assert texts(laptop) == texts(desktop)
    assert texts(laptop).count("step 0") == 1
    assert "step 3" not in texts(laptop)


def test_versions_wait_in_the_data_folder_while_the_library_is_unplugged(home, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    Library(home).move_to(stick)
    versions = Versions(home, "ann", None)
    versions.keep(b"plugged in")
    stick.rename(tmp_path / "in a pocket")
    versions.keep(b"unplugged")
    assert not stick.exists()
    (tmp_path / "in a pocket").rename(stick)
    assert sorted(texts(versions)) == ["plugged in", "unplugged"]
    versions.delete()
    assert texts(versions) == []


def test_the_versions_of_an_emptied_file_are_found_without_its_id(home, tmp_path):
    for name in ("Ann", "Bob"):
        data = files.to_bytes(make("arium", name=name, id=name))
        Versions(home, name, tmp_path / f"{name}'s file.json").keep(data)
    found = Versions.for_file(home, tmp_path / "Ann's file.json")
    assert [document.name for document in found.documents(GAMES)] == ["Ann"]
    assert Versions.for_file(home, tmp_path / "Cat.herofolio").all() == []


def test_a_version_is_found_by_its_content_however_it_was_written(home):
    versions = Versions(home, "ann", None)
    wanted = make("arium", id="ann", notes="As it was sent")
    versions.keep(wanted.model_dump_json().encode("utf-16"))
    versions.keep(b'{"game": "ari', shared=True)
    versions.keep(files.to_bytes(make("arium", id="ann", notes="Later")))
    assert versions.find(digest(make("arium", notes="Never kept")), GAMES) is None
    assert versions.find(digest(wanted), GAMES) == wanted


def test_a_version_is_seen_restored_and_the_restore_undone(player, shelve):
    shelve("Ann", player="Before")
    player.card("Ann")
    player.type("name", "Anna")
    player.type("player", "After")
    player.restart()
    player.card("Anna")

    def restore(dialog):
        assert "Player\n“After” → “Before”" in words_in(dialog)
        player.click("Restore", dialog)

    player.expect(restore)
    player.window.do("versions")
    player.editor.autosave.flush()
    assert storage.load(player.editor.path, GAMES).player == "Before"
    player.shortcut("Ctrl+Z")
    player.editor.autosave.flush()
    assert storage.load(player.editor.path, GAMES).player == "After"


@pytest.mark.slow
@pytest.mark.parametrize("is_damaged", [False, True])
def test_restoring_the_part_that_a_sheet_carried_keeps_the_rest(
    player, shelve, tmp_path, is_damaged
):
    secrets = {"play": {"journal": [{"text": "A secret"}]}}
    path = shelve("Ann", goodies=[{"name": "Map", "lost": True}], **secrets)
    whole = storage.load(path, GAMES)
    player.card("Ann")
    sheet = export_fillable(player, tmp_path / "Ann.pdf")
    player.type("player", "After")
    player.open(sheet)

    def restore_the_part(dialog):
        (part, *_) = dialog.list.findItems("only a part", Qt.MatchFlag.MatchContains)
        assert dialog.list.currentItem() is not part
        dialog.list.setCurrentItem(part)
        player.settle()
        assert "This is only the part" in words_in(dialog)
        player.click("Restore", dialog)

    player.expect(restore_the_part)
    if is_damaged:
        player.shortcut("Ctrl+W")
        path.write_text("")
        player.open(path)
    else:
        player.window.do("versions")
    player.editor.autosave.flush()
    restored = storage.load(path, GAMES)
    assert restored == whole
    assert not restored.ancestry.withheld


def test_what_changed_is_said_in_words_and_rolls_are_only_counted():
    before = make("arium", id="1", boons=[{"name": "Lucky"}, {"name": "Tall"}])
    after = edits.revised(
        before,
        id="2",
        mode="hardcore",
        attributes={"body": 4},
        boons=[{"name": "Tall"}],
        portrait="AAAA",
        play={"log": [{"text": f"Roll {n}", "dice": [n]} for n in range(30)]},
    )
    assert dict(differences(before, after)) == {
        "Play › Log": "0 entries → 30",
        "Portrait": "added",
        "Mode": "Normal → Hardcore",
        "Attributes › Body": "1 → 4",
        "Boons": "removed “Lucky”",
    }
