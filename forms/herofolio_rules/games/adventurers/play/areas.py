"""A Power with an area. Ruling: it is rolled and paid for once, and each target resists alone."""

from dataclasses import replace

from herofolio_rules.formulas.terms import plain
from herofolio_rules.games.adventurers.play.dice import Check, Throw
from herofolio_rules.play.actions import Setup
from herofolio_rules.play.choices import Amount, Answers

_BURSTS = Amount("bursts", "Bursts of 5", most=20, hint="Each is −2 to the roll.", minor=True)
# The caster's roll as it stood against the first target, with any Heroism that was spent on it.
_NATURAL = Amount("area_natural", "")
_BONUS = Amount("area_bonus", "", least=None)
# The choices whose usual answer depends on who the target is.
_EACH_TARGETS_OWN = ("protection", "their_weaponcraft", "vehicle:target", "unaware")


def bursts(setup: Setup) -> Amount:
    """The size of the area. Several targets need one."""
    return replace(_BURSTS, usual=1, least=1, minor=False) if setup.others else _BURSTS


def is_shared(setup: Setup) -> bool:
    """Whether this is a further target of a Power that has been rolled and paid for."""
    return setup.amount(_NATURAL) > 0


def for_the_others(setup: Setup, throw: Throw) -> Answers:
    answers = {key: it for key, it in setup.answers.items() if key not in _EACH_TARGETS_OWN}
    return {**answers, _NATURAL.key: throw.natural, _BONUS.key: throw.check.roll.bonus}


def shared_throw(setup: Setup, check: Check) -> Throw | None:
    """The roll that was made against the first target, without its Strain."""
    if not is_shared(setup):
        return None
    terms = (plain(setup.amount(_BONUS), "as before"),)
    return Throw(replace(check, terms=terms, strain_to=0), setup.amount(_NATURAL))
