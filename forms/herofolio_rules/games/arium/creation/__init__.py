"""Making and advancing a character in Arium."""
