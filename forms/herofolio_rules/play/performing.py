"""An action that has been rolled, kept as its dice so that it can be worked out again."""

from dataclasses import replace

from herofolio_rules.documents.play_edits import log_entry
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.choices import Answers
from herofolio_rules.play.dice import Dice, RealDice, RecordedDice
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined


@record
class Performance:
    """All that was chosen and rolled. The fighters are given each time, as they now are."""

    action: Action
    using: str
    answers: Answers
    faces: tuple[int, ...] = ()
    # The label of each follow-up that was taken, and its dice.
    follow_ups: tuple[tuple[str, tuple[int, ...]], ...] = ()

    def outcome(self, setup: Setup) -> Outcome:
        """Work out what it comes to for the actor and the target of `setup`."""
        return self._run(setup, RealDice())[1]

    def waits(self, outcome: Outcome) -> bool:
        """Whether the table should see its `outcome` first, or else it is applied at once."""
        can_change = bool(outcome.follow_ups or outcome.asks)
        return can_change or (bool(self.faces) and self.action.aim is not Aim.NOBODY)

    def followed_up(self, setup: Setup, label: str, dice: Dice) -> "Performance":
        """Take the follow-up with this `label`."""
        so_far, _ = self._run(setup, dice)
        return replace(so_far, follow_ups=(*so_far.follow_ups, (label, ())))._run(setup, dice)[0]

    def completed(self, setup: Setup, dice: Dice) -> "Performance":
        """Roll whatever dice it still lacks."""
        return self._run(setup, dice)[0]

    def answered(
        self, setup: Setup, key: str, answer: bool | int | str, dice: Dice
    ) -> "Performance":
        """Change the answer to one choice, and keep the dice."""
        return replace(self, answers={**self.answers, key: answer})._run(setup, dice)[0]

    def _run(self, setup: Setup, more_dice: Dice) -> tuple["Performance", Outcome]:
        """Run it with its own dice, and any more that it needs.

        A follow-up that is no longer offered is dropped, as when its token was spent meanwhile.
        """
        setup = replace(setup, using=self.using, answers=self.answers)
        if obstacle := self.action.obstacle(setup):
            raise HerofolioError(obstacle)
        first_dice = RecordedDice(more_dice, *self.faces)
        outcome = self.action.resolve(setup, first_dice)
        taken = []
        for label, faces in self.follow_ups:
            follow_up = next((each for each in outcome.follow_ups if each.label == label), None)
            if follow_up is None:
                break
            dice = RecordedDice(more_dice, *faces)
            outcome = follow_up.resolve(dice)
            taken.append((label, tuple(dice.faces)))
        return replace(self, faces=tuple(first_dice.faces), follow_ups=tuple(taken)), outcome


def perform(action: Action, setup: Setup, dice: Dice) -> Performance:
    """Roll `action`. Nothing changes until its outcome is applied."""
    if not action.offered(setup.actor):
        raise HerofolioError(f"{setup.actor.name} can't do that now.")
    # A usual answer may follow the sheet, and must not change under a result that waits.
    choices = action.choices(replace(setup, using=""))
    answers = {**{choice.key: setup.answer(choice) for choice in choices}, **setup.answers}
    return Performance(action, setup.using, answers)._run(setup, dice)[0]


def heading(what: str, setup: Setup) -> str:
    """Who does `what` to whom: "Attack, Ann → Wolf"."""
    who = setup.actor.name if setup.on_self else f"{setup.actor.name} → {setup.target.name}"
    return f"{what}, {who} and {setup.others} more" if setup.others else f"{what}, {who}"


def changes_in_words(before: Setup, after: Setup) -> str:
    """Say how each side stands afterwards, if that is new, as in: Wolf is at 1 of 3."""
    pairs = [(before.target, after.target), (before.actor, after.actor)]
    return " ".join(dict.fromkeys(new.summary for old, new in pairs if new.summary != old.summary))


def mark_for_players(before: Setup, outcome: Outcome) -> Mark:
    """Whether it is good news for the players, which a hit on one of them is not."""
    if before.actor.is_players or not before.target.is_players:
        return outcome.mark
    was, now = before.target.health, outcome.after.target.health
    if was is None or now is None or was.now == now.now:
        return Mark.PLAIN
    return Mark.GOOD if now.now > was.now else Mark.BAD


def story(action: Action, before: Setup, outcome: Outcome) -> tuple[LogEntry, ...]:
    """The entries for a log: the outcome's lines, and last who did what to whom."""
    changes = changes_in_words(before, outcome.after)
    if len(outcome.lines) == 1 and outcome.verdict in ("", outcome.lines[0].verdict):
        (line,) = outcome.lines
        title, text = heading(line.title or action.label, before), joined(" ", line.text, changes)
        return (log_entry(text, line.shown, title=title, verdict=line.verdict, mark=line.mark),)
    lines = list(outcome.lines)
    if lines and lines[-1] == LogEntry(text=lines[-1].text):  # It has only words.
        changes = joined(" ", lines.pop().text, changes)
    title, mark = heading(action.label, before), mark_for_players(before, outcome)
    return (*lines, log_entry(changes, title=title, verdict=outcome.verdict, mark=mark))
