"""The start screen. It paints from the library's index, before any game's rules are loaded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QStackedLayout, QWidget

from herofolio_desktop.library.index import Card
from herofolio_desktop.start_screen.welcome import Starts, Welcome
from herofolio_forms.kit.layout import row
from herofolio_forms.look.lengths import em

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window
    from herofolio_desktop.start_screen.library_view import LibraryView

_LOOK_AGAIN_MS = 3000


class StartScreen(QFrame):
    """A welcome while the player has nothing, and from then on their library."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._catalogue = window, window.services.catalogue
        self._stack = QStackedLayout(self)
        self.library: LibraryView | None = None
        # A synced folder changes by itself.
        self._look = QTimer(self, interval=_LOOK_AGAIN_MS)
        self._look.timeout.connect(self._catalogue.refresh)
        self._catalogue.changed.connect(self._choose_face)

    def showEvent(self, event: QShowEvent) -> None:
        self._choose_face()
        self._look.start()
        QTimer.singleShot(30, self, self._catalogue.refresh)

    def hideEvent(self, event: QHideEvent) -> None:
        self._look.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _choose_face(self) -> None:
        if not self.isVisible():
            return
        if self._catalogue.index.cards and not self.library:
            self._stack.setCurrentIndex(self._stack.addWidget(self._library()))
            self._fit()
        elif not self._stack.count():
            self._stack.addWidget(Welcome(self._window))

    def _fit(self) -> None:
        if self.library:
            self._side.setFixedWidth(em(21 if self.width() > em(60) else 17.5))

    def _library(self) -> QWidget:
        from herofolio_desktop.start_screen.library_view import LibraryView

        self.library = LibraryView(self._window.services)
        self.library.cards.chosen.connect(self._choose)
        self.library.cards.menu_wanted.connect(self._show_menu)
        self._side = Starts(self._window)
        return row(self._side, (self.library, 1), gap=0)

    def _choose(self, card: Card) -> None:
        self._window.library_actions.choose(card)

    def _show_menu(self, card: Card, spot: QPoint) -> None:
        self._window.library_actions.show_menu(card, spot)
