"""Showing where the keyboard is: one ring, the same on every control."""

from contextlib import suppress

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QWindow
from PySide6.QtWidgets import QApplication, QFocusFrame, QTabBar, QWidget

from herofolio_forms.kit.basics import show_tip, styled

_TIP_AFTER_MS = 600
# A field thickens its own edge, since a ring would be painted again at each letter. A list or a
# table marks the item that is current. They are named in words, since importing them takes long.
_SHOW_IT_THEMSELVES = (
    "QLineEdit", "QPlainTextEdit", "QSpinBox", "QComboBox", "QListView", "QTableView",
)  # fmt: skip
# The radius of a control's corners, by its look.
_RADII = {"chip": 14, "pill": 13, "option": 8, "effect": 8, "bare": 8, "roll": 8, "tile": 8}


class FocusRing(QObject):
    """Follows the focus in a window and its dialogs, while the keyboard is what was last used."""

    def __init__(self, window: QWidget, app: QApplication) -> None:
        super().__init__(window)
        self._ring: QWidget | None = None
        self._tip = QTimer(self, singleShot=True, interval=_TIP_AFTER_MS)
        self._tip.timeout.connect(self._explain)
        self._by_keyboard = True
        app.focusChanged.connect(self._follow)
        app.focusWindowChanged.connect(self._listen)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.KeyPress:
            self._set_by_keyboard(True)
        elif kind == QEvent.Type.MouseButtonPress:
            self._set_by_keyboard(False)
        return False

    def _set_by_keyboard(self, by_keyboard: bool) -> None:
        if by_keyboard != self._by_keyboard:
            self._by_keyboard = by_keyboard
            self._follow()

    def _listen(self, window: QWindow | None) -> None:
        """Watch the window's input. Watching the application's would slow every widget's events."""
        if window:
            window.installEventFilter(self)

    def _follow(self) -> None:
        self._tip.stop()
        if ring := self._ring:
            self._ring = None
            with suppress(RuntimeError):  # It has gone with its control.
                ring.hide()
                ring.deleteLater()
        widget = QApplication.focusWidget()
        if widget and self._by_keyboard and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            self._tip.start()
            if not any(map(widget.inherits, _SHOW_IT_THEMSELVES)):
                self._ring = _Ring(widget)

    def _explain(self) -> None:
        """What the pointer would be told, the keyboard is told too."""
        widget = QApplication.focusWidget()
        if widget and widget.toolTip() and not widget.visibleRegion().isEmpty():
            show_tip(widget)


class _Ring(QFocusFrame):
    """The accent around the paper's colour, so that one of them stands out on any fill.

    It lies within its control, where nothing can clip it. Screen readers pass a focus frame by.
    """

    def __init__(self, control: QWidget) -> None:
        super().__init__(control)
        self._radius = _RADII.get(control.property("look"), 6)
        # A chosen card already has an edge as thick as the usual ring.
        self._width = 4 if control.property("look") in ("option", "effect") else 2
        styled(self, "emblem").setGeometry(control.rect())
        control.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, control = QRectF(self.rect()), self.parentWidget()
        if isinstance(control, QTabBar):
            whole = QRectF(control.tabRect(control.currentIndex())).adjusted(3, 3, -5, -2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for width, inset, ink in (
                (2, self._width + 1, QApplication.palette().base()),
                (self._width, self._width / 2, self.palette().windowText()),
            ):
                painter.setPen(QPen(ink, width))
                area = whole.adjusted(inset, inset, -inset, -inset)
                painter.drawRoundedRect(area, self._radius - inset, self._radius - inset)
