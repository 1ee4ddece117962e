"""A chance in words, the same on screen, on paper and on the command line."""

import math
from fractions import Fraction

Chance = Fraction | float


def percent(chance: Chance) -> str:
    """Whole percents, where 0% and 100% are kept for what is certain: 54%, <1%, >99%."""
    whole = math.floor(Fraction(chance) * 100 + Fraction(1, 2))
    if whole <= 0 < chance:
        return "<1%"
    return ">99%" if whole >= 100 and chance < 1 else f"{whole}%"


def shift(before: Chance, after: Chance) -> str:
    """54% → 65%"""
    return f"{percent(before)} → {percent(after)}"
