"""Where the program keeps what it stores."""

import os
import re
from contextlib import suppress
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("HEROFOLIO_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Herofolio", appauthor=False)


def computer_tag(home: Path) -> str:
    """Eight random letters that tell this computer's files from others' in a synced library."""
    file = home / "computer.txt"
    with suppress(OSError, ValueError):
        if re.fullmatch("[0-9a-f]{8}", stored := file.read_text("ascii")):
            return stored
    tag = os.urandom(4).hex()
    # A tag that can't be stored is new each time, which only means that nothing is thinned.
    with suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        file.write_text(tag, "ascii")
    return tag


def first_library(home: Path) -> Path:
    """Where the library is until the player moves it."""
    if os.environ.get("HEROFOLIO_HOME"):
        return home / "library"
    return platformdirs.user_documents_path() / "Herofolio"
