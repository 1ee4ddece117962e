"""The games that come with Herofolio, one to a module."""

from herofolio_desktop.games.built_in import adventurers, arium, arkanthia, arrgs, ars_memoria
from herofolio_desktop.games.registry import GameRegistry


def built_in_games() -> GameRegistry:
    """Make a new registry of the built-in games, in the order in which they are offered."""
    return GameRegistry(
        [arium.GAME, adventurers.GAME, arkanthia.GAME, ars_memoria.GAME, arrgs.GAME]
    )
