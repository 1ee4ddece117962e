"""Ars Memoria at the table."""
