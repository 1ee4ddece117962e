"""The odds of the bare d20. A check's formula isn't published, so its success has none here."""

from fractions import Fraction

from herofolio_rules.games.arrgs.book import DIE
from herofolio_rules.games.arrgs.play.criticals import crit_faces


def at_least(face: int) -> Fraction:
    """Return the chance that a d20 shows `face` or more."""
    return Fraction(min(max(DIE + 1 - face, 0), DIE), DIE)


def in_crit_range(written: str) -> Fraction:
    """Return the chance that a d20 falls in a crit range, as the player has written it."""
    return Fraction(len(crit_faces(written)), DIE)
