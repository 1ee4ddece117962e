"""The ways to begin: as a whole screen for a newcomer, and as a sidebar beside the library."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from herofolio_assets import ICON
from herofolio_desktop.games import GAMES, Game
from herofolio_forms.kit.basics import Pressable, button, icon, label, set_tip, styled, tool
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import Grid, column, fill, flow, row, scrolling
from herofolio_forms.kit.menus import pop_menu
from herofolio_forms.kit.pictures import Picture, paint_cover, paint_emblem
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_forms.look.theme import Accented

if TYPE_CHECKING:
    from herofolio_desktop.shell.window import Window

_PROMISE = "Choose a game and make a character, with every number worked out. Then print it."


class Welcome(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._covers = [_Cover(game) for game in GAMES.values()]
        words = column(None, label("Herofolio", "hero"), label(_PROMISE, "muted"), None, gap=0)
        cards = (_game_card(window, cover) for cover in self._covers)
        content = column(
            None,
            row(Picture(ICON, 4.2), (words, 1), gap=2 * GAP),
            Grid(*cards, least=15.5),
            Grid(
                column(_heading("For players", 0), flow(*_for_players(window)), gap=2),
                column(_heading("For the GM", 0), flow(*_for_the_gm(window)), gap=2),
                least=30,
            ),
            None,
            gap=3 * GAP,
            margins=(3 * GAP, 2 * GAP),
        )
        sized(content, most_width=92)
        area = scrolling(content)
        area.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        fill(QVBoxLayout(region(self, "Ways to begin")), area)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for cover in self._covers:
            sized(cover, height=15 if self.height() > em(40) else 4.5)


class Starts(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        example = _by_game("See an example", "eye", window.open_example)
        starts = column(
            row(Picture(ICON, 2.6), (label("Herofolio", "title"), 1), margins=(4, 4, 0, GAP)),
            _heading("New character", 0),
            *(_game_row(window, game) for game in GAMES.values()),
            column(example, *_for_players(window), gap=0, margins=(0, GAP, 0, 0)),
            _heading("For the GM", GAP),
            column(*_for_the_gm(window), gap=0),
            None,
            gap=4,
            margins=(12, 12, GAP, 12),
        )
        region(self, "Ways to begin")
        fill(QVBoxLayout(styled(self, "sidebar")), scrolling(starts), margins=(0, 0, 1, 0))


class _Cover(QWidget):
    """A game's colour, emblem and title, like the front of a book."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.setAccessibleName(game.title)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, rounded, box = QRectF(self.rect()), QPainterPath(), QPainterPath()
        rounded.addRoundedRect(area.adjusted(0, 0, 0, 20), 11, 11)
        box.addRect(area)
        if area.height() > em(8):
            emblem = QRectF(area.center().x() - em(3.6), em(2.2), em(7.2), em(7.2))
            title, align = area.adjusted(0, em(10), 0, 0), Qt.AlignmentFlag.AlignCenter
        else:
            emblem = QRectF(em(1), 0, em(2.8), area.height())
            title, align = area.adjusted(em(4.6), 0, 0, 0), Qt.AlignmentFlag.AlignVCenter
        font = QFont(self.font())
        font.setPixelSize(em(1.5))
        font.setWeight(QFont.Weight.DemiBold)
        with QPainter(self) as painter:
            paint_cover(painter, rounded.intersected(box), self.game)
            paint_emblem(painter, emblem, self.game.emblem, "#ffffff")
            painter.setFont(font)
            painter.setPen(Qt.GlobalColor.white)
            painter.drawText(title, align | Qt.TextFlag.TextWordWrap, self.game.title)


def _game_card(window: Window, cover: _Cover) -> QWidget:
    game = cover.game
    create = button("New character", partial(window.new, game), "plus", "primary")
    create.setAccessibleName(f"New {game.title} character")
    create.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    surprise = button("Surprise me", partial(window.surprise, game), look="quiet")
    look = button("Example", partial(window.open_example, game), look="quiet")
    look.setAccessibleName(f"See an example for {game.title}")
    others = row(_as_surprise(surprise, game), None, look, gap=0)
    body = column(
        label(game.pitch, "muted"),
        None,
        column(create, others, gap=6),
        gap=14,
        margins=(14, 14, 14, GAP),
    )
    return _in_its_colour(window, game, column(cover, (body, 1), gap=0, look="card"))


def _game_row(window: Window, game: Game) -> QWidget:
    create = Pressable(f"New {game.title} character", partial(window.new, game), "option")
    parts = (Picture(game.emblem, 2.2), (label(game.title, "heading"), 1))
    fill(create.content, *parts, icon("plus", "mark"), margins=(GAP, 10))
    set_tip(create, game.pitch)
    surprise = _as_surprise(tool("dice-five", "", partial(window.surprise, game)), game)
    return _in_its_colour(window, game, row((create, 1), surprise, gap=2))


def _as_surprise(widget: QPushButton, game: Game) -> QPushButton:
    widget.setAccessibleName(f"Surprise me: {game.title}")
    set_tip(widget, f"Surprise me: a whole {game.title} character, made up on the spot")
    return widget


def _heading(words: str, above: int) -> QWidget:
    return column(label(words, "caption"), margins=(GAP + 1, above, 0, 0))


def _for_players(window: Window) -> list[QWidget]:
    return [
        button("Open a file…", window.choose_files, "folder-open", "quiet"),
        button("Print a blank sheet…", window.print_blank, "printer", "quiet"),
        button("Manual", lambda: window.do("help"), "book-open", "quiet"),
    ]


def _for_the_gm(window: Window) -> list[QWidget]:
    return [
        _by_game("New party", "users-three", window.new_party),
        _by_game("New encounter", "sword", window.new_encounter),
        *(
            button(f"New {game.opponent}", partial(window.new_opponent, game), "paw-print", "quiet")
            for game in GAMES.values()
            if game.opponent
        ),
    ]


def _by_game(text: str, mark: str, start: Callable[[Game], object]) -> QWidget:
    """A button that asks which game."""

    def ask() -> None:
        pop_menu(widget, {game.title: partial(start, game) for game in GAMES.values()})

    widget = button(text, ask, mark, "quiet")
    return widget


def _in_its_colour(window: Window, game: Game, widget: QWidget) -> QWidget:
    holder = Accented(window.services.theme, game.accent)
    fill(QVBoxLayout(holder), widget)
    return holder
