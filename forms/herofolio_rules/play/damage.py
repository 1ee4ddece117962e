"""Damage as a player writes it: "d8", "2d6 + 1", "d20 − d4 fire"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_state import RolledDie
from herofolio_rules.formulas.terms import Term, plain, total
from herofolio_rules.play.dice import MOST_DICE, MOST_SIDES, Dice

# German sheets write W for d. Words may follow a part, but no number and no other arithmetic.
_PART = re.compile(
    r"""
    (?P<sign>[-+]) [ ]?
    (?: (?P<count>[0-9]{0,3}) [ ]? [dw] (?P<sides>[0-9]{1,4}) | (?P<number>[0-9]{1,4}) ) \b
    (?: \b-(?=[^\W\d]{2})  # A hyphen within a word, as in "armour-piercing".
      | [^-+*×/\d]
    )*
    """,
    re.VERBOSE,
)


class DamagePart(NamedTuple):
    """`number` dice, or with no `sides` just that number. It is negative if it is taken away."""

    number: int
    sides: int


def read_damage(written: str) -> list[DamagePart]:
    """Split damage into its parts, the dice first.

    There are none for what only the table can read, such as "d6 + Strength" or "d8/d10".
    """
    text = f"+{folded(written)}"
    matches = list(_PART.finditer(text))
    if "".join(match[0] for match in matches) != text:
        return []
    dice, numbers = [], []
    for match in matches:
        sign = -1 if match["sign"] == "-" else 1
        if match["sides"]:
            dice.append(DamagePart(sign * int(match["count"] or 1), int(match["sides"])))
        else:
            numbers.append(DamagePart(sign * int(match["number"]), 0))
    return dice + numbers if _can_be_rolled(dice) else []


def _can_be_rolled(dice: list[DamagePart]) -> bool:
    all_exist = all(part.number != 0 and 0 < part.sides <= MOST_SIDES for part in dice)
    return all_exist and 0 < sum(abs(part.number) for part in dice) <= MOST_DICE


def roll_damage(parts: Iterable[DamagePart], dice: Dice) -> tuple[list[RolledDie], Term]:
    """Roll `parts`. Return the dice as they fell, and the damage, which is never below 0."""
    shown, amounts = [], []
    for number, sides in parts:
        if not sides:
            amounts.append(number)
            continue
        for face in dice.roll(abs(number), sides, "for damage"):
            shown.append(RolledDie(face, sides))
            amounts.append(face if number > 0 else -face)
    return shown, total(map(plain, amounts)).at_least(0)
