"""Lets a chart follow the roll that the player is about to make."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

W = TypeVar("W", bound=QWidget)

_POINTING = (QEvent.Type.Enter, QEvent.Type.FocusIn, QEvent.Type.MouseButtonPress)


class _Pointing(QObject):
    def __init__(self, widget: QWidget, pointed: Callable[[], object]) -> None:
        super().__init__(widget)
        self._pointed = pointed

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _POINTING:
            self._pointed()
        return False


def when_pointed(widget: W, pointed: Callable[[], object]) -> W:
    """Call `pointed` when the mouse, a finger or the keyboard reaches `widget`."""
    widget.installEventFilter(_Pointing(widget, pointed))
    return widget
