"""Reading the damage and the crit range that a player has written for an attack."""

import re
from dataclasses import dataclass

from herofolio_rules.arrgs.book import DIE
from herofolio_rules.dice import MOST_DICE, MOST_SIDES
from herofolio_rules.model import folded


@dataclass(frozen=True, slots=True)
class Damage:
    count: int
    sides: int
    added: int = 0

    def total(self, faces: tuple[int, ...], times: int = 1) -> int:
        """Ruling: a critical multiplies all of it, and it is never below 0."""
        return max(sum(faces) + self.added, 0) * times


def damage(written: str) -> Damage | None:
    """From "d6" or "2d8 + 1". Anything else is for the table to read."""
    found = re.fullmatch(r"([0-9]{0,3})d([0-9]{1,4})([-+][0-9]{1,4})?", _tight(written))
    if not found:
        return None
    read = Damage(int(found[1] or 1), int(found[2]), int(found[3] or 0))
    return read if 0 < read.count <= MOST_DICE and 0 < read.sides <= MOST_SIDES else None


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
