"""Telling a screen reader what has happened away from the focus."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def listening() -> bool:
    """Say whether a screen reader is running."""
    return QAccessible.isActive()


def announce(source: QWidget, words: str) -> None:
    """Have a screen reader say `words`, if one is running."""
    if words and listening():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source.window(), words))
