"""Rows of typed columns, and reading them from what was copied out of a spreadsheet."""
