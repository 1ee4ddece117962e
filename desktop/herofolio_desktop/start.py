"""The start screen. It paints from the library's index, before any game's rules are loaded."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QMenu, QStackedLayout, QVBoxLayout, QWidget

from herofolio_assets import ICON
from herofolio_desktop.games import GAMES, Game
from herofolio_desktop.library.index import Card
from herofolio_forms.kit.basics import Pressable, button, icon, label, set_tip
from herofolio_forms.kit.layout import Grid, column, fill, flow, row, scrolling
from herofolio_forms.kit.pictures import Picture
from herofolio_forms.theme import GAP, Accented, em

if TYPE_CHECKING:
    from herofolio_desktop.library_view import LibraryView
    from herofolio_desktop.window import Window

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
        self._choose_face()

    def showEvent(self, event: QShowEvent) -> None:
        self._look.start()
        QTimer.singleShot(30, self, self._catalogue.refresh)

    def hideEvent(self, event: QHideEvent) -> None:
        self._look.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _choose_face(self) -> None:
        if self._catalogue.index.cards and not self.library:
            self._stack.setCurrentIndex(self._stack.addWidget(self._library()))
            self._fit()
        elif not self._stack.count():
            self._stack.addWidget(self._welcome())

    def _fit(self) -> None:
        if self.library:
            self._side.setFixedWidth(em(21 if self.width() > em(60) else 16))

    def _welcome(self) -> QWidget:
        words = column(
            label("Herofolio", "hero"),
            label("Make a character, with every number worked out. Then print it.", "muted"),
            gap=0,
        )
        content = column(
            None,
            row(Picture(ICON, em(4.5)), (words, 1), gap=2 * GAP),
            Grid(*map(self._game_card, GAMES.values()), least=15),
            flow(*self._other_starts("")),
            None,
            gap=3 * GAP,
            margins=3 * GAP,
        )
        content.setMaximumWidth(em(88))
        area = scrolling(content)
        area.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        return area

    def _library(self) -> QWidget:
        from herofolio_desktop.library_view import LibraryView

        self.library = LibraryView(self._window.services)
        self.library.cards.chosen.connect(self._choose)
        self.library.cards.menu_wanted.connect(self._show_menu)
        example = button("See an example", lambda: self._ask_game(example, False), "eye", "quiet")
        starts = column(
            row(Picture(ICON, em(2.6)), (label("Herofolio", "title"), 1), margins=(4, 4, 0, GAP)),
            column(label("New character", "caption"), margins=(GAP, 0)),
            *map(self._game_row, GAMES.values()),
            column(example, *self._other_starts("quiet"), gap=0, margins=(4, GAP, 0, 0)),
            None,
            gap=4,
            margins=12,
        )
        self._side = column(scrolling(starts), margins=(0, 0, 1, 0), look="sidebar")
        return row(self._side, (self.library, 1), gap=0)

    def _other_starts(self, look: str) -> list[QWidget]:
        party = button("New party", lambda: self._ask_game(party, True), "users-three", look)
        return [
            button("Open a file…", self._window.choose_files, "folder-open", look),
            button("Print a blank sheet…", self._window.print_blank, "printer", look),
            party,
        ]

    def _ask_game(self, under: QWidget, party: bool) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for game in GAMES.values():
            start = self._window.new_party if party else self._window.open_example
            menu.addAction(game.title, partial(start, game))
        menu.popup(under.mapToGlobal(under.rect().bottomLeft()))

    def _game_card(self, game: Game) -> QWidget:
        create = button("New", partial(self._window.new, game), "plus", "primary")
        create.setAccessibleName(f"New {game.title} character")
        look = button("Example", partial(self._window.open_example, game), look="quiet")
        look.setAccessibleName(f"See an example for {game.title}")
        words = (label(game.title, "title"), label(game.pitch, "muted"))
        parts = (Picture(game.emblem, em(4)), *words, None, row(create, look, None))
        return self._in_its_colour(game, column(*parts, gap=12, margins=20, look="card"))

    def _game_row(self, game: Game) -> QWidget:
        create = Pressable(f"New {game.title} character", partial(self._window.new, game), "option")
        title = label(game.title, "heading")
        fill(
            create.content,
            Picture(game.emblem, em(2.4)),
            (title, 1),
            icon("plus", "mark"),
            gap=10,
            margins=10,
        )
        set_tip(create, game.pitch)
        return self._in_its_colour(game, create)

    def _in_its_colour(self, game: Game, widget: QWidget) -> QWidget:
        holder = Accented(self._window.services.theme, game.accent)
        fill(QVBoxLayout(holder), widget)
        return holder

    def _choose(self, card: Card) -> None:
        self._window.library_actions.choose(card)

    def _show_menu(self, card: Card, spot: QPoint) -> None:
        self._window.library_actions.show_menu(card, spot)
