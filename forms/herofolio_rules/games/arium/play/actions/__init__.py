"""What anyone can do to anyone in Arium: a character, Fodder, or a few typed numbers."""
