"""Earlier versions, and the words for what changed."""

import time

from herofolio_desktop import storage
from herofolio_desktop.library import versions as module
from herofolio_desktop.library.versions import DAY, MINUTE, Versions
from herofolio_rules import edits
from herofolio_rules.differences import differences
from support.characters import make
from support.player import words_in


def test_an_hour_of_typing_does_not_push_out_last_month(home, monkeypatch):
    versions, now = Versions(home, "ann", None), 1_800_000_000
    monkeypatch.setattr(module.disk.os, "fsync", lambda _: None)
    days = [now - day * DAY for day in range(29, 0, -1)]
    minutes = [now - minute * MINUTE for minute in range(59, -1, -1)]
    for when in (now - 400 * DAY, *days, *minutes):
        monkeypatch.setattr(time, "time", lambda when=when: when)
        versions.keep(str(when).encode())
    kept = {int(version.path.read_text()) for version in versions.all()}
    assert kept >= {now - 400 * DAY, *days, *minutes[-10:]}
    # Fifty earlier minutes leave one for each five, and one more where the spans straddle them.
    assert len(kept & set(minutes[:-10])) in (10, 11)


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
    assert storage.load(player.editor.path).player == "Before"
    player.shortcut("Ctrl+Z")
    player.editor.autosave.flush()
    assert storage.load(player.editor.path).player == "After"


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
