"""Spending points by chance, unevenly, as a player would."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

_MOST_RAISES = 1_000


def shares(rng: Random, keys: Sequence[T], fall: float) -> dict[T, float]:
    """Give `keys` uneven shares that keep their order, each about `fall` times the one before."""
    amounts = (fall**place * rng.uniform(0.7, 1.3) for place in range(len(keys)))
    return dict(zip(keys, sorted(amounts, reverse=True), strict=True))


def spread(
    scores: Mapping[T, int],
    points: int,
    among: Mapping[T, float],
    most: Callable[[T], int],
    price: Callable[[int], int] = lambda score: 1,
) -> tuple[dict[T, int], int]:
    """Spend `points` on the scores that are `among` those to raise, in proportion to their shares.

    `price` gives the cost of raising a score by one. Return all the scores, and the points left.
    """
    raised = dict(scores)
    for _ in range(_MOST_RAISES):
        able = [key for key in among if raised[key] < most(key) and price(raised[key]) <= points]
        if not able:
            break
        # The next point goes to whichever has had the fewest so far, for its share.
        key = max(able, key=lambda key: among[key] / (raised[key] - scores[key] + 0.5))
        points -= price(raised[key])
        raised[key] += 1
    return raised, points


def spread_stats(
    scores: Mapping[str, int],
    points: int,
    among: Mapping[str, float],
    most: Callable[[str], int],
    unset: int,
    price: Callable[[int], int] = lambda score: 1,
) -> tuple[dict[str, int], int]:
    """Like `spread`, but spend first on the stats that are still at `unset`.

    A stat that the player raised gets only the points that those can't hold, and a stat that the
    player lowered gets none.
    """
    untouched = {key: share for key, share in among.items() if scores[key] == unset}
    raised, points = spread(scores, points, untouched, most, price)
    touched = {key: share for key, share in among.items() if scores[key] > unset}
    return spread(raised, points, touched, most, price)
