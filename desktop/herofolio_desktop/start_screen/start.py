"""The start screen. It paints from the library's index, before any game's rules are loaded."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QStackedLayout, QWidget

from herofolio_desktop.library.cards import LibraryCard
from herofolio_desktop.start_screen.beginnings import Beginnings
from herofolio_desktop.start_screen.welcome import GamesSidebar, Welcome
from herofolio_forms.kit.layout import discard, row
from herofolio_forms.look.lengths import em

if TYPE_CHECKING:
    from herofolio_desktop.start_screen.library_actions import LibraryActions
    from herofolio_desktop.start_screen.library_view import LibraryView

# The cards of the last session are painted before the folder is looked at.
_FIRST_LOOK_MS = 30
_LOOK_AGAIN_MS = 3000


class StartScreen(QFrame):
    """A welcome while the player has nothing, and from then on their library."""

    def __init__(self, ways: Beginnings) -> None:
        super().__init__()
        self._ways, self._catalogue = ways, ways.services.catalogue
        self._stack = QStackedLayout(self)
        self.library: LibraryView | None = None
        # A synced folder changes by itself.
        self._look = QTimer(self, interval=_LOOK_AGAIN_MS)
        self._look.timeout.connect(self._catalogue.refresh)
        self._catalogue.changed.connect(self._show_right_page)
        ways.services.games_changed.connect(self._make_again)

    @cached_property
    def library_actions(self) -> LibraryActions:
        """What can be done to a card. It needs the models, so it is loaded at its first use."""
        from herofolio_desktop.start_screen.library_actions import LibraryActions

        return LibraryActions(self._ways)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_right_page()
        self._look.start()
        QTimer.singleShot(_FIRST_LOOK_MS, self, self._catalogue.refresh)

    def hideEvent(self, event: QHideEvent) -> None:
        self._look.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _show_right_page(self) -> None:
        if not self.isVisible():
            return
        if self._catalogue.index.cards and not self.library:
            self._turn_to(self._make_library())
            self._fit()
        elif not self._stack.count():
            self._turn_to(Welcome(self._ways))

    def _turn_to(self, page: QWidget) -> None:
        page.resize(self.size())  # Or it would first be laid out at Qt's usual size.
        self._stack.setCurrentIndex(self._stack.addWidget(page))

    def _make_again(self) -> None:
        while page := self._stack.currentWidget():
            self._stack.removeWidget(page)
            discard(page)
        self.library = None
        self._show_right_page()

    def _fit(self) -> None:
        if self.library:
            self._side.setFixedWidth(em(21 if self.width() > em(60) else 17.5))

    def _make_library(self) -> QWidget:
        from herofolio_desktop.start_screen.library_view import LibraryView

        self.library = LibraryView(self._ways.services)
        self.library.cards.chosen.connect(self._choose)
        self.library.cards.menu_wanted.connect(self._show_menu)
        self._side = GamesSidebar(self._ways)
        return row(self._side, (self.library, 1), gap=0)

    def _choose(self, card: LibraryCard) -> None:
        self.library_actions.choose(card)

    def _show_menu(self, card: LibraryCard, spot: QPoint) -> None:
        self.library_actions.show_menu(card, spot)
