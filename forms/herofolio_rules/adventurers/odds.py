"""Exact chances, from every way that the dice can fall."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product

from herofolio_rules.adventurers.dice import SIDES, Edge, Side, Throw


def chance(side: Side, wanted: Callable[[Throw], object] = lambda t: t.succeeds) -> Fraction:
    """Of success, or of whatever else is `wanted`."""
    ways = sum(ways for throw, ways in _throws(side) if wanted(throw))
    return Fraction(ways, SIDES**side.edge.dice)


@lru_cache(maxsize=512)
def beating(side: Side, other: Side) -> Fraction:
    pairs = product(_throws(side), _throws(other))
    ways = sum(ours * theirs for (a, ours), (b, theirs) in pairs if a.beats(b))
    return Fraction(ways, SIDES ** (side.edge.dice + other.edge.dice))


def _throws(side: Side) -> Iterator[tuple[Throw, int]]:
    return ((Throw(side, natural), ways) for natural, ways in _naturals(side.edge).items())


@cache
def _naturals(edge: Edge) -> Counter[int]:
    falls = product(range(1, SIDES + 1), repeat=edge.dice)
    return Counter(Side(edge=edge).throw(dice).natural for dice in falls)
