"""A test as a roll, and its exact chances. It succeeds on its value or less."""

from fractions import Fraction
from functools import lru_cache

from herofolio_rules.games.arkanthia.book import ATTRIBUTES
from herofolio_rules.play.roll_odds import success_chance
from herofolio_rules.play.rolls import Roll


def die_for(key: str) -> int:
    """Return the sides of the die that tests the value `key`."""
    return 10 if key in ATTRIBUTES else 20


def needed(value: int, harder: int = 0) -> int:
    """Return the highest face that succeeds, once the GM has lowered `value` by `harder`."""
    return value - harder


@lru_cache(maxsize=512)
def ordinary_roll(key: str, value: int, harder: int = 0) -> Roll:
    """Return the roll that tests the value `key`."""
    return Roll(dice=(die_for(key),), target=needed(value, harder), under=True)


def chance(key: str, value: int, harder: int = 0) -> Fraction:
    """Return the chance that a test of `key` succeeds."""
    return success_chance(ordinary_roll(key, value, harder)) or Fraction(0)


def by_hardness(key: str, value: int, harder: int = 0) -> dict[int, Fraction]:
    """Return the chance for six amounts by which the GM might lower the value.

    They run from 0 to half the die. If `harder` isn't one of them, it replaces the nearest but 0.
    """
    sides = die_for(key)
    amounts = list(range(0, sides // 2 + 1, sides // 10))
    if harder not in amounts:
        amounts.remove(min(amounts[1:], key=lambda amount: abs(amount - harder)))
        amounts.append(harder)
    return {amount: chance(key, value, amount) for amount in sorted(amounts)}
