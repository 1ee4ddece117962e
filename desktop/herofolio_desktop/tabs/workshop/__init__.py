"""The workshop's tab, and keeping the game in it safe."""
