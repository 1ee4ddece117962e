"""What a printed sheet carries, and how what is typed on it gets back into the character."""
