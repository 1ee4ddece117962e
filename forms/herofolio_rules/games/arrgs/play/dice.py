"""Reading the damage and the crit range that a player has written for an attack."""

import re

from herofolio_rules.documents.model import folded
from herofolio_rules.games.arrgs.book import DIE
from herofolio_rules.play.damage import read_damage

damage = read_damage


def crit_faces(written: str) -> range:
    """From "20", "19–20" or "18+". Anything else has no faces."""
    found = re.fullmatch(r"([0-9]{1,2})(?:(\+)|-([0-9]{1,2}))?", _tight(written))
    if not found:
        return range(0)
    last = DIE if found[2] else int(found[3] or found[1])
    return range(max(int(found[1]), 1), min(last, DIE) + 1)


def crit_times(written: str) -> int | None:
    """From "×2", "x2" or "2x"."""
    found = re.fullmatch(r"[×x*]([1-9][0-9]?)|([1-9][0-9]?)[×x]", _tight(written))
    return int(found[1] or found[2]) if found else None


def _tight(written: str) -> str:
    return folded(written).replace(" ", "")
