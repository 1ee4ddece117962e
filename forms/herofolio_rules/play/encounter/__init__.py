"""An encounter in any game: who is in it, in what order, and how they fare."""
