"""The games that come with Herofolio, one to a module."""

from herofolio_desktop.games.built_in import adventurers, arium, arkanthia, arrgs, ars_memoria
from herofolio_desktop.games.game import Game
from herofolio_desktop.games.registry import GameRegistry

# In the order in which they are offered.
_BUILT_IN: tuple[Game, ...] = (
    arium.GAME,
    adventurers.GAME,
    arkanthia.GAME,
    ars_memoria.GAME,
    arrgs.GAME,
)


def built_in_games() -> GameRegistry:
    """Make a new registry that holds the built-in games."""
    return GameRegistry(_BUILT_IN)


def is_built_in(game: Game) -> bool:
    return game in _BUILT_IN
