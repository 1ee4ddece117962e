"""Arkanthia at the table."""
