"""Which pages go on which side of the paper."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

# A folded sheet of paper holds this many pages.
FOLDED = 4


def in_pairs(pages: Sequence[T]) -> list[Sequence[T]]:
    return [pages[index : index + 2] for index in range(0, len(pages), 2)]


def back_to_back(pages: Sequence[T]) -> list[Sequence[T | None]]:
    """Two to a page on both sides: once the paper is cut, pages 1 and 2 are one leaf.

    The number of pages is even. None is a half of the paper that stays empty.
    """
    sides: list[Sequence[T | None]] = []
    for index in range(0, len(pages), 4):
        four: list[T | None] = [*pages[index : index + 4], None, None]
        left_front, left_back, right_front, right_back = four[:4]
        # Turning the paper over swaps its left and right.
        sides += [(left_front, right_front), (right_back, left_back)]
    return sides


def in_folding_order(pages: Sequence[T]) -> list[Sequence[T]]:
    """The front and then the back of each sheet, from the outermost in."""
    return [
        (pages[index], pages[-1 - index]) if index % 2 else (pages[-1 - index], pages[index])
        for index in range(len(pages) // 2)
    ]
