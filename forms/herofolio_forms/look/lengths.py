"""Lengths that grow with the text, also in a window that is already open."""

from typing import TypedDict, TypeVar, Unpack

from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

W = TypeVar("W", bound=QWidget)

GAP = 8
# In ems.
SMALL_PRINT = 0.88
_SETTERS = {
    "width": QWidget.setFixedWidth,
    "height": QWidget.setFixedHeight,
    "least_width": QWidget.setMinimumWidth,
    "least_height": QWidget.setMinimumHeight,
    "most_width": QWidget.setMaximumWidth,
}


class _Ems(TypedDict, total=False):
    width: float
    height: float
    least_width: float
    least_height: float
    most_width: float


def em(count: float) -> int:
    """Return `count` times the text's size, in pixels.

    This is for painting and `resizeEvent`. A length that is set only once goes through `sized`.
    """
    return round(count * QApplication.font().pixelSize())


def small_font(weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    """Return the font of small print, for measuring and painting."""
    font = QApplication.font()
    font.setPixelSize(em(SMALL_PRINT))
    font.setWeight(weight)
    return font


def sized(widget: W, plus: int = 0, **ems: Unpack[_Ems]) -> W:
    """Give `widget` lengths in ems, which follow the text's size. `plus` adds pixels to each."""
    # They are kept on the widget itself, so that they go when it does.
    kept = vars(widget).setdefault("_ems", {})
    for side, count in ems.items():
        kept[side] = count, plus
    _measure(widget)
    return widget


def measure_again() -> None:
    """Bring every widget's lengths up to date, after the text's size has changed."""
    for widget in QApplication.allWidgets():
        _measure(widget)
    for window in QApplication.topLevelWidgets():
        _lay_out_again(window)


def _measure(widget: QWidget) -> None:
    for side, (count, plus) in vars(widget).get("_ems", {}).items():
        _SETTERS[side](widget, em(count) + plus)


def _lay_out_again(window: QWidget) -> None:
    """A widget of the same size in pixels now has another in ems, and may lay itself out anew."""
    for widget in (window, *window.findChildren(QWidget)):
        is_ours = type(widget).__module__.startswith("herofolio")
        if is_ours:
            QApplication.sendEvent(widget, QResizeEvent(widget.size(), widget.size()))
