"""The log of unexpected errors."""

import logging
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path

from herofolio_desktop import __version__
from herofolio_desktop.home import data_folder

_MOST_BYTES = 500_000
_FORMAT = logging.Formatter(f"\n%(asctime)s Herofolio {__version__}", "%Y-%m-%d %H:%M:%S")


class _LogFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """Pass a failed write on to `record`. The standard handler would print a traceback."""
        raise


def log_file() -> Path:
    return data_folder() / "herofolio.log"


def record(error: BaseException) -> str:
    """Log `error`, and return a sentence that says where to find it."""
    file = log_file()
    entry = logging.makeLogRecord({"exc_info": (type(error), error, error.__traceback__)})
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        # Opened for each entry: Windows can't rotate a file that another Herofolio holds open.
        handler = _LogFile(
            file, maxBytes=_MOST_BYTES, backupCount=1, encoding="utf-8", errors="replace"
        )
        with closing(handler):
            handler.setFormatter(_FORMAT)
            handler.handle(entry)
    except OSError:
        return f"The log can't be written either. The error was {type(error).__name__}: {error}"
    return f"The details are in {file}"
