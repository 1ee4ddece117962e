"""Spending points by chance, unevenly, as a player would."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

_MOST_RAISES = 1_000


def shares(rng: Random, keys: Sequence[T], fall: float) -> dict[T, float]:
    """Uneven shares that keep the order of `keys`, each about `fall` times the one before."""
    amounts = (fall**place * rng.uniform(0.7, 1.3) for place in range(len(keys)))
    return dict(zip(keys, sorted(amounts, reverse=True), strict=True))


def spread(
    scores: Mapping[T, int],
    points: int,
    among: Mapping[T, float],
    most: Callable[[T], int],
    price: Callable[[int], int] = lambda score: 1,
) -> tuple[dict[T, int], int]:
    """Raise the scores `among` in proportion to their shares. Returns all, and the points left."""
    raised = dict(scores)
    for _ in range(_MOST_RAISES):
        able = [key for key in among if raised[key] < most(key) and price(raised[key]) <= points]
        if not able:
            break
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
    """Spend on the stats still at `unset`. One that the player raised gets only what they can't
    hold, and one that the player lowered gets nothing."""
    untouched = {key: share for key, share in among.items() if scores[key] == unset}
    raised, points = spread(scores, points, untouched, most, price)
    touched = {key: share for key, share in among.items() if scores[key] > unset}
    return spread(raised, points, touched, most, price)
