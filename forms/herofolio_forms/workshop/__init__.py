"""The workshop, in which a GM makes a game or a hack with forms."""
