"""The odds of the bare d20. A check's formula isn't published, so its success has none here."""

from fractions import Fraction

from herofolio_rules.games.arrgs.book import DIE
from herofolio_rules.games.arrgs.play.criticals import crit_faces
from herofolio_rules.play.roll_odds import success_chance
from herofolio_rules.play.rolls import Roll


def at_least(face: int) -> Fraction:
    """Return the chance that a d20 shows `face` or more."""
    return success_chance(Roll(dice=(DIE,), target=face)) or Fraction(0)


def in_crit_range(written: str) -> Fraction:
    """Return the chance that a d20 falls in a crit range, as the player has written it."""
    return Fraction(len(crit_faces(written)), DIE)
