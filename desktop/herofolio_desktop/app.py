"""Starting the program's window."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from herofolio_assets import ICON
from herofolio_desktop import __version__
from herofolio_desktop.shell import crashes
from herofolio_desktop.shell.single import Instance
from herofolio_desktop.shell.window import Window
from herofolio_forms.theme import Theme

if TYPE_CHECKING:
    from subprocess import Popen

_NO_DISPLAY = (
    "herofolio: the window can't open, as no display was found or it can't be used. "
    "“herofolio check”, “sheet” and “blank” need none: see “herofolio --help”."
)


class Application(QApplication):
    window: Window | None = None

    def event(self, event: QEvent) -> bool:
        # Finder opens files by an event, and not by arguments.
        if isinstance(event, QFileOpenEvent) and self.window:
            self.window.open_files([Path(event.file())])
            return True
        return super().event(event)


def start() -> tuple[Application, Window]:
    """The application and its window, shown, before the event loop runs."""
    app = _application()
    return app, _show_window(app)


def run(files: Sequence[Path], previews: Popen[bytes] | None = None) -> int:
    app, instance = _application(), Instance()
    if not instance.first and instance.hand_over(files):
        return 0
    window = _show_window(app, bool(files), previews)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if files:
        crashes.soon(window, lambda: window.begin_with(files))
    if instance.first:
        QTimer.singleShot(50, window, lambda: instance.listen(window.receive))
    status = app.exec()
    instance.release()
    return status


def _application() -> Application:
    qInstallMessageHandler(_without_display)
    # As an argument, since `setStyle` would first load every style's enums.
    app = Application(["herofolio", "-style", "Fusion"])
    qInstallMessageHandler(None)
    app.setApplicationName("Herofolio")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("herofolio")
    app.setWindowIcon(QIcon(str(ICON)))
    return app


def _show_window(
    app: Application, opening: bool = False, previews: Popen[bytes] | None = None
) -> Window:
    app.window = window = Window(Theme(app))
    window.services.previews = previews
    crashes.report_in(window)
    window.screens.setVisible(not opening)  # The start screen is built when it is first seen.
    window.show()
    return window


def _without_display(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Qt aborts when it finds no display. This is the last moment to say so in our own words."""
    if kind == QtMsgType.QtFatalMsg:
        print(_NO_DISPLAY, file=sys.stderr, flush=True)
        os._exit(2)
