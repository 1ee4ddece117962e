"""Formulas as trees, and what is made from one: a number, an explanation, a caption, a script."""
