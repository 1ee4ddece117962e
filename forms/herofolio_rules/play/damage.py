"""Damage as a player writes it: "d8", "2d6 + 1", "d20 − d4 fire", or just "3"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from herofolio_rules.documents.model import folded
from herofolio_rules.documents.play_state import RolledDie
from herofolio_rules.formulas.terms import Term, plain, total
from herofolio_rules.play.dice import MOST_DICE, MOST_SIDES, Dice
from herofolio_rules.text.wording import counted, quoted

# German sheets write W for d. Words may follow a part, but no number and no other arithmetic.
_PART = re.compile(
    r"""
    (?P<signs> (?:[-+] [ ]?){1,3} )
    (?: (?P<count>[0-9]{0,3}) [ ]? [dw] (?P<sides>[0-9]{1,4}) | (?P<number>[0-9]{1,4}) ) \b
    (?: \b-(?=[^\W\d]{2})  # A hyphen within a word, as in "armour-piercing".
      | [^-+*×/\d]
    )*
    """,
    re.VERBOSE,
)
# As in "1d6 + (−1)".
_BRACKETED_NUMBER = re.compile(r"(?<=[-+]) ?\( ?([-+]? ?[0-9]{1,4}) ?\)")


class DamagePart(NamedTuple):
    """`number` dice, or with no `sides` just that number. It is negative if it is taken away."""

    number: int
    sides: int


def read_damage(written: str) -> list[DamagePart]:
    """Split damage into its parts, the dice first. There are none if it can't be rolled."""
    return [] if why_unrollable(written) else _parts(written)


def why_unrollable(written: str) -> str:
    """Say why only the table can work this damage out, as with "d6 + Strength". Or else ""."""
    if not written.strip():
        return "No damage is written for it. Write some as dice, such as 2d6 + 1."
    if not (parts := _parts(written)):
        return f"{quoted(written)} isn't a sum of dice and numbers, as 2d6 + 1 is."
    dice = [part for part in parts if part.sides]
    if any(part.number == 0 for part in dice):
        return f"{quoted(written)} has no dice to roll."
    if too_large := [part.sides for part in dice if part.sides > MOST_SIDES]:
        return f"No die has {counted(too_large[0], 'side')}, so {quoted(written)} can't be rolled."
    if sum(abs(part.number) for part in dice) > MOST_DICE:
        return f"{quoted(written)} has more than the {MOST_DICE} dice that a roll can have."
    return ""


def _parts(written: str) -> list[DamagePart]:
    """The parts of a sum, or none if it isn't one."""
    text = "+" + _BRACKETED_NUMBER.sub(r"\1", folded(written))
    matches = list(_PART.finditer(text))
    if "".join(match[0] for match in matches) != text:
        return []
    dice, numbers = [], []
    for match in matches:
        sign = -1 if match["signs"].count("-") % 2 else 1
        if match["number"]:
            numbers.append(DamagePart(sign * int(match["number"]), 0))
        elif sides := int(match["sides"]):
            dice.append(DamagePart(sign * int(match["count"] or 1), sides))
        else:
            return []
    # Words after a bare number may well be what it counts, as in "2 dice".
    is_one_number = re.fullmatch(r"\+[0-9]+", text)
    return dice + numbers if dice or is_one_number else []


def roll_damage(
    parts: Iterable[DamagePart], dice: Dice, purpose: str = "for damage"
) -> tuple[list[RolledDie], Term]:
    """Roll `parts`. Return the dice as they fell, and the damage, which is never below 0."""
    shown, amounts = [], []
    for number, sides in parts:
        if not sides:
            amounts.append(number)
            continue
        for face in dice.roll(abs(number), sides, purpose):
            shown.append(RolledDie(face, sides))
            amounts.append(face if number > 0 else -face)
    return shown, total(map(plain, amounts)).at_least(0)
