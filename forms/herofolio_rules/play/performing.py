"""An action that has been rolled, kept as its dice so that it can be worked out again."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from herofolio_rules.documents.character import is_player_character
from herofolio_rules.documents.play_edits import log_entry, with_entries
from herofolio_rules.documents.play_state import LogEntry
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.actions import Action, Outcome, Setup
from herofolio_rules.play.choices import Answers
from herofolio_rules.play.dice import Dice, RealDice, RecordedDice
from herofolio_rules.play.fighters import Fighter
from herofolio_rules.text.wording import joined


@dataclass(frozen=True)
class Performance:
    """All that was chosen and rolled. The fighters are given each time, as they now are."""

    action: Action
    using: str
    answers: Answers
    faces: tuple[int, ...]
    # The label of each follow-up that was taken, and its dice.
    follow_ups: tuple[tuple[str, tuple[int, ...]], ...] = ()

    @property
    def has_dice(self) -> bool:
        return bool(self.faces) or any(faces for _, faces in self.follow_ups)

    def outcome(self, setup: Setup) -> Outcome:
        """Work out what it comes to for the actor and the target of `setup`."""
        setup = replace(setup, using=self.using, answers=self.answers)
        outcome = _resolve(self.action, setup, RealDice(*self.faces))
        for label, faces in self.follow_ups:
            outcome = _follow_up(outcome, label, RealDice(*faces))
        return outcome

    def followed_up(self, setup: Setup, label: str, dice: Dice) -> "Performance":
        """Take the follow-up with this `label`."""
        recorded = RecordedDice(dice)
        _follow_up(self.outcome(setup), label, recorded)
        return replace(self, follow_ups=(*self.follow_ups, (label, tuple(recorded.faces))))

    def answered(self, key: str, answer: bool | int | str) -> "Performance":
        """Change the answer to one choice, and keep the dice."""
        return replace(self, answers={**self.answers, key: answer})


def perform(action: Action, setup: Setup, dice: Dice) -> Performance:
    """Roll `action`. Nothing changes until its outcome is applied."""
    recorded = RecordedDice(dice)
    _resolve(action, setup, recorded)
    return Performance(action, setup.using, setup.answers, tuple(recorded.faces))


def heading(action: Action, setup: Setup) -> str:
    """Who does what to whom: "Attack, Ann → Wolf"."""
    who = setup.actor.name if setup.on_self else f"{setup.actor.name} → {setup.target.name}"
    return f"{action.label}, {who}"


def changes_in_words(before: Setup, after: Setup) -> str:
    """How each side stands afterwards, if that is new: "Wolf is at 1 of 3."."""
    pairs = [(before.target, after.target), (before.actor, after.actor)]
    return " ".join(dict.fromkeys(new.summary for old, new in pairs if new.summary != old.summary))


def story(action: Action, before: Setup, outcome: Outcome) -> tuple[LogEntry, ...]:
    """The entries for a log: the outcome's lines, and last who did what to whom."""
    title, changes = heading(action, before), changes_in_words(before, outcome.after)
    if len(outcome.lines) == 1 and outcome.verdict in ("", outcome.lines[0].verdict):
        (line,) = outcome.lines
        title = heading(replace(action, label=line.title or action.label), before)
        text = joined(" ", line.text, changes)
        return (log_entry(text, line.shown, title=title, verdict=line.verdict, mark=line.mark),)
    closing = log_entry(changes, title=title, verdict=outcome.verdict, mark=outcome.mark)
    return (*outcome.lines, closing)


def with_story(before: Fighter, after: Fighter, entries: Iterable[LogEntry]) -> Fighter:
    """Put `entries` in a character's log, in place of whatever the rules wrote there on the way."""
    if not (is_player_character(after.character) and before.character):
        return after
    return after.become(with_entries(after.character, (*before.character.play.log, *entries)))


def _resolve(action: Action, setup: Setup, dice: Dice) -> Outcome:
    if not action.offered(setup.actor):
        raise HerofolioError(f"{setup.actor.name} can't do that now.")
    if obstacle := action.obstacle(setup):
        raise HerofolioError(obstacle)
    return action.resolve(setup, dice)


def _follow_up(outcome: Outcome, label: str, dice: Dice) -> Outcome:
    for follow_up in outcome.follow_ups:
        if follow_up.label == label:
            return follow_up.resolve(dice)
    raise HerofolioError(f"“{label}” can't be done any more.")
