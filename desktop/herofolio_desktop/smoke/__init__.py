"""`herofolio --smoke-test DIR`: an installed program proves that it works, in its real window.

It writes only in DIR. The verdict is also in DIR/report.txt, as a windowed program has no console.
"""

import faulthandler
import os
import sys
import tempfile
import traceback
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from herofolio_desktop import app
from herofolio_desktop.smoke.command_line import try_command_line, try_other_programs
from herofolio_desktop.smoke.driving import expect
from herofolio_desktop.smoke.game_files import try_game_files
from herofolio_desktop.smoke.in_window import try_unexpected_error, try_window
from herofolio_desktop.smoke.pdfs import try_every_kind

# Far beyond what the slowest machine needs: this only turns a hang into a failure.
_WHOLE_SECONDS = 840


def run(folder: Path) -> int:
    """Try everything, and return the exit status."""
    folder.mkdir(parents=True, exist_ok=True)
    files = Path(tempfile.mkdtemp(prefix="run-", dir=folder.absolute()))
    os.environ["HEROFOLIO_HOME"] = str(files / "home")
    # The system's own file dialogs can't be driven from here.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    with (folder / "report.txt").open("w", encoding="utf-8", buffering=1) as report:
        faulthandler.dump_traceback_later(_WHOLE_SECONDS, exit=True, file=report)
        _, window = app.start()
        games = window.services.games
        try:
            try_window(window, files)
            try_every_kind(games, files)
            try_command_line(games, files)
            try_game_files(window, files)
            try_other_programs()
            try_unexpected_error(window, files)
            expect(window.close(), "The window didn't close.")
            status, verdict = 0, f"Smoke test passed: {', '.join(games)}."
        except Exception as error:
            traceback.print_exception(error, file=report)
            window.grab().save(str(folder / "failure.png"))
            status, verdict = 1, f"Smoke test failed: {error}"
        window.services.close()
        faulthandler.cancel_dump_traceback_later()
        print(verdict, file=report)
    print(verdict, file=sys.stderr)
    return status
