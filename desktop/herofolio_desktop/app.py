"""Starting the program's window."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QMessageLogContext,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from herofolio_assets import ICON
from herofolio_desktop import __version__, environment
from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.shell import crashes
from herofolio_desktop.shell.soon import soon
from herofolio_desktop.shell.startup.single_instance import Instance
from herofolio_desktop.shell.startup.warm_up import WarmUp
from herofolio_desktop.shell.window import Window
from herofolio_forms.look.theme import Theme

if TYPE_CHECKING:
    from subprocess import Popen

# AllowSetForegroundWindow takes this in place of a process's id.
_ANY_PROCESS = -1
# Listening loads Qt's network module, which the first paint shouldn't wait for.
_LISTEN_AFTER_MS, _LISTEN_AFTER_OPENING_MS = 100, 500


class Application(QApplication):
    """Passes on to the window the files that macOS asks it to open."""

    window: Window | None = None

    def event(self, event: QEvent) -> bool:
        # Finder opens files by an event, and not by arguments.
        if isinstance(event, QFileOpenEvent) and self.window:
            self.window.open_files([Path(event.file())])
            return True
        return super().event(event)


def start() -> tuple[Application, Window]:
    """Make the application and show its window, without running the event loop."""
    app = _application()
    return app, _show_window(app)


def run(files: Sequence[Path], previews: Popen[bytes] | None = None) -> int:
    """Show the window until it is closed, or hand `files` to the one that is open already.

    `previews` is the preview's process, if it was started early. Returns the exit status.
    """
    app, instance = _application(), Instance()
    if not instance.first:
        _let_first_come_forward()
        if instance.hand_over(files):
            return 0
    window = _show_window(app, bool(files), previews)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.reopen_tabs(behind=bool(files))
    if files:
        soon(window, lambda: window.begin_with(files))
    if instance.first:
        wait = _LISTEN_AFTER_OPENING_MS if files else _LISTEN_AFTER_MS
        QTimer.singleShot(wait, window, lambda: instance.listen(window.receive))
    WarmUp(window)
    status = app.exec()
    window.services.close()  # The system may end the program without closing its window.
    instance.release()
    return status


def _application() -> Application:
    qInstallMessageHandler(_explain_abort)
    # As an argument, since `setStyle` would first load every style's enums.
    app = Application(["herofolio", "-style", "Fusion"])
    qInstallMessageHandler(None)
    # Qt keeps the plugin folders that it has found, whatever the environment says from now on.
    app.setLibraryPaths(app.libraryPaths())
    environment.restore()
    app.setApplicationName("Herofolio")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("herofolio")
    app.setWindowIcon(QIcon(str(ICON)))
    return app


def _show_window(
    app: Application, with_files: bool = False, previews: Popen[bytes] | None = None
) -> Window:
    app.window = window = Window(Theme(app), built_in_games())
    window.services.previews = previews
    crashes.report_in(window)
    window.screens.setVisible(not with_files)  # The start screen is built when it is first seen.
    window.show()
    return window


def _explain_abort(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Qt aborts when it can't reach a screen. This is the last moment to say why."""
    if kind == QtMsgType.QtFatalMsg:
        from herofolio_desktop import failed_start

        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        cause = failed_start.why_no_window(plugins)
        print(f"herofolio: {cause}", file=sys.stderr, flush=True)
        failed_start.show_box(cause)
        os._exit(2)


def _let_first_come_forward() -> None:
    """Windows lets a running program take the front only if the one just started allows it."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
