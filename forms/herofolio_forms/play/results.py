"""An action that has been rolled, and waits in the document until it is applied or dismissed."""

from collections.abc import Callable, Sequence
from dataclasses import field, replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.changing import built_from
from herofolio_forms.play.result_card import ResultWords, result_card
from herofolio_forms.play.stage import Stage
from herofolio_rules import limits
from herofolio_rules.documents.play_state import Mark
from herofolio_rules.documents.waiting_rolls import WaitingRoll
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play import waiting
from herofolio_rules.play.actions import Action, Aim, Outcome, Setup
from herofolio_rules.play.dice import Dice, DiceWanted
from herofolio_rules.play.performing import (
    Performance,
    changes_in_words,
    heading,
    mark_for_players,
    perform,
)
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined, shortened

_Change = Callable[[Performance, Setup, Dice], Performance]


def roll_action(
    form: Form[Any], stage: Stage, action: Action, who: Sequence[str], setup: Setup, dice: Dice
) -> None:
    """Roll `action`, and apply it or let it wait. `who` are the keys of the actor and targets."""
    performance = perform(action, setup, dice)
    outcome = performance.outcome(setup)
    if performance.waits(outcome):
        _hold(form, stage, performance, who, outcome.verdict)
        form.host.show_result()
    else:
        stage.apply(action, who[0], who[1], setup, outcome)


def waiting_results(form: Form[Any], stage: Stage) -> list["WaitingResult"]:
    """The results that are yet to be applied or dismissed, the newest first."""
    rolls = form.character.play.waiting[-waiting.MOST_WAITING :]
    numbers = dict.fromkeys(roll.number for roll in reversed(rolls))
    return [WaitingResult(form, stage, number) for number in numbers]


def let_plain_rolls_stand(form: Form[Any], actor: str | None = None) -> None:
    """Apply the misses and the rolls without a target that `actor` has made, or that anyone has.

    They wait only in case something is spent on them, and the time for that is now past.
    """
    for result in reversed(form.host.waiting()):
        result.let_stand(actor)


def _hold(
    form: Form[Any], stage: Stage, performance: Performance, who: Sequence[str], verdict: str
) -> "WaitingResult":
    actor, target, *others = who
    setup = replace(stage.setup(actor, target), others=len(others))
    roll = WaitingRoll(
        title=shortened(heading(performance.action.label, setup), limits.NAME_CHARACTERS),
        actor=stage.participant(actor),
        target=stage.participant(target),
        others=tuple(others),
    )
    roll = waiting.with_performance(roll, performance, setup, verdict)
    rolls = waiting.added(form.character.play.waiting, roll)
    form.document.set_waiting(rolls)
    return WaitingResult(form, stage, rolls[-1].number)


@record
class WaitingResult:
    """It is worked out anew from its dice whenever the fighters change, so it is never stale."""

    _form: Form[Any] = field(compare=False)
    _stage: Stage = field(compare=False)
    _number: int

    @property
    def words(self) -> str:
        shown = self._shown()
        return joined(". ", shown.heading, shown.verdict, shown.words)

    @property
    def is_owed(self) -> bool:
        """Whether it is a roll that had to be made, and can be applied."""
        return self._shown().can_apply and self._performance().action.owed

    def let_stand(self, actor: str | None = None) -> None:
        if actor not in (None, self._roll.actor.key) or not self._shown().can_apply:
            return
        setup, outcome = self._worked_out()
        is_miss = outcome.mark is Mark.BAD and outcome.after.target == setup.target
        if self._performance().action.aim is Aim.NOBODY or (is_miss and not setup.others):
            self.apply()

    def build(self, form: Form[Any]) -> QWidget:
        return built_from(form, self._shown, partial(result_card, self))

    def answered_setup(self) -> Setup:
        return replace(self._setup(), answers=self._performance().answers)

    def answer(self, key: str, answer: bool | int | str) -> None:
        self._roll_on(lambda it, setup, dice: it.answered(setup, key, answer, dice))

    def roll_the_rest(self) -> None:
        self._roll_on(Performance.completed)

    def follow_up(self, label: str) -> None:
        self._form.host.roll(partial(self._follow_up, label))

    def apply(self) -> None:
        roll, rolls = self._roll, self._form.character.play.waiting
        if not self._shown().can_apply:
            return
        performance = self._performance()
        self.dismiss()  # First, or the fighter that is stored would still have it waiting.
        setup, outcome = self._worked_out(roll)
        if not self._stage.apply(
            performance.action, roll.actor.key, roll.target.key, setup, outcome
        ):
            self._form.document.set_waiting(rolls)
        elif outcome.for_the_others is not None:
            again = Performance(performance.action, performance.using, outcome.for_the_others)
            self._reach_the_others(roll, again)

    def dismiss(self) -> None:
        self._replace_by()

    @property
    def _roll(self) -> WaitingRoll:
        """One that has just gone is empty, and can't be applied."""
        rolls = reversed(self._form.character.play.waiting)
        return next((each for each in rolls if each.number == self._number), WaitingRoll())

    def _replace_by(self, *new: WaitingRoll) -> None:
        rolls: list[WaitingRoll] = []
        for roll in self._form.character.play.waiting:
            rolls += new if roll.number == self._number else [roll]
        self._form.document.set_waiting(tuple(rolls))

    def _performance(self, roll: WaitingRoll | None = None) -> Performance:
        return waiting.performance_of(roll or self._roll, self._stage.actions, self._setup(roll))

    def _setup(self, roll: WaitingRoll | None = None) -> Setup:
        roll = roll or self._roll
        actor, target = self._stage.recalled(roll.actor), self._stage.recalled(roll.target)
        return Setup(actor, target, roll.actor.key == roll.target.key, others=len(roll.others))

    def _worked_out(self, roll: WaitingRoll | None = None) -> tuple[Setup, Outcome]:
        setup = self._setup(roll)
        return setup, self._performance(roll).outcome(setup)

    def _shown(self) -> ResultWords:
        roll = self._roll
        at_first = f"When it was rolled: {roll.verdict}." if roll.verdict else ""
        try:
            setup, outcome = self._worked_out()
        except DiceWanted as wanted:
            return ResultWords(
                roll.title, words=joined(" ", at_first, str(wanted)), lacks_dice=True
            )
        except HerofolioError as error:
            why = f"This can't be applied as things now stand. {error}"
            return ResultWords(roll.title, words=joined(" ", why, at_first))
        changes = "" if outcome.unfinished else changes_in_words(setup, outcome.after)
        return ResultWords(
            heading(self._performance().action.label, setup),
            outcome.lines,
            outcome.verdict,
            mark_for_players(setup, outcome),
            changes if outcome.verdict == roll.verdict else joined(" ", changes, at_first),
            outcome.follow_ups,
            outcome.asks,
            can_apply=not outcome.unfinished,
        )

    def _roll_on(self, change: _Change) -> None:
        self._form.host.roll(lambda dice: self._replace_by(self._changed(change, dice)))

    def _changed(self, change: _Change, dice: Dice) -> WaitingRoll:
        setup = self._setup()
        performance = change(self._performance(), setup, dice)
        verdict = performance.outcome(setup).verdict
        return waiting.with_performance(self._roll, performance, setup, verdict)

    def _follow_up(self, label: str, dice: Dice) -> None:
        """The answer to a question applies the result, if it leaves nothing more to decide."""
        was_a_question = self._worked_out()[1].unfinished
        taken = self._changed(lambda it, setup, dice: it.followed_up(setup, label, dice), dice)
        self._replace_by(taken)
        outcome = self._worked_out()[1]
        if was_a_question and not (outcome.follow_ups or outcome.asks):
            self.apply()

    def _reach_the_others(self, roll: WaitingRoll, performance: Performance) -> None:
        """Each further target gets a result of its own. They wait even if no dice are entered."""
        results = []
        for key in reversed(roll.others):
            try:
                who = (roll.actor.key, key)
                results.append(_hold(self._form, self._stage, performance, who, ""))
            except HerofolioError as error:
                self._form.host.tell(str(error))
        self._form.host.show_result()
        self._form.host.roll(partial(self._complete, results[::-1]))

    def _complete(self, results: Sequence["WaitingResult"], dice: Dice) -> None:
        """Nothing is stored until the last die is in, since real dice are asked for by turns."""
        completed = [
            (each, each._changed(Performance.completed, dice))
            for each in results
            if each._shown().lacks_dice
        ]
        for result, roll in completed:
            result._replace_by(roll)
