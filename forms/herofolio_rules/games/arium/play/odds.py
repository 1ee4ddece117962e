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


@dataclass(frozen=True)
class Odds:
    success: Fraction
    control: Fraction
    complication: Fraction
    # The chance of exactly 0 Hits, 1 Hit and so on, to the most possible.
    hits: tuple[Fraction, ...]

    def at_least(self, hits: int) -> Fraction:
        return sum(self.hits[max(0, hits) :], Fraction())

    @property
    def by_target(self) -> dict[int, Fraction]:
        """The chance of success at each of the book's Targets."""
        return {target: self.at_least(target) for target in TARGETS}


@lru_cache(maxsize=256)
def odds(test: Test) -> Odds:
    ways = _ways(test)
    sixes, ones = test.added.count(6), test.added.count(1)
    rolled = _exactly(test.dice, sum(ways[face] for face in FACES if face >= test.hit_from))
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
    """The nearest pool that can be rolled."""
    return max(0, min(number, MOST_DICE))


def without_and_with(test: Test, effect: Effect) -> tuple[Odds, Odds]:
    """What `effect` adds to the other Effects of `test`."""
    others = tuple(each for each in test.effects if each != effect)
    return odds(replace(test, effects=others)), odds(replace(test, effects=(*others, effect)))


def _ways(test: Test) -> dict[int, int]:
    """In how many of the 36 falls of a die and its reroll it ends on each face."""
    rerolled = test.rerolls_needed(FACES)
    return {face: rerolled + (0 if test.rerolls(face) else 6) for face in FACES}


def _exactly(dice: int, ways: int, counts: int | None = None) -> tuple[Fraction, ...]:
    """The chance that 0, 1, 2… of `dice` do what one does in `ways` of 36."""
    return tuple(
        Fraction(comb(dice, count) * ways**count * (36 - ways) ** (dice - count), 36**dice)
        for count in range(dice + 1)[:counts]
    )


def _at_least(count: int, dice: int, ways: int) -> Fraction:
    return 1 - sum(_exactly(dice, ways, max(0, count)), Fraction())
