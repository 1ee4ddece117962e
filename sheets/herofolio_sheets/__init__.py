"""Printable sheets: a kit of boxes, text and pages, and a sheet for each game. No Qt."""
