"""Tests, damage and movement."""

import re
from fractions import Fraction
from typing import NamedTuple

from herofolio_rules.arkanthia.book import Talent
from herofolio_rules.arkanthia.evaluate import evaluate
from herofolio_rules.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.arkanthia.odds import die_for
from herofolio_rules.dice import Dice
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play import Die, Mark, logged
from herofolio_rules.terms import plain, total
from herofolio_rules.wording import numeral, quoted

DAMAGE_DICE = (4, 6, 8, 10, 12, 20)
_DAMAGE = re.compile(r"(\d{0,3}) ?[dw](\d{1,3})\b(?: ?([+−-]) ?(\d{1,4})\b(?! ?[dw]\d))?", re.I)


class Damage(NamedTuple):
    number: int
    sides: int
    bonus: int


def roll_test(
    character: ArkanthiaCharacter, dice: Dice, key: str, harder: int = 0
) -> ArkanthiaCharacter:
    """`key` is that of an attribute, ability, talent or Dodge. The GM lowers it by `harder`."""
    value = evaluate(character).values.get(key)
    if value is None:
        raise HerofolioError(f"This character has no {quoted(key)} to test.")
    sides, needed = die_for(key), value.number - harder
    face = dice.one(sides, f"for {value.label}")
    success = face <= needed
    mark = Mark.GOOD if success else Mark.BAD
    changed = f" ({(plain(value.number) + plain(-harder)).text} for the task)" if harder else ""
    text = f"Rolled {face}, needing {numeral(needed)} or less{changed}."
    verdict = "Success" if success else "Failure"
    if key == "dodge":
        verdict = "Dodged" if success else "Not dodged"
        text += " You avoid all the damage." * success
    elif key in set(Talent):
        text += " A talent's roll is never critical."
    return logged(
        character, text, [Die(face, sides, mark)], title=value.label, verdict=verdict, mark=mark
    )


def damage_dice(written: str) -> list[Damage]:
    """Each group of dice in a weapon's damage, such as "d8" or "2d6 + d4 − 1"."""
    return [
        Damage(int(count or 1), int(sides), int(bonus or 0) * (1 if sign == "+" else -1))
        for count, sides, sign, bonus in _DAMAGE.findall(written)
    ]


def roll_damage(
    character: ArkanthiaCharacter, dice: Dice, written: str, weapon: str = ""
) -> ArkanthiaCharacter:
    if not (groups := damage_dice(written)):
        raise HerofolioError(f"{quoted(written)} isn't damage that can be rolled, as 2d6 + 1 is.")
    shown = [
        Die(face, group.sides)
        for group in groups
        for face in dice.roll(group.number, group.sides, "for damage")
    ]
    bonuses = [group.bonus for group in groups if group.bonus]
    terms = [plain(number) for number in (*(die.face for die in shown), *bonuses)]
    damage = total(terms).at_least(0)
    text, verdict = f"{written.strip()}: {damage.text}.", f"{int(damage)} damage"
    return logged(character, text, shown, title=weapon.strip() or "Damage", verdict=verdict)


def share_of_round(metres: int, range_: int) -> Fraction | None:
    """What moving so far uses of a round. None if the character can't move at all."""
    if metres < 0:
        raise HerofolioError("A distance can't be less than 0.")
    return Fraction(metres, range_) if range_ > 0 else None
