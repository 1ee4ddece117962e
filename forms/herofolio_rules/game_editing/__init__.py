"""Editing a game file as text, so that its comments, its order and its spacing stay."""
