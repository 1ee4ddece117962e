"""Damage as players write it is rolled, or gets a reason."""

import re

import pytest

from herofolio_rules.play.damage import read_damage, roll_damage, why_unrollable
from herofolio_rules.play.dice import RealDice


@pytest.mark.parametrize(
    ("written", "faces", "damage"),
    [
        ("d8", [5], 5),
        ("3", [], 3),
        ("2d6+1", [2, 6], 9),
        ("1d6 + -1", [4], 3),
        ("1d6+−1", [4], 3),
        ("1d6 + (-1)", [4], 3),
        ("1d6 - -1", [4], 5),
        ("1d6 + +2", [4], 6),
        ("-1 + d6", [4], 3),
        ("+1d6", [4], 4),
        ("D20 + 2d4 − 3 fire", [17, 1, 4], 19),
        ("d4-3", [1], 0),
        ("d8 - d4", [7, 3], 4),
        ("2 + d6 + 1", [4], 7),
        ("1W6 fire + 2 d4 two-handed", [6, 1, 2], 9),
    ],
)
def test_a_sum_is_rolled(written, faces, damage):
    dice = RealDice(*faces)
    assert int(roll_damage(read_damage(written), dice)[1]) == damage
    assert not dice.fixed


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        (" ", "No damage is written"),
        ("0d6", "no dice to roll"),
        ("d2000", "No die has 2,?000 sides"),
        ("60d6 + 41d6", "more than the 100 dice"),
        *(
            (written, "isn't a sum of dice and numbers")
            for written in ("1d0", "2 dice", "1-6", "d6 + Str", "d8/d10", "d8 or d10", "2d6 × 2")
        ),
    ],
)
def test_anything_else_says_why_not(written, reason):
    assert read_damage(written) == []
    assert re.search(reason, why_unrollable(written))
