"""The exact chances of a Test.

A reroll looks at one die only, so the dice stay independent and every count is binomial.
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import comb

from herofolio_rules.games.arium.book import Effect
from herofolio_rules.games.arium.play.dice import AVERAGE, FACES, PAIR, TARGETS, Test
from herofolio_rules.play.dice import MOST_DICE

# A die and its reroll can fall in this many ways, all as likely as each other.
_FALLS = 36


@dataclass(frozen=True)
class Odds:
    """The chance of each thing that a Test can give."""

    success: Fraction
    control: Fraction
    complication: Fraction
    # The chance of exactly 0 Hits, 1 Hit and so on, to the most possible.
    hits: tuple[Fraction, ...]

    def at_least(self, hits: int) -> Fraction:
        """The chance of that many Hits, or more."""
        return sum(self.hits[max(0, hits) :], Fraction())

    @property
    def by_target(self) -> dict[int, Fraction]:
        """The chance of success at each of the book's Targets."""
        return {target: self.at_least(target) for target in TARGETS}


@lru_cache(maxsize=256)
def odds(test: Test) -> Odds:
    """Work out the exact odds of `test`."""
    ways = _ways(test)
    sixes, ones = test.added.count(6), test.added.count(1)
    ways_to_hit = sum(ways[face] for face in FACES if face >= test.hit_from)
    all_falls = _FALLS**test.dice
    rolled = tuple(
        Fraction(_falls_with(count, test.dice, ways_to_hit), all_falls)
        for count in range(test.dice + 1)
    )
    # An added 6 is a certain Hit, so it moves every chance up by one.
    hits = (Fraction(),) * sixes + rolled
    return Odds(
        success=sum(hits[test.target :], Fraction()),
        control=_at_least(PAIR - sixes, test.dice, ways[6]),
        complication=_at_least(PAIR - ones, test.dice, ways[1]),
        hits=hits,
    )


def chance(pool: int, *effects: Effect, target: int = AVERAGE) -> Fraction:
    """The chance of success for an attribute, which a file may have put at any number."""
    return odds(Test(playable(pool), effects, target)).success


def playable(number: int) -> int:
    """The pool nearest to `number` that can be rolled."""
    return max(0, min(number, MOST_DICE))


def without_and_with(test: Test, effect: Effect) -> tuple[Odds, Odds]:
    """The odds of `test` without `effect`, and with it."""
    others = tuple(each for each in test.effects if each != effect)
    return odds(replace(test, effects=others)), odds(replace(test, effects=(*others, effect)))


def _ways(test: Test) -> dict[int, int]:
    """For each face, in how many of the `_FALLS` a die ends on it."""
    by_reroll = test.rerolls_needed(FACES)
    # A face that is kept wins all six falls of the reroll that isn't made.
    return {face: by_reroll if test.rerolls(face) else by_reroll + 6 for face in FACES}


def _falls_with(count: int, dice: int, ways: int) -> int:
    """In how many falls of the pool just `count` dice do what one die does in `ways` of its own."""
    if count > dice:
        return 0
    falls: int = comb(dice, count) * ways**count * (_FALLS - ways) ** (dice - count)
    return falls


def _at_least(count: int, dice: int, ways: int) -> Fraction:
    """The chance that `count` or more of the dice do what one die does in `ways` of its falls."""
    with_fewer = sum(_falls_with(fewer, dice, ways) for fewer in range(count))
    return 1 - Fraction(with_fewer, _FALLS**dice)
