"""Where the program keeps what it stores."""

import os
import re
from contextlib import suppress
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The folder for settings, unsaved changes and the log."""
    if chosen := os.environ.get("HEROFOLIO_HOME"):
        return Path(chosen)
    return platformdirs.user_data_path("Herofolio", appauthor=False)


def computer_tag(home: Path) -> str:
    """Eight random letters that tell this computer's files from others' in a synced library."""
    file = home / "computer.txt"
    with suppress(OSError, ValueError):
        if re.fullmatch("[0-9a-f]{8}", stored := file.read_text("ascii")):
            return stored
    tag = os.urandom(4).hex()
    # A tag that can't be stored is new each time. The only harm is that old versions pile up.
    with suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        file.write_text(tag, "ascii")
    return tag


def first_library(home: Path) -> Path:
    """Where the library is until the player moves it."""
    if os.environ.get("HEROFOLIO_HOME"):
        return home / "library"
    return platformdirs.user_documents_path() / "Herofolio"
