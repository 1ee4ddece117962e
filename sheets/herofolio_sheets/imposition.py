"""Which pages go on which side of the paper."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

# A folded sheet of paper holds this many pages.
FOLDED = 4


def in_pairs(pages: Sequence[T]) -> list[Sequence[T]]:
    return [pages[index : index + 2] for index in range(0, len(pages), 2)]


def in_folding_order(pages: Sequence[T]) -> list[Sequence[T]]:
    """The front and then the back of each sheet, from the outermost in."""
    return [
        (pages[index], pages[-1 - index]) if index % 2 else (pages[-1 - index], pages[index])
        for index in range(len(pages) // 2)
    ]
