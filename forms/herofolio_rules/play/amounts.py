"""Amounts that are lost, spent or earned at the table."""

from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import numeral


def require_at_least(least: int, amount: int, what: str = "The amount") -> int:
    """`amount`, or a refusal if it is under `least`."""
    if amount < least:
        raise HerofolioError(f"{what} must be {least} or more, and not {numeral(amount)}.")
    return amount


def remaining(most: int, spent: int) -> int:
    """What is left of a pool, which is never over its most nor under 0."""
    return max(most - max(spent, 0), 0)


# FORMER NAMES
no_less = require_at_least
