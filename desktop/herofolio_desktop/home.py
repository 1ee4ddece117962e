"""Where the program keeps what it stores."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("HEROFOLIO_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Herofolio", appauthor=False)
