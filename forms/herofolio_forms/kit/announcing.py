"""Telling a screen reader what has happened away from the focus."""

import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget
from shiboken6 import isValid

# A screen reader asks for a notification's words only when it gets round to it.
_KEPT_MS = 30_000
# Qt deletes each of these with its widget. PySide doesn't know, and would delete one that we drop.
_notifications: list[QAccessibleWidget] = []


def listening() -> bool:
    """Say whether a screen reader is running."""
    return QAccessible.isActive()


def announce(source: QWidget, words: str) -> None:
    """Have a screen reader say `words`, if one is running."""
    if not (words and listening()):
        return
    if sys.platform == "linux":
        QAccessible.updateAccessibility(_notification(source.window(), words))
    else:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source.window(), words))


def _notification(window: QWidget, words: str) -> QAccessibleEvent:
    """Orca 43 doesn't listen for announcements, but old and new ones read out a notification."""
    unseen = QWidget(window)
    unseen.hide()
    QTimer.singleShot(_KEPT_MS, unseen, unseen.deleteLater)
    notification = QAccessibleWidget(unseen, QAccessible.Role.Notification)
    _notifications[:] = [*filter(isValid, _notifications), notification]
    QAccessible.registerAccessibleInterface(notification)
    unseen.setAccessibleName(words)
    return QAccessibleEvent(unseen, QAccessible.Event.ObjectShow)
