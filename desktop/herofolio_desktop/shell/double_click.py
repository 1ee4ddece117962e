"""People double-click what opens with one click. The second must not land on the new screen."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget


class _Guard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.MouseButtonDblClick


def ignore_second_click(window: QWidget) -> None:
    """Have `window` ignore a double click, for as long as one could still come."""
    if handle := window.windowHandle():
        guard = _Guard(window)
        handle.installEventFilter(guard)
        QTimer.singleShot(QApplication.doubleClickInterval(), guard, guard.deleteLater)
