"""Tests, damage and movement."""

from fractions import Fraction

from herofolio_rules.documents.play_edits import add_to_log
from herofolio_rules.documents.play_state import Mark, RolledDie
from herofolio_rules.errors import HerofolioError
from herofolio_rules.formulas.terms import plain
from herofolio_rules.games.arkanthia.book import Talent
from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play import odds
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.play.damage import read_damage, roll_damage
from herofolio_rules.play.dice import Dice
from herofolio_rules.text.wording import numeral, quoted


def roll_test(
    character: ArkanthiaCharacter, dice: Dice, key: str, harder: int = 0
) -> ArkanthiaCharacter:
    """Test an attribute, ability, talent or Dodge, which the GM has lowered by `harder`."""
    value = evaluate(character).values.get(key)
    if value is None:
        raise HerofolioError(f"This character has no {quoted(key)} to test.")
    sides, needed = odds.die_for(key), odds.needed(value.number, harder)
    face = dice.one(sides, f"for {value.label}")
    success = face <= needed
    mark = Mark.GOOD if success else Mark.BAD
    text = f"Rolled {face}, needing {numeral(needed)} or less"
    if harder:
        lowered = plain(value.number) + plain(-harder)
        text += f" ({lowered.text} for the task)"
    text += "."
    verdict = "Success" if success else "Failure"
    if key == "dodge":
        verdict = "Dodged" if success else "Not dodged"
        if success:
            text += " You avoid all the damage."
    elif key in set(Talent):
        text += " A talent's roll is never critical."
    return add_to_log(
        character,
        text,
        [RolledDie(face, sides, mark)],
        title=value.label,
        verdict=verdict,
        mark=mark,
    )


def roll_written_damage(
    character: ArkanthiaCharacter, dice: Dice, written: str, weapon: str = ""
) -> ArkanthiaCharacter:
    """Roll damage as the player has written it, such as “2d6 + 1”, and log the result."""
    if not (parts := read_damage(written)):
        raise HerofolioError(f"{quoted(written)} isn't damage that can be rolled, as 2d6 + 1 is.")
    shown, damage = roll_damage(parts, dice)
    text, verdict = f"{written.strip()}: {damage.text}.", f"{int(damage)} damage"
    return add_to_log(character, text, shown, title=weapon.strip() or "Damage", verdict=verdict)


def share_of_round(metres: int, range_: int) -> Fraction | None:
    """Return the share of a round that moving so far uses, or None if the Range is 0."""
    require_at_least(0, metres, "A distance")
    return Fraction(metres, range_) if range_ > 0 else None
