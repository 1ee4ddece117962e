"""An unexpected error is logged and shown plainly, and the window stays open for saving."""

import sys
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs import messages

# The object name of the dialog that reports an error.
NAME = "unexpected-error"


def report_in(window: QWidget) -> None:
    """From now on, report in `window` every error that nothing catches."""

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        from herofolio_desktop import log

        where = log.record(error)
        # An error in painting comes again at once, and one dialog is enough.
        if window.findChild(QWidget, NAME) is None:
            words = f"Your characters are still open, and you can save them.\n\n{where}"
            box = messages.Message(window, "Something went wrong", words, [messages.OK])
            box.setObjectName(NAME)
            box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            box.open()

    sys.excepthook = hook
