"""Exact chances, from every way that the dice can fall."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from herofolio_rules.games.adventurers.play.dice import (
    SIDES,
    Difficulty,
    Roller,
    RollMode,
    Throw,
    rollers,
    strain,
)
from herofolio_rules.games.adventurers.play_state import PreparedRoll, RollKind


class Risks(NamedTuple):
    """The chance of each thing that the hero's own dice may bring, besides success."""

    critical: Fraction
    fumble: Fraction
    # 0 unless the roll is a Power's.
    strain: Fraction


def chance_of_success(roll: PreparedRoll) -> Fraction:
    """The chance that a roll succeeds. Against a foe, only a Defense succeeds on a tie."""
    ours, foe = rollers(roll)
    if foe is None:
        return chance_that(ours, lambda throw: throw.succeeds)
    if roll.kind is RollKind.DEFENSE:
        return 1 - _chance_of_beating(foe, ours)
    return _chance_of_beating(ours, foe)


def chance_with_bonus(bonus: int) -> Fraction:
    """The chance that two dice and `bonus` succeed, with nothing else to change the roll."""
    return chance_that(Roller(bonus), lambda throw: throw.succeeds)


def chances_with_bonus(bonus: int) -> dict[Difficulty, Fraction]:
    """The chance that two dice and `bonus` succeed at each difficulty."""
    return {each: chance_with_bonus(bonus + each.modifier) for each in Difficulty}


def risks(roll: PreparedRoll) -> Risks:
    """The chances of a critical, a fumble and Strain on a roll."""
    ours, _ = rollers(roll)
    return Risks(
        critical=chance_that(ours, lambda throw: throw.critical),
        fumble=chance_that(ours, lambda throw: throw.fumble),
        strain=chance_that(ours, lambda throw: strain(throw, roll.strain_to) > 0),
    )


def chance_that(roller: Roller, is_wanted: Callable[[Throw], bool]) -> Fraction:
    """The chance that a roller's dice fall in a way that is wanted."""
    wanted = sum(ways for throw, ways in _throws(roller) if is_wanted(throw))
    return Fraction(wanted, SIDES**roller.mode.dice)


@lru_cache(maxsize=512)
def _chance_of_beating(roller: Roller, other: Roller) -> Fraction:
    wins = 0
    for (ours, our_ways), (theirs, their_ways) in product(_throws(roller), _throws(other)):
        if ours.beats(theirs):
            wins += our_ways * their_ways
    return Fraction(wins, SIDES ** (roller.mode.dice + other.mode.dice))


def _throws(roller: Roller) -> Iterator[tuple[Throw, int]]:
    """Each throw that a roller can make, with the number of ways to make it."""
    for natural, ways in _ways_by_natural(roller.mode).items():
        yield Throw(roller, natural), ways


@cache
def _ways_by_natural(mode: RollMode) -> Counter[int]:
    falls = product(range(1, SIDES + 1), repeat=mode.dice)
    return Counter(Roller(mode=mode).throw(faces).natural for faces in falls)
