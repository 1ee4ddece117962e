"""The built-in games' forms, for building and for play."""
