"""The GM's screen for an encounter, in any game: the turn order beside a panel for the chosen."""
