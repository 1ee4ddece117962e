"""The exact odds of a `Roll`, found by counting the ways in which its dice can fall."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, prod

from herofolio_rules.play.rolls import Roll, Twist

# Past this many steps the odds aren't worked out, as for a hundred d1000.
_MOST_STEPS = 400_000

# The chance of each number.
Chances = Mapping[int, Fraction]


@lru_cache(maxsize=512)
def natural_chances(roll: Roll) -> Chances:
    """The chance of each natural roll that can come up. Empty if there are too many to count."""
    return _chances(roll, roll.worth)


def success_chance(roll: Roll) -> Fraction | None:
    """The chance of success. None if there is no target, or too many ways to count."""
    if roll.target is None or not (chances := natural_chances(roll)):
        return None
    return sum((each for natural, each in chances.items() if roll.succeeds(natural)), Fraction())


def twist_chance(roll: Roll, twist: Twist) -> Fraction | None:
    """The chance of one of the roll's twists. None if there are too many ways to count."""
    if not (chances := _chances(roll, lambda face: int(face == twist.face))):
        return None
    return sum((each for count, each in chances.items() if count >= twist.least), Fraction())


def _chances(roll: Roll, worth: Callable[[int], int]) -> Chances:
    """The chance of each sum of the `worth` of the faces that count."""
    if roll.keep is None or roll.keep >= len(roll.dice):
        ways = _ways_keeping_all(roll, worth)
    else:
        ways = _ways_keeping_some(roll, roll.keep, worth)
    all_ways, added = sum(ways.values()), sum(map(worth, roll.added))
    return {number + added: Fraction(ways[number], all_ways) for number in sorted(ways)}


def _ways_of_one_die(roll: Roll, sides: int) -> Counter[int]:
    """For each face, in how many ways a die and its reroll end on it."""
    faces = range(1, sides + 1)
    rerolled = sum(face in roll.reroll for face in faces)
    if not rerolled:
        return Counter(faces)
    # A face that stands wins every fall of the reroll that isn't made.
    return Counter({face: rerolled + (0 if face in roll.reroll else sides) for face in faces})


def _ways_keeping_all(roll: Roll, worth: Callable[[int], int]) -> Counter[int]:
    ways, steps = Counter({0: 1}), 0
    for sides in roll.dice:
        die: Counter[int] = Counter()
        for face, falls in _ways_of_one_die(roll, sides).items():
            die[worth(face)] += falls
        steps += sides + len(ways) * len(die)
        if steps > _MOST_STEPS:
            return Counter()
        before, ways = ways, Counter()
        for (number, so_far), (more, falls) in product(before.items(), die.items()):
            ways[number + more] += so_far * falls
    return ways


def _ways_keeping_some(roll: Roll, keep: int, worth: Callable[[int], int]) -> Counter[int]:
    """Take each face in turn, from the best, and settle how many dice of each size show it."""
    sizes = Counter(roll.dice)
    dice = [_ways_of_one_die(roll, sides) for sides in sizes]
    # By how many dice of each size are still unsettled, and the sum of those kept so far.
    ways, steps = Counter({(tuple(sizes.values()), 0): 1}), 0
    for face in sorted(range(1, max(sizes) + 1), reverse=not roll.keep_lowest):
        before, ways = ways, Counter()
        for (unsettled, number), so_far in before.items():
            steps += 5 * prod(count + 1 for count in unsettled)
            if steps > _MOST_STEPS:
                return Counter()
            room = max(0, keep - (len(roll.dice) - sum(unsettled)))
            for showing in product(*(range(count + 1) for count in unsettled)):
                each_size = list(zip(unsettled, showing, dice, strict=True))
                falls = prod(
                    comb(count, some) * die[face] ** some for count, some, die in each_size
                )
                if falls:
                    left = tuple(count - some for count, some, _ in each_size)
                    ways[left, number + worth(face) * min(room, sum(showing))] += so_far * falls
    return Counter({number: falls for (left, number), falls in ways.items() if not any(left)})
