"""Exact chances. A test succeeds on its value or less."""

from fractions import Fraction

from herofolio_rules.games.arkanthia.book import ATTRIBUTES


def die_for(key: str) -> int:
    """The sides of the die that tests the value `key`."""
    return 10 if key in ATTRIBUTES else 20


def needed(value: int, harder: int = 0) -> int:
    return value - harder


def chance(key: str, value: int, harder: int = 0) -> Fraction:
    sides = die_for(key)
    return Fraction(max(0, min(needed(value, harder), sides)), sides)


def by_hardness(key: str, value: int, harder: int = 0) -> dict[int, Fraction]:
    """For a few amounts by which the GM might lower the value, `harder` among them."""
    usual = range(0, die_for(key) // 2 + 1, die_for(key) // 10)
    nearest = min(usual[1:], key=lambda step: abs(step - harder))
    steps = usual if harder in usual else sorted({*usual, harder} - {nearest})
    return {step: chance(key, value, step) for step in steps}
