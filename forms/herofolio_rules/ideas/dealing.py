"""Dealing like cards, so that characters who are made one after another don't repeat."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Series(Random):
    """The dice for one of a series of characters. `turn` is its place in the series."""

    turn = 0


def deal(rng: Random, deck: str, cards: Sequence[T]) -> T:
    """Pick one of `cards`. Within a `Series`, none comes again until all have been dealt.

    `deck` is a name for the list, which fixes its order.
    """
    if not isinstance(rng, Series):
        return rng.choice(cards)
    order = list(range(len(cards)))
    Random(deck).shuffle(order)
    return cards[order[rng.turn % len(cards)]]
