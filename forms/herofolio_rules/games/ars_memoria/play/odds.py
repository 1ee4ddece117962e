"""The exact chance of a check, and of a hit that glances."""

from fractions import Fraction
from functools import lru_cache

from herofolio_rules.games.ars_memoria.book import TASK_RANKS
from herofolio_rules.games.ars_memoria.play import dice
from herofolio_rules.play.roll_odds import success_chance

_MIDDLE_TASK = 3


@lru_cache
def reaching(dc: int, d20: int = 0) -> Fraction:
    """The chance that the die, with `d20` added, reaches `dc`."""
    return success_chance(dice.d20_roll(dc, d20)) or Fraction(0)


def success(rank: int, task: int, d20: int = 0) -> Fraction:
    """The chance that a stat or a path of this `rank` passes a task of rank `task`."""
    return reaching(dice.dc(rank, task), d20)


def by_task(rank: int, d20: int = 0) -> dict[int, Fraction]:
    """The chance of success for each rank of task."""
    return {task: success(rank, task, d20) for task in TASK_RANKS}


def example_task(rank: int) -> int:
    """The rank of task that shows what one more rank is worth.

    Of the tasks whose odds it changes, that is the one nearest to the middle.
    """
    changed = [task for task in TASK_RANKS if success(rank, task) != success(rank + 1, task)]
    return min(changed or TASK_RANKS, key=lambda task: abs(task - _MIDDLE_TASK))


def glancing(armor: int) -> Fraction:
    """The chance that a hit glances off this armor, with nothing added to its d6."""
    blows = [dice.resolve_blow(1, face, armor) for face in range(1, dice.D6 + 1)]
    return Fraction(sum(blow.glances for blow in blows), dice.D6)
