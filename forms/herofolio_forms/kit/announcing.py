"""Telling a screen reader what has happened away from the focus."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def listening() -> bool:
    return QAccessible.isActive()


def announce(source: QWidget, words: str) -> None:
    if words and listening():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source.window(), words))
