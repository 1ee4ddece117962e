"""Sheets: described as nodes by each game, and written as a PDF or as text. No Qt."""
