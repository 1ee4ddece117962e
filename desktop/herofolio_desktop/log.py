"""The log of unexpected errors."""

import traceback
from datetime import datetime
from pathlib import Path

from herofolio_desktop import __version__
from herofolio_desktop.home import data_folder

_KEPT_BYTES = 500_000


def log_file() -> Path:
    return data_folder() / "herofolio.log"


def record(error: BaseException) -> str:
    """Log `error`, and return a sentence that says where to find it."""
    file = log_file()
    heading = f"\n{datetime.now():%Y-%m-%d %H:%M:%S} Herofolio {__version__}\n"
    entry = (heading + "".join(traceback.format_exception(error))).encode(errors="replace")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        earlier = file.read_bytes()[-_KEPT_BYTES:] if file.exists() else b""
        file.write_bytes(earlier + entry)
    except OSError:
        return f"The log can't be written either. The error was {type(error).__name__}: {error}"
    return f"The details are in {file}"
