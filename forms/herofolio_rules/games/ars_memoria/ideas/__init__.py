"""Making up a character for Ars Memoria."""
