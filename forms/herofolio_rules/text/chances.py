"""A chance in words, the same on screen, on paper and on the command line."""

from fractions import Fraction

from herofolio_rules.text.wording import signed

Chance = Fraction | float


def percent(chance: Chance) -> str:
    """Whole percents, where 0% and 100% are kept for what is certain: 54%, <1%, >99%."""
    whole = _whole(chance)
    if whole <= 0 < chance:
        return "<1%"
    return ">99%" if whole >= 100 and chance < 1 else f"{whole}%"


def shift(before: Chance, after: Chance) -> str:
    """A chance before and after something changes it: 54% → 65%, or "54% either way"."""
    if percent(before) == percent(after):
        return f"{percent(before)} either way"
    return f"{percent(before)} → {percent(after)}"


def gain(before: Chance, after: Chance) -> str:
    """The points between two percents as they are shown: +11%, −8%."""
    points = _whole(after) - _whole(before)
    if points:
        return f"{signed(points)}%"
    return "±0%" if after == before else "under 1%"


def _whole(chance: Chance) -> int:
    """The nearest whole percent, with halves rounded up."""
    numerator, denominator = chance.as_integer_ratio()
    return (200 * numerator + denominator) // (2 * denominator)
