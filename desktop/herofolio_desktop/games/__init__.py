"""What a game is, the registry that holds games, and the games that come with Herofolio."""

from herofolio_desktop.games.built_in import built_in_games
from herofolio_desktop.games.game import Game

__all__ = ["GAMES", "RULES", "Game", "evaluate", "rules_of"]

# These go once their callers are handed a registry.
GAMES = built_in_games()
RULES = GAMES.rules
rules_of = GAMES.rules_of
evaluate = GAMES.evaluate
