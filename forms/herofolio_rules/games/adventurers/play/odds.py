"""Exact chances, from every way that the dice can fall."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product

from herofolio_rules.games.adventurers.play.dice import (
    DIFFICULTIES,
    SIDES,
    Edge,
    Side,
    Throw,
    sides,
    strain,
)
from herofolio_rules.games.adventurers.play_state import Check, Kind


def success(check: Check) -> Fraction:
    ours, foe = sides(check)
    if foe is None:
        return chance(ours)
    return 1 - beating(foe, ours) if check.kind is Kind.DEFENSE else beating(ours, foe)


def plain_roll(score: int) -> Fraction:
    return chance(Side(score))


def by_difficulty(score: int) -> dict[str, Fraction]:
    return {name: plain_roll(score + modifier) for name, modifier in DIFFICULTIES.items()}


def risks(check: Check) -> dict[str, Fraction]:
    """What else the hero's own dice may bring."""
    ours = sides(check)[0]
    found = {
        "Critical": chance(ours, lambda throw: throw.critical),
        "Fumble": chance(ours, lambda throw: throw.fumble),
    }
    if check.strain_to:
        found["Strain"] = chance(ours, lambda throw: strain(throw, check.strain_to))
    return found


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
