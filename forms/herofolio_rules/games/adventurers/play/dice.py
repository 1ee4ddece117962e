"""Two dice and a bonus, against 7 or against a foe's roll."""

from dataclasses import replace
from enum import Enum
from functools import cached_property, lru_cache

from herofolio_rules.documents.play_state import Mark, RolledDie
from herofolio_rules.formulas.terms import Term, plain, total
from herofolio_rules.games.adventurers.book import Stat
from herofolio_rules.games.adventurers.play_state import RollTopic
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.rolls import Roll
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined, numeral, signed

TARGET = 7
SIDES = 6
# Natural rolls: the sum of the two dice that count, before any bonus.
FUMBLE = 2
CRITICAL = 12
# Where an Advanced Skill makes a natural 11 a critical too.
EASIER_CRITICAL = 11


class Difficulty(Enum):
    EASY = 2
    PLAIN = 0
    DIFFICULT = -2
    VERY_DIFFICULT = -4

    @property
    def modifier(self) -> int:
        return self.value

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


@lru_cache(maxsize=512)
def ordinary_roll(
    bonus: int = 0,
    advantage: bool = False,
    disadvantage: bool = False,
    critical_from: int = CRITICAL,
) -> Roll:
    """Advantage keeps the best two of three dice, disadvantage the worst two. They cancel."""
    has_edge = advantage != disadvantage
    return Roll(
        dice=(SIDES,) * (3 if has_edge else 2),
        keep=2,
        keep_lowest=has_edge and disadvantage,
        bonus=bonus,
        target=TARGET,
        criticals=tuple(range(critical_from, CRITICAL + 1)),
        fumbles=(FUMBLE,),
    )


@record
class Check:
    """One side's roll, before its dice: what it adds and why."""

    title: str
    topic: RollTopic
    terms: tuple[Term, ...]
    # The Stat in its bonus, where that is known.
    stat: Stat | None = None
    advantage: bool = False
    disadvantage: bool = False
    critical_from: int = CRITICAL
    # The highest natural roll that brings Strain: 0 unless this is a Power.
    strain_to: int = 0

    @cached_property
    def roll(self) -> Roll:
        bonus = int(total(self.terms))
        return ordinary_roll(bonus, self.advantage, self.disadvantage, self.critical_from)

    @property
    def edge(self) -> str:
        """Which of "advantage" and "disadvantage" it has, or ""."""
        if self.advantage == self.disadvantage:
            return ""
        return "advantage" if self.advantage else "disadvantage"

    @property
    def summary(self) -> str:
        """Its bonus and its edge: "+4, advantage"."""
        return joined(", ", signed(self.roll.bonus), self.edge)

    def plus(self, amount: int, words: str) -> "Check":
        """Add `amount` to the bonus. `words` say what for: "for Heroism"."""
        return replace(self, terms=(*self.terms, plain(amount, words))) if amount else self

    def with_edge(self, advantage: bool = False, disadvantage: bool = False) -> "Check":
        """Give it one more reason for advantage or for disadvantage. Reasons don't add up."""
        return replace(
            self,
            advantage=self.advantage or advantage,
            disadvantage=self.disadvantage or disadvantage,
        )

    def throw(self, dice: Dice, purpose: str) -> "Throw":
        rolled = self.roll.throw(dice, purpose)
        throw = Throw(self, rolled.natural)
        shown = (
            RolledDie(face, mark=throw.mark if place in rolled.kept else Mark.DROPPED)
            for place, face in enumerate(rolled.faces)
        )
        return replace(throw, shown=tuple(shown))


@record
class Throw:
    """One side's roll, as its dice fell."""

    check: Check
    natural: int
    shown: tuple[RolledDie, ...] = ()

    @property
    def total(self) -> int:
        return self.natural + self.check.roll.bonus

    @property
    def critical(self) -> bool:
        return self.natural in self.check.roll.criticals

    @property
    def fumble(self) -> bool:
        return self.natural in self.check.roll.fumbles

    @property
    def mark(self) -> Mark:
        if self.critical:
            return Mark.GOOD
        return Mark.BAD if self.fumble else Mark.PLAIN

    @property
    def succeeds(self) -> bool:
        """Whether it succeeds when nobody opposes it."""
        return bool(self.check.roll.succeeds(self.natural))

    @property
    def strain(self) -> int:
        """The Endurance that it costs, if it is a Power's."""
        if self.natural > self.check.strain_to:
            return 0
        return 2 if self.fumble else 1

    @property
    def sum_in_words(self) -> str:
        """How the total came about: "9 + Attack 4 − 2 beyond range = 11"."""
        return f"{total([plain(self.natural), *self.check.terms]).text} = {numeral(self.total)}"

    def beats(self, other: "Throw") -> bool:
        """A critical or a fumble decides whatever the totals, unless both sides have it."""
        if self.critical != other.critical:
            return self.critical
        if self.fumble != other.fumble:
            return other.fumble
        return self.total > other.total

    def wins(self, other: "Throw | None", *, on_a_tie: bool = False) -> bool:
        """Whether it succeeds, against another's roll or against 7."""
        if other is None:
            return self.succeeds
        return not other.beats(self) if on_a_tie else self.beats(other)


def damage(attack: Throw, defense: Throw) -> int:
    """A hit deals 1, 1 more for every 2 of the margin, and 1 more for a critical. A tie misses."""
    if not attack.beats(defense):
        return 0
    margin = max(attack.total - defense.total, 0)
    return 1 + margin // 2 + (1 if attack.critical else 0)
