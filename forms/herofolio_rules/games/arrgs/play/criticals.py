"""Reading the crit range and the crit damage that a player has written for an attack."""

import re

from herofolio_rules.documents.model import folded
from herofolio_rules.games.arrgs.book import DIE

_CRIT_RANGE = re.compile(r"(?P<first>[0-9]{1,2})(?:(?P<and_up>\+)|-(?P<last>[0-9]{1,2}))?")
_MULTIPLIER = re.compile(r"[×x*](?P<after_sign>[1-9][0-9]?)|(?P<before_sign>[1-9][0-9]?)[×x]")


def crit_faces(written: str) -> range:
    """Read a crit range such as “20”, “19–20” or “18+”. Anything else has no faces."""
    found = _CRIT_RANGE.fullmatch(_without_spaces(written))
    if not found:
        return range(0)
    first = int(found["first"])
    last = DIE if found["and_up"] else int(found["last"] or first)
    return range(max(first, 1), min(last, DIE) + 1)


def crit_multiplier(written: str) -> int | None:
    """Read crit damage such as “×2”, “x2” or “2x”. Anything else gives None."""
    found = _MULTIPLIER.fullmatch(_without_spaces(written))
    return int(found["after_sign"] or found["before_sign"]) if found else None


def _without_spaces(written: str) -> str:
    return folded(written).replace(" ", "")
