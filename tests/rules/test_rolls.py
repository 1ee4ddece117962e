"""A roll that is described as data: its result, its words and its exact odds."""

import json
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from herofolio_rules.play.dice import Dice, DiceWanted, RealDice
from herofolio_rules.play.roll_odds import natural_chances, success_chance, twist_chance
from herofolio_rules.play.rolls import Band, Roll, Twist

BEST_TWO = Roll(dice=(6, 6, 6), keep=2, bonus=3, target=7, criticals=(12,), fumbles=(2,))
POOL = Roll(dice=(6,) * 3, reroll=(1,), added=(6,), count_from=5, unit="Hit", target=2)
UNDER = Roll(dice=(20,), target=12, under=True)


@pytest.mark.parametrize(
    ("roll", "words"),
    [
        (BEST_TWO, "3d6 + 3, keeping the highest 2, needing 7 or more"),
        (POOL, "3d6, rerolling 1s, adding a 6, counting each 5 or more, needing 2 Hits or more"),
        (UNDER, "d20, needing 12 or less"),
        (Roll(dice=(8, 6), keep=1, bonus=-1), "d8 + d6 − 1, keeping the highest"),
    ],
)
def test_a_roll_says_its_rule_and_survives_json(roll, words):
    assert roll.words == words
    assert Roll.model_validate(json.loads(roll.model_dump_json())) == roll


@pytest.mark.parametrize(
    ("roll", "faces", "verdict", "text"),
    [
        (BEST_TWO, (1, 2, 3), "Success", "2 + 3 + 3 = 8, needing 7 or more."),
        (BEST_TWO, (1, 1, 1), "Critical failure", "1 + 1 + 3 = 5, needing 7 or more."),
        (POOL, (1, 2, 3, 5), "Success", "2 Hits, needing 2 Hits or more."),
        (UNDER, (13,), "Failure", "13, needing 12 or less."),
        (Roll(dice=(6, 6), bands=(Band(name="Partly", least=7),)), (3, 5), "Partly", "3 + 5 = 8."),
    ],
)
def test_a_roll_is_read_by_its_description(roll, faces, verdict, text):
    entry = roll.throw(RealDice(*faces)).entry("Try")
    assert (entry.verdict, entry.text) == (verdict, text)


def test_real_dice_are_asked_for_one_roll_at_a_time():
    with pytest.raises(DiceWanted, match="Roll 2d6 again, for the 1s"):
        POOL.throw(RealDice(1, 4, 1))


@pytest.mark.parametrize("seed", range(25))
def test_the_odds_are_those_of_every_fall(seed):
    rng = random.Random(seed)
    twist = Twist(name="Pair", face=2, least=2)
    roll = Roll(
        dice=sorted(rng.choice((2, 3)) for _ in range(rng.randint(0, 3))),
        reroll=rng.choice([(), (1,), (1, 3)]),
        keep=rng.choice([None, 1, 2]),
        keep_lowest=rng.random() < 0.5,
        added=rng.choice([(), (2,)]),
        count_from=rng.choice([None, 2]),
        target=rng.randint(1, 4),
        under=rng.random() < 0.5,
        twists=(twist,),
    )
    falls = list(product(*(range(1, sides + 1) for sides in roll.dice)))
    throws = []
    for first, spare in product(falls, falls):
        again = [new for old, new in zip(first, spare, strict=True) if old in roll.reroll]
        throws.append(roll.throw(Dice(*first, *again)))
    naturals = Counter(throw.natural for throw in throws)
    assert natural_chances(roll) == {n: Fraction(ways, len(throws)) for n, ways in naturals.items()}
    assert success_chance(roll) == Fraction(sum(throw.success for throw in throws), len(throws))
    pairs = sum(bool(throw.twists) for throw in throws)
    assert twist_chance(roll, twist) == Fraction(pairs, len(throws))


@pytest.mark.parametrize("keep", [None, 50])
def test_a_roll_with_too_many_falls_has_no_odds(keep):
    assert success_chance(Roll(dice=(1000,) * 100, keep=keep, target=5)) is None
