"""Making up a character for Arkanthia."""
