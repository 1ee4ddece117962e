"""An action that has been rolled, and waits in the tray until it is applied or dismissed."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QSizePolicy, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import Pressable, button, label, named, set_tip
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.layout import column, fill, row
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.answers import choice_controls
from herofolio_forms.play.faces import SmallFaces
from herofolio_forms.play.log import LEVEL_OF_MARK
from herofolio_forms.play.stage import Stage
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.actions import Action, Aim, FollowUp, Setup
from herofolio_rules.play.choices import ActionChoice
from herofolio_rules.play.dice import Dice
from herofolio_rules.play.performing import (
    Performance,
    changes_in_words,
    heading,
    mark_for_players,
    perform,
)
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined


def roll_action(
    form: Form[Any], stage: Stage, action: Action, who: tuple[str, str], setup: Setup, dice: Dice
) -> None:
    """Roll `action` for the actor and the target whose keys are `who`, and apply it or hold it."""
    performance = perform(action, setup, dice)
    outcome = performance.outcome(setup)
    if performance.waits(outcome):
        form.host.hold(WaitingResult(form, stage, performance, who, setup))
    else:
        stage.apply(action, *who, setup, outcome)


def let_plain_rolls_stand(form: Form[Any], actor: str | None = None) -> None:
    """Apply the waiting rolls without a target that `actor` has made, or that anyone has.

    They wait only in case something is spent on them, and the time for that is now past.
    """
    for result in reversed(form.host.waiting()):
        result.let_stand(actor)


@record
class _Shown:
    """All that a result's card says. It is made anew when any of this changes."""

    heading: str
    lines: tuple[LogEntry, ...] = ()
    verdict: str = ""
    mark: Mark = Mark.PLAIN
    # The new health, or else why it can't be applied any more.
    words: str = ""
    follow_ups: tuple[FollowUp, ...] = ()
    asks: tuple[ActionChoice, ...] = ()
    can_apply: bool = False


class WaitingResult:
    """It is worked out anew from its dice whenever the fighters change, so it is never stale."""

    def __init__(
        self,
        form: Form[Any],
        stage: Stage,
        performance: Performance,
        who: tuple[str, str],
        rolled_as: Setup,
    ) -> None:
        self._host, self._changed, self._stage = form.host, form.document.changed, stage
        self.performance, self.who, self._rolled_as = performance, who, rolled_as
        self.done = False

    @property
    def words(self) -> str:
        shown = self._shown()
        return joined(". ", shown.heading, shown.verdict, shown.words)

    def let_stand(self, actor: str | None = None) -> None:
        is_plain = self.performance.action.aim is Aim.NOBODY
        if is_plain and actor in (None, self.who[0]) and self._shown().can_apply:
            self._apply()

    def build(self, form: Form[Any]) -> QWidget:
        return built_from(form, self._shown, self._card)

    def _setup(self) -> Setup:
        """The fighters as they now are, but with the numbers that were typed for this roll."""
        now, then = self._stage.setup(*self.who), self._rolled_as
        now = now.with_actor(replace(now.actor, numbers=then.actor.numbers))
        now = now.with_target(replace(now.target, numbers=then.target.numbers))
        return replace(now, answers=self.performance.answers)

    def _shown(self) -> _Shown:
        title = heading(self.performance.action.label, self._rolled_as)
        try:
            setup = self._setup()
            outcome = self.performance.outcome(setup)
        except HerofolioError as error:
            return _Shown(title, words=f"This can't be applied as things now stand. {error}")
        is_whole = not outcome.unfinished
        return _Shown(
            title,
            outcome.lines,
            outcome.verdict,
            mark_for_players(setup, outcome),
            changes_in_words(setup, outcome.after) if is_whole else "",
            outcome.follow_ups,
            outcome.asks,
            can_apply=is_whole,
        )

    def _card(self, form: Form[Any], shown: _Shown) -> QWidget:
        parts = [label(shown.heading, "caption"), *map(_line, shown.lines)]
        if shown.verdict:
            parts.append(label(shown.verdict, "title"))
            parts[-1].setProperty("level", LEVEL_OF_MARK.get(shown.mark))
        if shown.words:
            parts.append(label(shown.words))
        if shown.asks:
            parts.append(choice_controls(form, shown.asks, self._answers, self._answer))
        dismiss = button("Dismiss", self._dismiss, look="quiet")
        apply = button("Apply", self._apply, "check", "primary") if shown.can_apply else None
        follow_ups = [self._follow_up_button(each) for each in shown.follow_ups]
        dismiss.repeats = False  # The next result may take its place.
        # The first button gets the keyboard, and Enter must neither spend a token nor dismiss.
        if apply:
            apply.repeats = False
            apply.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            parts += [row(apply, dismiss, gap=4), *follow_ups]
        else:
            parts += [*follow_ups, row(None, dismiss)]
        return named(column(*parts, gap=6, margins=GAP + 2, look="felt"), shown.heading)

    def _follow_up_button(self, follow_up: FollowUp) -> QWidget:
        press = partial(self._host.roll, partial(self._follow_up, follow_up.label))
        widget = Pressable(follow_up.label, press, "roll")
        widget.repeats = False
        fill(widget.content, label(follow_up.label), margins=(12, 6))
        set_tip(widget, follow_up.hint)
        return widget

    def _answers(self) -> Setup:
        return replace(self._rolled_as, answers=self.performance.answers)

    def _follow_up(self, label: str, dice: Dice) -> None:
        self.performance = self.performance.followed_up(self._setup(), label, dice)
        self._changed.emit()

    def _answer(self, key: str, answer: bool | int | str) -> None:
        self._host.roll(partial(self._run_again, key, answer))

    def _run_again(self, key: str, answer: bool | int | str, dice: Dice) -> None:
        self.performance = self.performance.answered(self._setup(), key, answer, dice)
        self._changed.emit()

    def _apply(self) -> None:
        self.done = True  # Or it would be worked out once more, on top of itself.
        try:
            setup = self._setup()
            outcome = self.performance.outcome(setup)
        except HerofolioError:
            self.done = False  # Its card will say why.
        else:
            self.done = self._stage.apply(self.performance.action, *self.who, setup, outcome)
        self._changed.emit()

    def _dismiss(self) -> None:
        self.done = True
        self._changed.emit()


def _line(entry: LogEntry) -> QWidget:
    parts: list[QWidget] = []
    if headline := joined(": ", entry.title, entry.verdict):
        parts.append(label(headline, "heading"))
    if entry.dice:
        parts.append(SmallFaces(entry.shown))
    if entry.text:
        parts.append(label(entry.text, "small"))
    return column(*parts, gap=1)
