"""Exact chances, from the natural rolls that each side can make."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from herofolio_rules.games.adventurers.play.dice import Check, Difficulty, Throw, ordinary_roll
from herofolio_rules.play.roll_odds import natural_chances, success_chance


class Risks(NamedTuple):
    """The chance of each thing that one's own dice may bring, besides success."""

    critical: Fraction
    fumble: Fraction


def chance_with_bonus(bonus: int) -> Fraction:
    """The chance that two dice and `bonus` succeed, with nothing else to change the roll."""
    return success_chance(ordinary_roll(bonus)) or Fraction(0)


def chances_with_bonus(bonus: int) -> dict[Difficulty, Fraction]:
    """The chance that two dice and `bonus` succeed at each difficulty."""
    return {each: chance_with_bonus(bonus + each.modifier) for each in Difficulty}


@lru_cache(maxsize=512)
def chance_of_winning(ours: Check, theirs: Check | None, *, on_a_tie: bool = False) -> Fraction:
    """The chance that a roll succeeds, against another's or against 7."""
    if theirs is None:
        return success_chance(ours.roll) or Fraction(0)
    chance = Fraction(0)
    for our_throw, our_chance in throws(ours):
        beaten = (each for it, each in throws(theirs) if our_throw.wins(it, on_a_tie=on_a_tie))
        chance += our_chance * sum(beaten)
    return chance


def risks(check: Check) -> Risks:
    """The chances of a critical and of a fumble."""
    return Risks(
        critical=chance_that(check, lambda throw: throw.critical),
        fumble=chance_that(check, lambda throw: throw.fumble),
    )


def chance_that(check: Check, is_wanted: Callable[[Throw], bool]) -> Fraction:
    """The chance that the dice fall in a way that is wanted."""
    return sum((chance for throw, chance in throws(check) if is_wanted(throw)), Fraction(0))


def throws(check: Check) -> Iterator[tuple[Throw, Fraction]]:
    """Each natural roll that a check can make, with its chance."""
    for natural, chance in natural_chances(check.roll).items():
        yield Throw(check, natural), chance
