"""Doing something at the next turn of the event loop."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget


def soon(window: QWidget, action: Callable[[], object]) -> None:
    """Run `action` at the next turn. PySide 6.9 loses an error under `singleShot(0, …)`."""
    timer = QTimer(window, singleShot=True, interval=0)
    timer.timeout.connect(action)
    timer.timeout.connect(timer.deleteLater)
    timer.start()
