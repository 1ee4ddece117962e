"""The ways to begin: as a whole screen for a newcomer, and as a sidebar beside the library."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPainterPath, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from herofolio_assets import ICON
from herofolio_desktop.games.game import Game
from herofolio_desktop.start_screen.beginnings import Beginnings
from herofolio_forms.kit.basics import (
    Pressable,
    button,
    escape_ampersands,
    icon,
    label,
    set_tip,
    styled,
    tool,
)
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import Grid, column, fill, flow, row, scrolling
from herofolio_forms.kit.menus import pop_menu
from herofolio_forms.kit.pictures import Picture, paint_cover, paint_emblem
from herofolio_forms.look.lengths import GAP, em, sized
from herofolio_forms.look.theme import Accented, Theme

_PROMISE = "Choose a game and make a character, with every number worked out. Then print it."
# Of the games that come from files. The rest are under “More games”.
_MOST_ROWS = 4


class Welcome(QFrame):
    """A cover for each game, for a player who has nothing yet."""

    def __init__(self, ways: Beginnings) -> None:
        super().__init__()
        self._covers = [_Cover(game) for game in ways.services.games.built_in]
        words = column(None, label("Herofolio", "hero"), label(_PROMISE, "muted"), None, gap=0)
        cards = (_game_card(ways, cover) for cover in self._covers)
        content = column(
            None,
            row(Picture(ICON, 4.2), (words, 1), gap=2 * GAP),
            Grid(*cards, least=15.5),
            _more_games(ways),
            Grid(
                column(_heading("For players", 0), flow(*_for_players(ways)), gap=2),
                column(_heading("For the GM", 0), flow(*_for_the_gm(ways)), gap=2),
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
            sized(cover, height=13 if self.height() > em(42) else 4.5)


class GamesSidebar(QFrame):
    """A row for each game, and the other ways to begin, beside the library."""

    def __init__(self, ways: Beginnings) -> None:
        super().__init__()
        games = [*ways.services.games.built_in, *_own_games(ways)[:_MOST_ROWS]]
        with_example = [game for game in games if game.example.exists()]
        example = _by_game("See an example", "eye", with_example, ways.open_example)
        starts = column(
            row(Picture(ICON, 2.6), (label("Herofolio", "title"), 1), margins=(4, 4, 0, GAP)),
            _heading("New character", 0),
            *(_game_row(ways, game) for game in games),
            column(_all_games(ways), example, *_for_players(ways), gap=0, margins=(0, GAP, 0, 0)),
            _heading("For the GM", GAP),
            column(*_for_the_gm(ways), gap=0),
            None,
            gap=4,
            margins=(12, 12, GAP, 12),
        )
        region(self, "Ways to begin")
        fill(QVBoxLayout(styled(self, "sidebar")), scrolling(starts), margins=(0, 0, 1, 0))


class _InItsColour(Accented):
    """Takes its content only once it has its colour, or Qt would style all of that twice."""

    def __init__(self, ways: Beginnings, game: Game, content: QWidget) -> None:
        super().__init__(ways.services.theme, game.accent)
        self._content = content

    def style_for(self, theme: Theme, accent: str) -> str:
        return theme.basic_accent_style(accent)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self.layout():
            fill(QVBoxLayout(self), self._content)
            self._content.show()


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
            emblem = QRectF(area.center().x() - em(3.3), em(1.7), em(6.6), em(6.6))
            title, align = area.adjusted(0, em(8.6), 0, 0), Qt.AlignmentFlag.AlignCenter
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


def _own_games(ways: Beginnings) -> list[Game]:
    """List the games that the player has added, the latest changed first."""
    games, files = ways.services.games, ways.services.game_files
    found = []
    for game in games.values():
        file = files.of(game.id)
        if not games.is_built_in(game.id) and not (file and file.shipped):
            found.append((file.stamp if file else (0, 0), game))
    return [game for _, game in sorted(found, key=lambda pair: pair[0], reverse=True)]


def _more_games(ways: Beginnings) -> QWidget:
    """Make a line of the games that come from files: the player's own, and then ours."""
    games, own = ways.services.games, _own_games(ways)
    ours = [game for game in games.values() if game not in (*games.built_in, *own)]
    rows = [_game_row(ways, game) for game in [*own, *ours][:_MOST_ROWS]]
    return Grid(*rows, row(_all_games(ways), None), least=15.5)


def _all_games(ways: Beginnings) -> QWidget:
    return button("More games…", partial(ways.do, "games"), "books", "quiet")


def _game_card(ways: Beginnings, cover: _Cover) -> QWidget:
    game = cover.game
    create = button("New character", partial(ways.new, game), "plus", "primary")
    create.setAccessibleName(f"New {game.title} character")
    create.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    surprise = button("Surprise me", partial(ways.surprise, game), look="quiet")
    look = button("Example", partial(ways.open_example, game), look="quiet")
    look.setAccessibleName(f"See an example for {game.title}")
    others = row(_as_surprise(surprise, game), None, look, gap=0)
    look.setHidden(not game.example.exists())
    body = column(
        label(game.pitch, "muted"),
        None,
        column(create, others, gap=6),
        gap=14,
        margins=(14, 14, 14, GAP),
    )
    return _InItsColour(ways, game, column(cover, (body, 1), gap=0, look="card"))


def _game_row(ways: Beginnings, game: Game) -> QWidget:
    create = Pressable(f"New {game.title} character", partial(ways.new, game), "option")
    parts = (Picture(game.emblem, 2.2), (label(game.title, "heading"), 1))
    fill(create.content, *parts, icon("plus", "mark"), margins=(GAP, 10))
    set_tip(create, game.pitch)
    surprise = _as_surprise(tool("dice-five", "", partial(ways.surprise, game)), game)
    return _InItsColour(ways, game, row((create, 1), surprise, gap=2))


def _as_surprise(widget: QPushButton, game: Game) -> QPushButton:
    widget.setAccessibleName(f"Surprise me: {game.title}")
    set_tip(widget, f"Surprise me: a whole {game.title} character, made up on the spot")
    return widget


def _heading(words: str, above: int) -> QWidget:
    return column(label(words, "caption"), margins=(GAP + 1, above, 0, 0))


def _for_players(ways: Beginnings) -> list[QWidget]:
    return [
        button("Open a file…", ways.choose_files, "folder-open", "quiet"),
        button("Print a blank sheet…", ways.print_blank, "printer", "quiet"),
        button("Manual", partial(ways.do, "help"), "book-open", "quiet"),
    ]


def _for_the_gm(ways: Beginnings) -> list[QWidget]:
    games = list(ways.services.games.values())
    buttons = [
        _by_game("New party", "users-three", games, ways.new_party),
        _by_game("New encounter", "sword", games, ways.new_encounter),
        button("New game…", partial(ways.do, "new_game"), "wrench", "quiet"),
    ]
    for game in games:
        if game.opponent and not game.extends:
            start = partial(ways.new_opponent, game)
            buttons.append(button(f"New {game.opponent.label}", start, "paw-print", "quiet"))
    return buttons


def _by_game(
    caption: str, icon: str, games: Sequence[Game], start: Callable[[Game], object]
) -> QWidget:
    """Make a button that asks for one of `games`, and then calls `start` with it."""

    def ask() -> None:
        choices: dict[str, Callable[[], object]] = {}
        for game in games:
            title = f"{game.title} ({game.id})" if game.title in choices else game.title
            choices[escape_ampersands(title)] = partial(start, game)
        pop_menu(widget, choices)

    widget = button(caption, ask, icon, "quiet")
    return widget
