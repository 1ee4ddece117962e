"""Paper sizes. Kept free of ReportLab, so that the window and the command line can name them."""

from enum import StrEnum


class Paper(StrEnum):
    LETTER = "letter"
    HALF_LETTER = "half-letter"
    A4 = "a4"
    A5 = "a5"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def size(self) -> tuple[float, float]:
        """Width and height in points."""
        return _SIZES[self]

    @property
    def small(self) -> bool:
        return self in _WHOLES

    @property
    def whole(self) -> "Paper":
        """The larger size of its pair."""
        return _WHOLES.get(self, self)

    @property
    def half(self) -> "Paper":
        return next(half for half, whole in _WHOLES.items() if whole is self.whole)


_SIZES = {
    Paper.LETTER: (612.0, 792.0),
    Paper.HALF_LETTER: (396.0, 612.0),
    Paper.A4: (595.28, 841.89),
    Paper.A5: (419.53, 595.28),
}
_WHOLES = {Paper.HALF_LETTER: Paper.LETTER, Paper.A5: Paper.A4}
