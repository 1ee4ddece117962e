"""Turning a picture file into a portrait."""
