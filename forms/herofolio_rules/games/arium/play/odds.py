"""The exact chances of a Test."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from herofolio_rules.games.arium.book import Effect
from herofolio_rules.games.arium.play.dice import AVERAGE, COMPLICATION, CONTROL, TARGETS, Test
from herofolio_rules.play.dice import MOST_DICE
from herofolio_rules.play.roll_odds import natural_chances, twist_chance
from herofolio_rules.records import record


@record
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
    roll = test.as_roll()
    chances = natural_chances(roll)
    hits = tuple(chances.get(count, Fraction()) for count in range(max(chances) + 1))
    return Odds(
        success=sum(hits[test.target :], Fraction()),
        control=twist_chance(roll, CONTROL) or Fraction(),
        complication=twist_chance(roll, COMPLICATION) or Fraction(),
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
