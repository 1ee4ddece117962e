"""Making and advancing a character in Ars Memoria."""
