"""What the real program loads while its start screen is idle."""

import shutil
import subprocess
import sys

import pytest

from support.games import GAMES

IDLE_AND_THEN_OPEN = """
import sys
from herofolio_desktop import app
from herofolio_rules.tuning import garbage

def open_card():
    window = app.QApplication.instance().window
    stored = sorted(window.services.library.folder.rglob("*"))
    print(len(window.open_tabs), len(stored), *sys.modules)
    before = set(sys.modules)
    window.open_files(stored)
    print(window.editor.game.id, *set(sys.modules) - before)
    window.close()

def begin_when_scanned(window):
    window.services.catalogue.refresh_now()
    warm_up(window)

warm_up, app.WarmUp = app.WarmUp, begin_when_scanned
garbage.finish_loading = open_card
app.run([])
"""


@pytest.mark.slow
def test_a_card_opens_with_its_game_loaded_already_and_no_other(home):
    (library := home / "library").mkdir(parents=True)
    shutil.copy(GAMES["arrgs"].example, library)
    said = subprocess.check_output([sys.executable, "-c", IDLE_AND_THEN_OPEN], text=True)
    (tabs, files, *idle), (game, *later) = map(str.split, said.splitlines())
    assert (tabs, files, game) == ("0", "1", "arrgs")
    assert "herofolio_forms.games.arrgs" in idle
    assert "herofolio_rules.games.arium" not in idle
    assert not [name for name in later if name.startswith(("herofolio_forms", "pydantic"))]
