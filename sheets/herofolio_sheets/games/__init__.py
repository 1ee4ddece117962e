"""The built-in games' sheets."""
