"""A table that is edited in place, and pasted into from a spreadsheet."""
