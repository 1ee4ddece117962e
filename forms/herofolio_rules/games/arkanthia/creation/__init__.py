"""Making and advancing a character in Arkanthia."""
