"""Damage as a player writes it: "d8", "2d6 + 1", "d20 − d4 fire"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_state import Die
from herofolio_rules.formulas.terms import Term, plain, total
from herofolio_rules.play.dice import MOST_DICE, MOST_SIDES, Dice

# Dice or a number, and then any words. German sheets write W for d.
_PART = re.compile(
    r"([-+]) ?(?:([0-9]{0,3}) ?[dw]([0-9]{1,4})|([0-9]{1,4}))\b(?:\b-(?=[^\W\d]{2})|[^-+*×/\d])*"
)


class DamagePart(NamedTuple):
    """`number` dice, or with no `sides` just that number. It is negative if it is taken away."""

    number: int
    sides: int


def read_damage(written: str) -> list[DamagePart]:
    """The dice first. Nothing at all for "d6 + Strength" or "d8/d10": the table must read those."""
    text = f"+{folded(written)}"
    found = list(_PART.finditer(text))
    dice = [DamagePart(int(m[1] + (m[2] or "1")), int(m[3])) for m in found if m[3]]
    whole = "".join(m[0] for m in found) == text
    possible = all(part.number and 0 < part.sides <= MOST_SIDES for part in dice)
    if not (whole and possible and 0 < sum(abs(part.number) for part in dice) <= MOST_DICE):
        return []
    return dice + [DamagePart(int(m[1] + m[4]), 0) for m in found if m[4]]


def roll_damage(parts: Iterable[DamagePart], dice: Dice) -> tuple[list[Die], Term]:
    """The dice as they fell, and the damage, which is never below 0."""
    shown, amounts = [], []
    for number, sides in parts:
        faces = dice.roll(abs(number), sides, "for damage") if sides else ()
        shown += [Die(face, sides) for face in faces]
        amounts += [face if number > 0 else -face for face in faces] or [number]
    return shown, total(map(plain, amounts)).at_least(0)


# FORMER NAMES
Part = DamagePart
roll_parts = roll_damage
