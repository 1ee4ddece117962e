"""One registry of the built-in games, for every test that only reads it."""

from herofolio_desktop.games.built_in import built_in_games

GAMES = built_in_games()
RULES = GAMES.rules
rules_of = GAMES.rules_of
evaluate = GAMES.evaluate
