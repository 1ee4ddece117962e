"""Adventurers! at the table."""
