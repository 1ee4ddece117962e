"""Arium at the table."""
