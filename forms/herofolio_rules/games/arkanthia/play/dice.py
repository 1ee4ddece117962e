"""Tests, damage and movement."""

from fractions import Fraction

from herofolio_rules.documents.play_state import Die, Mark, logged
from herofolio_rules.errors import HerofolioError
from herofolio_rules.formulas.terms import plain
from herofolio_rules.games.arkanthia.book import Talent
from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play import odds
from herofolio_rules.play.amounts import no_less
from herofolio_rules.play.damage import read_damage, roll_parts
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import numeral, quoted

DAMAGE_DICE = (4, 6, 8, 10, 12, 20)
damage_dice = read_damage


def roll_test(
    character: ArkanthiaCharacter, dice: Dice, key: str, harder: int = 0
) -> ArkanthiaCharacter:
    """`key` is that of an attribute, ability, talent or Dodge. The GM lowers it by `harder`."""
    value = evaluate(character).values.get(key)
    if value is None:
        raise HerofolioError(f"This character has no {quoted(key)} to test.")
    sides, needed = odds.die_for(key), odds.needed(value.number, harder)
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


def roll_damage(
    character: ArkanthiaCharacter, dice: Dice, written: str, weapon: str = ""
) -> ArkanthiaCharacter:
    if not (parts := read_damage(written)):
        raise HerofolioError(f"{quoted(written)} isn't damage that can be rolled, as 2d6 + 1 is.")
    shown, damage = roll_parts(parts, dice)
    text, verdict = f"{written.strip()}: {damage.text}.", f"{int(damage)} damage"
    return logged(character, text, shown, title=weapon.strip() or "Damage", verdict=verdict)


def share_of_round(metres: int, range_: int) -> Fraction | None:
    """What moving so far uses of a round. None if the character can't move at all."""
    no_less(0, metres, "A distance")
    return Fraction(metres, range_) if range_ > 0 else None
