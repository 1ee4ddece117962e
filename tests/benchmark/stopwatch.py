"""What a measured window process needs. It imports only what an empty window does."""

import os
import sys
import time

from PySide6.QtCore import QEvent, QObject, QTimer


def say(figure, amount):
    print(figure, amount, flush=True)


def since_launch():
    return time.time() - float(os.environ["LAUNCHED"])


def say_memory(figure):
    """The benchmark reads it from outside, and answers when it has."""
    say(figure, "memory")
    sys.stdin.readline()


class Painted(QObject):
    """`done` once the widget has been painted and the frame has gone to the screen."""

    def __init__(self, widget, then=lambda: None):
        super().__init__(widget)
        self.done, self._then = False, then
        widget.installEventFilter(self)

    def eventFilter(self, widget, event):
        if event.type() == QEvent.Type.Paint:
            widget.removeEventFilter(self)
            QTimer.singleShot(0, self._finish)
        return False

    def _finish(self):
        self.done = True
        self._then()
