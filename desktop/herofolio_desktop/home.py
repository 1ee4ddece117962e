"""Where the program keeps what it stores."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("HEROFOLIO_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Herofolio", appauthor=False)


def first_library() -> Path:
    """Where the library is until the player moves it."""
    if os.environ.get("HEROFOLIO_HOME"):
        return data_folder() / "library"
    return platformdirs.user_documents_path() / "Herofolio"
