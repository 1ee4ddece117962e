"""The Help menu: the manual, and About."""
