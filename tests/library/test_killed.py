"""The real process is killed while it edits and saves. HEROFOLIO_KILLS=200 asks for more."""

import os
import random
import subprocess
import sys
import time
from itertools import cycle, islice

import pytest

from herofolio_desktop import disk, storage
from support import typist
from support.characters import make
from support.games import GAMES

# Counted in the typist's own rounds, which a busy machine slows as much as it does the saving.
TWO_SECONDS = 2000 // typist.ROUND_MS


def kill_at_random(seed, paths, folders):
    """Returns how many letters had been typed into each character."""
    chance = random.Random(seed)
    command = [sys.executable, typist.__file__, *map(str, paths)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            for _ in range(TWO_SECONDS + 1 + chance.randrange(14)):
                typed = int(process.stdout.readline())
            # Two in three wait for a half-written file, to strike in the middle of a save.
            folder = chance.choice(folders)
            deadline = time.monotonic() + (1.5 if seed % 3 else chance.random() * 0.1)
            while time.monotonic() < deadline and not any(folder.glob(disk.UNFINISHED)):
                time.sleep(0.0002)
        finally:
            process.kill()
        process.wait()
        return max([typed, *map(int, process.stdout.read().split())])


@pytest.mark.parametrize("seed", range(int(os.environ.get("HEROFOLIO_KILLS", 2))))
def test_every_file_opens_and_the_work_is_there(seed, player, shelve, home, library, tmp_path):
    # With the typist's own Arium character, two seeds see every game.
    first, second = islice(cycle(reversed(list(GAMES))), 2 * seed, 2 * seed + 2)
    kept, outside = shelve("Kept", first, notes="n" * 150_000), tmp_path / "Outside.herofolio"
    storage.save(make(second, name="Outside", id="outside", notes="n" * 150_000), outside)
    typed = kill_at_random(seed, [kept, outside], [library, tmp_path, home / "recovery"])

    for file in tmp_path.rglob("*.herofolio"):
        storage.load(file, GAMES)
    player.restart(killed=True)
    assert sorted(player.cards()) == ["Kept"]
    while player.all("Restore"):
        player.click("Restore")
    player.window.open_files([kept, outside])
    letters = [editor.document.character.player for editor in player.window.editors]
    assert len(letters) == 3
    for each in letters:
        assert set(each) == {"x"}
        assert typed - TWO_SECONDS <= len(each) <= typed + 1
