"""A roll with its dice on the table, and what can still change it: Heroism and a Focus item.

Each action has its own kind of `Contest`, which says what winning does.
"""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from functools import partial
from typing import ClassVar, NamedTuple, Self

from herofolio_rules.documents.play_edits import log_entry
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.games.adventurers.play import areas, odds
from herofolio_rules.games.adventurers.play.dice import SIDES, TARGET, Check, Throw
from herofolio_rules.games.adventurers.play.hero_sheet import (
    after_spending_heroism,
    has_advanced,
    has_skill,
    heroism_of,
    is_hero,
)
from herofolio_rules.games.adventurers.skills import LUCK
from herofolio_rules.play.actions import FollowUp, Outcome, Setup
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.records import record
from herofolio_rules.text.chances import percent
from herofolio_rules.text.wording import joined, numeral

# With Advanced Luck, a point of Heroism comes back when one die shows this.
_LUCKY_FACE = 6
_MOST_HEROISM_AT_ONCE = 20


class Contestant(Enum):
    ACTOR = auto()
    TARGET = auto()


class Checks(NamedTuple):
    """The actor's roll, and the target's if it opposes it."""

    ours: Check
    theirs: Check | None = None


@record
class Contest:
    """An ordinary roll, which only succeeds or fails."""

    # The two sides, who have paid what the roll costs. Nothing has come of it yet.
    setup: Setup
    ours: Throw
    theirs: Throw | None = None
    # What has been spent on it since, in words.
    spending: tuple[tuple[Contestant, str], ...] = ()
    absorbed: bool = False

    wins_a_tie: ClassVar[bool] = False

    @classmethod
    def chance(cls, checks: Checks) -> Fraction:
        """The exact chance that the actor wins."""
        return odds.chance_of_winning(checks.ours, checks.theirs, on_a_tie=cls.wins_a_tie)

    @classmethod
    def roll(cls, setup: Setup, checks: Checks, dice: Dice) -> Outcome:
        """Roll the actor's dice and then the target's, and say what they come to."""
        ours, theirs = checks
        purpose = f"for {_possessive(setup.actor, ours)}"
        contest = cls(setup, areas.shared_throw(setup, ours) or ours.throw(dice, purpose))
        if theirs:
            purpose = f"for {_possessive(setup.target, theirs)}"
            contest = replace(contest, theirs=theirs.throw(dice, purpose))
        return contest.outcome(dice)

    @property
    def won(self) -> bool:
        return self.ours.wins(self.theirs, on_a_tie=self.wins_a_tie)

    @property
    def worth(self) -> int:
        """How well it has gone for the actor. More is better."""
        return int(self.won)

    @property
    def verdict(self) -> str:
        if self.won:
            return "Critical success" if self.ours.critical else "Success"
        if self.theirs and not self.theirs.beats(self.ours):
            return "A tie"
        return "Critical failure" if self.ours.fumble else "Failure"

    @property
    def strain(self) -> int:
        return 0 if self.absorbed else self.ours.strain

    def consequences(self, setup: Setup) -> tuple[Setup, str]:
        """Do to the two sides what the roll does, and say what that is."""
        return setup, ""

    def outcome(self, dice: Dice) -> Outcome:
        """What it comes to as it stands. Some kinds of contest roll more `dice` for that."""
        strained = self.setup.with_actor(self.setup.actor.hurt(self.strain))
        after, words = self.consequences(strained)
        mark = Mark.GOOD if self.won else Mark.BAD
        lines = tuple(self._lines(words, mark))
        outcome = Outcome(after, lines, self.verdict, mark, tuple(self._follow_ups()))
        if self.reaches_the_others:
            return replace(outcome, for_the_others=areas.for_the_others(self.setup, self.ours))
        return outcome

    @property
    def reaches_the_others(self) -> bool:
        """A roll that fails by itself, and not against one target's, fails for the whole area."""
        return bool(self.setup.others and not self.ours.fumble and (self.won or self.theirs))

    def _lines(self, consequences: str, mark: Mark) -> Iterator[LogEntry]:
        strain = f"Strain costs {self.strain} Endurance." if self.strain else ""
        if self.theirs is None:
            against = f"{self.ours.sum_in_words}, against {TARGET}."
            text = joined(" ", *self._spent_by(Contestant.ACTOR), against, consequences, strain)
            title = self.ours.check.title
            yield log_entry(text, self.ours.shown, title=title, verdict=self.verdict, mark=mark)
        else:
            yield self._line(Contestant.ACTOR, self.ours, strain)
            yield self._line(Contestant.TARGET, self.theirs, consequences)

    def _line(self, side: Contestant, throw: Throw, ending: str) -> LogEntry:
        """One side of an opposed roll."""
        verdict = numeral(throw.total)
        if throw.critical or throw.fumble:
            verdict += ", a critical" if throw.critical else ", a fumble"
        text = joined(" ", *self._spent_by(side), f"{throw.sum_in_words}.", ending)
        title = _possessive(self._fighter(side), throw.check)
        return log_entry(text, throw.shown, title=title, verdict=verdict, mark=throw.mark)

    def _spent_by(self, side: Contestant) -> list[str]:
        return [words for spender, words in self.spending if spender is side]

    def _follow_ups(self) -> Iterator[FollowUp]:
        if self.strain and is_hero(self.setup.actor):
            yield FollowUp("A Focus absorbs it", self._absorb, "A Focus item takes the Strain.")
        for side, throw in ((Contestant.ACTOR, self.ours), (Contestant.TARGET, self.theirs)):
            is_settled = side is Contestant.ACTOR and areas.is_shared(self.setup)
            if throw and heroism_of(self._fighter(side)) and not is_settled:
                yield from self._ways_to_add(side, throw)
                yield from self._ways_to_reroll(side, throw)

    def _ways_to_add(self, side: Contestant, throw: Throw) -> Iterator[FollowUp]:
        """The fewest points of Heroism that change anything, if the side has that many."""
        fighter = self._fighter(side)
        for points in range(1, min(heroism_of(fighter), _MOST_HEROISM_AT_ONCE) + 1):
            added = points * (2 if has_advanced(fighter, LUCK) else 1)
            raised = replace(throw, check=throw.check.plus(added, "for Heroism"))
            if self._helps(side, raised):
                label = self._label(side, f"Add {added} for {points} Heroism")
                hint = f"That makes it: {self._with_throw(side, raised).verdict}."
                yield FollowUp(label, partial(self._add, side, raised, points), hint)
                return

    def _ways_to_reroll(self, side: Contestant, throw: Throw) -> Iterator[FollowUp]:
        check = throw.check.with_edge(advantage=has_skill(self._fighter(side), LUCK))
        if chance := odds.chance_that(check, partial(self._helps, side)):
            label = self._label(side, "Reroll for 1 Heroism")
            hint = f"The chance that it turns out better is {percent(chance)}."
            yield FollowUp(label, partial(self._reroll, side, check), hint)

    def _label(self, side: Contestant, words: str) -> str:
        """Where both sides have Heroism, a button says whose it spends."""
        if self.theirs and is_hero(self.setup.actor) and is_hero(self.setup.target):
            who = "Actor" if side is Contestant.ACTOR else "Target"
            if self.setup.actor.name != self.setup.target.name:
                who = self._fighter(side).name
            return f"{who}: {words}"
        return words

    def _helps(self, side: Contestant, throw: Throw) -> bool:
        """Whether a side would be better off with this in place of its throw."""
        return self._with_throw(side, throw)._standing(side) > self._standing(side)

    def _standing(self, side: Contestant) -> tuple[int, int, bool]:
        if side is Contestant.ACTOR:
            return self.worth, -self.strain, not self.ours.fumble
        return -self.worth, 0, not (self.theirs and self.theirs.fumble)

    def _absorb(self, dice: Dice) -> Outcome:
        noted = self._noting(Contestant.ACTOR, "A Focus item absorbs the Strain.")
        return replace(noted, absorbed=True).outcome(dice)

    def _add(self, side: Contestant, raised: Throw, points: int, dice: Dice) -> Outcome:
        contest = self._with_throw(side, raised)
        for _ in range(points):
            contest = contest._paid_by(side, dice)
        return contest.outcome(dice)

    def _reroll(self, side: Contestant, check: Check, dice: Dice) -> Outcome:
        """The other side's dice stand, and so does what Heroism has already added."""
        throw = check.throw(dice, f"for {_possessive(self._fighter(side), check)} again")
        contest = self._with_throw(side, throw)._noting(side, "Heroism rerolls it.")
        if side is Contestant.ACTOR:
            contest = replace(contest, absorbed=False)
        return contest._paid_by(side, dice).outcome(dice)

    def _paid_by(self, side: Contestant, dice: Dice) -> Self:
        """Spend 1 Heroism, which Advanced Luck may give back."""
        fighter, contest = self._fighter(side), self
        if has_advanced(fighter, LUCK):
            face = dice.one(SIDES, f"for {fighter.name}'s Luck")
            if face == _LUCKY_FACE:
                return self._noting(side, f"Luck rolls a {face}, and the point comes back.")
            contest = self._noting(side, f"Luck rolls a {face}.")
        paid = after_spending_heroism(fighter)
        setup = (
            self.setup.with_actor(paid)
            if side is Contestant.ACTOR
            else self.setup.with_target(paid)
        )
        return replace(contest, setup=setup)

    def _fighter(self, side: Contestant) -> Fighter:
        return self.setup.actor if side is Contestant.ACTOR else self.setup.target

    def _with_throw(self, side: Contestant, throw: Throw) -> Self:
        return (
            replace(self, ours=throw) if side is Contestant.ACTOR else replace(self, theirs=throw)
        )

    def _noting(self, side: Contestant, words: str) -> Self:
        return replace(self, spending=(*self.spending, (side, words)))


def _possessive(fighter: Fighter, check: Check) -> str:
    return f"{fighter.name}'s {check.title}"
