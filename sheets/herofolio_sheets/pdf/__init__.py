"""Sheets as a PDF."""
