"""What every game's sheet is composed from. See docs/sheets.md."""
