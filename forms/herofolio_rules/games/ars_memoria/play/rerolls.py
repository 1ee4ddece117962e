"""Rerolling a d20: for Focus before the outcome is shown, and for Stamina after it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from herofolio_rules.documents.play_edits import log_entry
from herofolio_rules.documents.play_state import LogEntry, Mark, RolledDie
from herofolio_rules.games.ars_memoria.book import Resource
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.games.ars_memoria.play import pools
from herofolio_rules.games.ars_memoria.play.dice import D20
from herofolio_rules.play.actions import FollowUp, Outcome, Setup
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.rolls import Rolled
from herofolio_rules.records import record

KEEP = "Keep it"


@record
class D20Roll:
    """A d20 that has fallen, and that its roller may still pay to roll again."""

    setup: Setup
    title: str
    rolled: Rolled
    # Says what comes of the d20, once it stands.
    judge: Callable[[Setup, Rolled], Outcome]
    # Dice that were rolled with it, which no reroll changes.
    beside: tuple[RolledDie, ...] = ()
    # A line for each reroll so far.
    earlier: tuple[LogEntry, ...] = ()

    def before_outcome(self) -> Outcome:
        """Show only the dice, while Focus can still buy a reroll."""
        if not self._can_pay(Resource.FOCUS):
            return self.outcome()
        die = RolledDie(self.rolled.natural, D20)
        text = "Focus can reroll the d20 now, before you hear the outcome."
        verdict = f"The d20 shows {die.face}"
        line = log_entry(text, (die, *self.beside), title=self.title)
        follow_ups = (FollowUp(KEEP, lambda dice: self.outcome()), self._offer(Resource.FOCUS))
        lines = (*self.earlier, line)
        return Outcome(self.setup, lines, verdict, follow_ups=follow_ups, unfinished=True)

    def outcome(self) -> Outcome:
        """Show how it went. After that, only Stamina buys a reroll."""
        judged = self.judge(self.setup, self.rolled)
        could_do_better = not self.rolled.success and self._can_pay(Resource.STAMINA)
        follow_ups = (self._offer(Resource.STAMINA),) if could_do_better else ()
        return replace(judged, lines=(*self.earlier, *judged.lines), follow_ups=follow_ups)

    def _can_pay(self, resource: Resource) -> bool:
        """Say whether a point is left, and another face could be worth it."""
        actor = self.setup.actor
        if not isinstance(actor.character, ArsMemoriaCharacter):
            return False
        is_hopeless = self.rolled.roll.succeeds(D20) is False
        if is_hopeless or self.rolled.natural == D20:
            return False
        return pools.left(actor.character, resource, actor.evaluation) > 0

    def _offer(self, resource: Resource) -> FollowUp:
        hint = "Only the d20 is rolled again, and you can't go back to the old die."
        return FollowUp(f"Reroll for 1 {resource.label}", partial(self._reroll, resource), hint)

    def _reroll(self, resource: Resource, dice: Dice) -> Outcome:
        paid = pools.change_actor(self.setup, partial(pools.spend, resource=resource, amount=1))
        dropped = RolledDie(self.rolled.natural, D20, Mark.DROPPED)
        line = log_entry(f"Rerolled for 1 {resource.label}.", [dropped], title=self.title)
        rolled = self.rolled.roll.throw(dice, "again")
        again = replace(self, setup=paid, rolled=rolled, earlier=(*self.earlier, line))
        return again.before_outcome() if resource is Resource.FOCUS else again.outcome()
