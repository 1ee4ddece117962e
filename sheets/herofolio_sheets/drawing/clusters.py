"""Cutting text where Unicode says that one character ends."""

from unicode_segmentation_rs import graphemes


def clusters(text: str) -> list[str]:
    """What a reader takes for one character each: a letter with its accents, a flag, an emoji."""
    return graphemes(text, is_extended=True)
