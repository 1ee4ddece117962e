"""The tab of an encounter, and who can join it."""
