"""Making up a character for Arium."""
