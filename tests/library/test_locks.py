"""A lock counts only while the program that took it is running."""

import os
import shutil

import pytest

from herofolio_desktop.shell.startup.single_instance import Instance
from support.characters import FIXTURES

LEFT_BEHIND = {
    "empty": b"",
    "zeros": bytes(60),
    "another computer": f"{os.getpid()}\nherofolio\nanother-computer\n0123\n4567\n".encode(),
}


@pytest.mark.parametrize("lock", LEFT_BEHIND.values(), ids=LEFT_BEHIND)
def test_after_a_crash_the_draft_is_offered_and_no_other_window_is_waited_for(player, home, lock):
    (home / "recovery").mkdir(parents=True)
    shutil.copy(FIXTURES / "format-1" / "recovery.draft", home / "recovery" / "dead-1.draft")
    for file in (home / "recovery" / "dead.lock", home / "running.lock"):
        file.write_bytes(lock)
    player.restart()
    assert player.sees("Your changes were kept")
    first = Instance()
    assert first.first
    assert not Instance().first
    first.release()


def test_a_running_programs_drafts_are_not_offered(player):
    services = player.window.services
    shutil.copy(FIXTURES / "format-1" / "recovery.draft", services.new_draft())
    assert services.abandoned_drafts() == []
