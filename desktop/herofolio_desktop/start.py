"""The start screen. It paints before any game's rules are loaded."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_assets import ICON
from herofolio_desktop.games import GAMES, Game
from herofolio_forms.kit.basics import Picture, button, label
from herofolio_forms.kit.layout import Grid, column, fill, flow, row, scrolling
from herofolio_forms.theme import GAP, Accented, Theme, em

OnGame = Callable[[Game], object]


class StartScreen(QFrame):
    def __init__(
        self,
        theme: Theme,
        new: OnGame,
        example: OnGame,
        open_file: Callable[[], object],
        blank: Callable[[], object],
    ) -> None:
        super().__init__()
        words = column(
            label("Herofolio", "hero"),
            label("Make a character, with every number worked out. Then print it.", "muted"),
            gap=0,
        )
        games = [_game_card(theme, game, new, example) for game in GAMES.values()]
        content = column(
            None,
            row(Picture(ICON, em(4.5)), (words, 1), gap=2 * GAP),
            Grid(*games, least=15),
            flow(
                button("Open a character…", open_file, "folder-open"),
                button("Print a blank sheet…", blank, "printer"),
            ),
            None,
            gap=3 * GAP,
            margins=3 * GAP,
        )
        content.setMaximumWidth(em(88))
        area = scrolling(content)
        area.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        fill(QVBoxLayout(self), area)


def _game_card(theme: Theme, game: Game, new: OnGame, example: OnGame) -> QWidget:
    create = button("New", partial(new, game), "plus", "primary")
    create.setAccessibleName(f"New {game.title} character")
    look = button("Example", partial(example, game), look="quiet")
    look.setAccessibleName(f"See an example for {game.title}")
    card = column(
        Picture(game.emblem, em(4)),
        label(game.title, "title"),
        label(game.pitch, "muted"),
        None,
        row(create, look, None),
        gap=12,
        margins=20,
        look="card",
    )
    holder = Accented(theme, game.accent)
    fill(QVBoxLayout(holder), card)
    return holder
