"""Amounts that are lost, spent or earned at the table."""

from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.wording import numeral


def require_at_least(least: int, amount: int, what: str = "The amount") -> int:
    """Return `amount`, or refuse it if it is under `least`."""
    if amount < least:
        raise HerofolioError(f"{what} must be {least} or more, and not {numeral(amount)}.")
    return amount


def remaining(most: int, spent: int) -> int:
    """Return what is left of a pool, keeping it between 0 and its maximum."""
    return max(most - max(spent, 0), 0)
