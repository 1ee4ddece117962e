"""Every change that we make to Python's own ways, for speed. docs/speed.md has the gain of each."""
