"""Working a formula backward: which stored number gives a value the number that is wanted?"""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache

from herofolio_rules.formulas.calculator import Calculator
from herofolio_rules.formulas.tree import Stored


def stored_number_for(
    calculator: Calculator, key: str, wanted: int, path: str, limit: int
) -> int | None:
    """A number to store at `path`, within ±`limit`, that makes the value `key` come to `wanted`.

    The search goes outward from the number that is stored now. None if it finds no such number.
    """

    @cache
    def excess(stored: int) -> int:
        return calculator.supposing(path, stored).number(key) - wanted

    start = int(Stored(path).amount(calculator))
    # Most totals are the stored number plus something that doesn't depend on it.
    if abs(usual := start - excess(start)) <= limit and excess(usual) == 0:
        return usual
    reach = 1
    while reach <= 4 * limit:
        for end in (min(start + reach, limit), max(start - reach, -limit)):
            found = _between(excess, start, end)
            if found is not None:
                return found
        reach *= 2
    return None


def _between(excess: Callable[[int], int], start: int, end: int) -> int | None:
    """The number nearest to `start` at which `excess` is 0, if that is so before `end`."""
    numbers = range(start, end + 1) if end >= start else range(start, end - 1, -1)
    place = bisect_left(numbers, True, key=lambda number: excess(number) * excess(start) <= 0)
    if place < len(numbers) and excess(numbers[place]) == 0:
        return numbers[place]
    return None
