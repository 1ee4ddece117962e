"""The main window, and what all its screens share."""
