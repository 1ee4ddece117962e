"""Paper sizes. Kept free of ReportLab, so that the window and the command line can name them."""

from enum import StrEnum


class Paper(StrEnum):
    LETTER = "letter"
    HALF_LETTER = "half-letter"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def size(self) -> tuple[float, float]:
        """Width and height in points."""
        return _SIZES[self]


_SIZES = {Paper.LETTER: (612.0, 792.0), Paper.HALF_LETTER: (396.0, 612.0)}
