"""One Test: the dice that its Effects leave, and what they say once they are rolled.

test = Test(5, (Effect.REROLL_ONES,), target=3)
test.resolve([1, 2, 5, 6, 6], rerolls=[5]).words    # "4 Hits of 3: success, with Control"
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from herofolio_rules.documents.play_state import RolledDie
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.arium.book import Effect
from herofolio_rules.play.dice import MOST_DICE, Dice, RealDice
from herofolio_rules.play.rolls import Roll, Rolled, Twist
from herofolio_rules.records import record
from herofolio_rules.text.wording import counted, listed, numeral, quoted

# The Target when the GM names none.
AVERAGE = 2
TARGETS = {
    1: "Easy",
    2: "Average",
    3: "Difficult",
    4: "Very hard",
    5: "Nearly impossible",
    6: "Beyond that",
}
FACES = range(1, 7)
CONTROL = Twist.model_construct(name="Control", face=6, least=2)
COMPLICATION = Twist.model_construct(name="A Complication", face=1, least=2, good=False)
_REROLLED_BY = {1: Effect.REROLL_ONES, 6: Effect.REROLL_SIXES}


def effects_from(codes: Iterable[str]) -> tuple[Effect, ...]:
    """Read Effects from the codes that a sheet has for them, such as `+2D`."""
    effects = []
    for code in codes:
        try:
            effects.append(Effect(code))
        except ValueError:
            known = listed(list(Effect), "and")
            raise HerofolioError(f"{quoted(code)} isn't an Effect. They are {known}.") from None
    return tuple(effects)


@record
class Test:
    """A Test that is ready to roll. `pool` is the attribute.

    `effects` are those of every Quality that applies, and the GM's Advantage or Disadvantage.
    `extra` is the dice from assistants, tokens and earlier Tests, and may be below zero.
    """

    __test__ = False  # The book's word, which pytest would take for its own.

    pool: int
    effects: tuple[Effect, ...] = ()
    target: int = AVERAGE
    extra: int = 0

    def __post_init__(self) -> None:
        if self.pool < 0:
            raise HerofolioError(f"A pool can't be {numeral(self.pool)} dice: the least is 0.")
        if (asked := max(self.pool, self.pool + self.extra)) > MOST_DICE:
            raise HerofolioError(f"A pool can't be {asked} dice: the most is {MOST_DICE}.")
        if self.target < 0:
            raise HerofolioError(f"A Target can't be {numeral(self.target)}: the least is 0.")
        object.__setattr__(self, "effects", effects_from(self.effects))

    @property
    def dice(self) -> int:
        """How many are rolled. The same good Effect counts once; bad Effects stack."""
        dice = self.pool + self.extra - 2 * self.effects.count(Effect.FEWER_DICE)
        if Effect.MORE_DICE in self.effects:
            dice += 2
        return max(0, dice)

    @property
    def added(self) -> tuple[int, ...]:
        """Dice that count without being rolled, and are never rerolled."""
        ones = (1,) * self.effects.count(Effect.ADD_ONE)
        return (6, *ones) if Effect.ADD_SIX in self.effects else ones

    @property
    def hit_from(self) -> int:
        """The lowest face that is a Hit. Any Advantage and any Disadvantage cancel."""
        advantage = Effect.ADVANTAGE in self.effects
        disadvantage = Effect.DISADVANTAGE in self.effects
        if advantage == disadvantage:
            return 5
        return 4 if advantage else 6

    def rerolls(self, face: int) -> bool:
        """Whether a die that shows `face` is rolled again."""
        return _REROLLED_BY.get(face) in self.effects

    def rerolls_needed(self, dice: Sequence[int]) -> int:
        """How many of these dice are rolled again."""
        return sum(self.rerolls(face) for face in dice)

    def as_roll(self, late: tuple[int, ...] = ()) -> Roll:
        """The Test as data. `late` are the faces of dice that were added after it was rolled."""
        # All is checked already, and so the odds on a sheet needn't wait for a validator.
        return Roll.model_construct(
            dice=(6,) * self.dice,
            reroll=tuple(filter(self.rerolls, FACES)),
            added=(*self.added, *late),
            count_from=self.hit_from,
            unit="Hit",
            target=self.target,
            twists=(CONTROL, COMPLICATION),
        )

    def resolve(self, dice: Sequence[int], rerolls: Sequence[int] = ()) -> "RolledTest":
        """Read dice that are already rolled. `rerolls` are the new faces, from left to right."""
        _check(dice, self.dice, "takes")
        _check(rerolls, self.rerolls_needed(dice), "rerolls")
        return self.roll(RealDice(*dice, *rerolls))

    def roll(self, dice: Dice, purpose: str = "") -> "RolledTest":
        """Roll the pool and then the rerolls."""
        rolled = self.as_roll().throw(dice, purpose)
        return RolledTest(self, rolled.first, rolled.faces)


@record
class RolledTest:
    """A Test with its dice on the table."""

    test: Test
    # The pool as it first fell, and the same dice after their rerolls.
    first: tuple[int, ...]
    kept: tuple[int, ...]
    # Dice bought with tokens after the roll, when the one reroll is already past.
    late: tuple[int, ...] = ()

    @cached_property
    def _rolled(self) -> Rolled:
        return Rolled(self.test.as_roll(self.late), self.first, self.kept)

    @property
    def faces(self) -> tuple[int, ...]:
        """Every die that counts."""
        return tuple(self._rolled.counting)

    @property
    def hits(self) -> int:
        return self._rolled.total

    @property
    def success(self) -> bool:
        return bool(self._rolled.success)

    @property
    def control(self) -> bool:
        return CONTROL in self._rolled.twists

    @property
    def complication(self) -> bool:
        return COMPLICATION in self._rolled.twists

    @property
    def words(self) -> str:
        """The whole result: "4 Hits of 3: success, with Control"."""
        verdict = "success" if self.success else "failure"
        words = f"{counted(self.hits, 'Hit')} of {self.test.target}: {verdict}"
        besides = []
        if self.control:
            besides.append("Control")
        if self.complication:
            besides.append("a Complication")
        return f"{words}, with {listed(besides)}" if besides else words

    @property
    def exclamations(self) -> list[str]:
        """What the log says of Control and of a Complication, if the roll has them."""
        return [f"{twist.name}!" for twist in self._rolled.twists]

    @property
    def shown(self) -> list[RolledDie]:
        """For the log: every die that counts, and then those that were rolled again."""
        return self._rolled.shown

    def with_die(self, face: int) -> "RolledTest":
        """The same roll, with one more die that was bought with a token."""
        _check([face], 1, "takes")
        return replace(self, late=(*self.late, face))


def _check(faces: Sequence[int], wanted: int, verb: str) -> None:
    for face in faces:
        if face not in FACES:
            raise HerofolioError(f"A die shows 1 to 6, and can't show {numeral(face)}.")
    if len(faces) != wanted:
        raise HerofolioError(
            f"This Test {verb} {counted(wanted, 'die', 'dice')}, and not {len(faces)}."
        )
