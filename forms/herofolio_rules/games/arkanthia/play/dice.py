"""Tests of attributes, abilities, talents and Dodge; and movement."""

from fractions import Fraction

from herofolio_rules.documents.play_edits import log_entry, with_entries
from herofolio_rules.documents.play_state import LogEntry
from herofolio_rules.errors import HerofolioError
from herofolio_rules.evaluation.results import Evaluation
from herofolio_rules.formulas.terms import plain
from herofolio_rules.games.arkanthia.book import Talent
from herofolio_rules.games.arkanthia.creation.evaluate import evaluate
from herofolio_rules.games.arkanthia.details import Details
from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
from herofolio_rules.games.arkanthia.play import odds
from herofolio_rules.play.amounts import require_at_least
from herofolio_rules.play.dice import Dice
from herofolio_rules.records import record
from herofolio_rules.text.wording import numeral, quoted

DODGE = "dodge"


@record
class Trial:
    """A test that is ready for its die: of the value `key`, which the GM has made `harder`."""

    key: str
    label: str
    value: int
    harder: int = 0

    @classmethod
    def of(cls, evaluation: Evaluation[Details], key: str, harder: int = 0) -> "Trial":
        """Return the test of one of a character's values."""
        if (value := evaluation.values.get(key)) is None:
            raise HerofolioError(f"This character has no {quoted(key)} to test.")
        return cls(key, value.label, value.number, harder)

    @property
    def chance(self) -> Fraction:
        return odds.chance(self.key, self.value, self.harder)

    @property
    def needed(self) -> str:
        """The highest face that succeeds."""
        return numeral(odds.needed(self.value, self.harder))

    def roll(self, dice: Dice, whose: str = "") -> tuple[bool, LogEntry]:
        """Roll it. Return whether it succeeds, and its line for the log."""
        title = f"{whose}'s {self.label}" if whose else self.label
        rolled = odds.ordinary_roll(self.key, self.value, self.harder).throw(dice, f"for {title}")
        text = f"Rolled {rolled.natural}, {rolled.roll.needing}"
        if self.harder:
            text += f" ({(plain(self.value) + plain(-self.harder)).text} for the task)"
        text, verdict = f"{text}.", rolled.verdict
        if self.key == DODGE:
            verdict = "Dodged" if rolled.success else "Not dodged"
            if rolled.success:
                text += " That avoids all the damage."
        elif self.key in set(Talent):
            text += " A talent's roll is never critical."
        line = log_entry(text, rolled.shown, title=title, verdict=verdict, mark=rolled.mark)
        return bool(rolled.success), line


def roll_test(
    character: ArkanthiaCharacter, dice: Dice, key: str, harder: int = 0
) -> ArkanthiaCharacter:
    """Test an attribute, ability, talent or Dodge, which the GM has lowered by `harder`."""
    _, line = Trial.of(evaluate(character), key, harder).roll(dice)
    return with_entries(character, (*character.play.log, line))


def share_of_round(metres: int, range_: int) -> Fraction | None:
    """Return the share of a round that moving so far uses, or None if the Range is 0."""
    require_at_least(0, metres, "A distance")
    return Fraction(metres, range_) if range_ > 0 else None
