"""An unexpected error is logged and shown plainly, and the window stays open for saving."""

import sys
from collections.abc import Callable
from types import TracebackType

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from herofolio_desktop import log
from herofolio_desktop.dialogs import messages

NAME = "unexpected-error"


def soon(window: QWidget, action: Callable[[], object]) -> None:
    """At the next turn of the event loop. PySide 6.9 loses an error under `singleShot(0, …)`."""
    timer = QTimer(window, singleShot=True, interval=0)
    timer.timeout.connect(action)
    timer.timeout.connect(timer.deleteLater)
    timer.start()


def report_in(window: QWidget) -> None:
    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        where = log.record(error)
        # An error in painting comes again at once, and one dialog is enough.
        if window.findChild(QWidget, NAME) is None:
            words = f"Your characters are still open, and you can save them.\n\n{where}"
            box = messages.Message(window, "Something went wrong", words, ("OK",))
            box.setObjectName(NAME)
            box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            box.open()

    sys.excepthook = hook
