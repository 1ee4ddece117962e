"""The built-in games' rules. Each has its creation, its play and its ideas apart."""
