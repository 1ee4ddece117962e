"""The card in the tray of a result that waits."""

from functools import partial
from typing import Any, Protocol

from PySide6.QtWidgets import QSizePolicy, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.basics import Pressable, button, label, named, set_tip
from herofolio_forms.kit.layout import column, fill, row
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.play.answers import choice_controls
from herofolio_forms.play.faces import SmallFaces
from herofolio_forms.play.log import LEVEL_OF_MARK
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.play.actions import FollowUp, Setup
from herofolio_rules.play.choices import ActionChoice
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined


@record
class ResultWords:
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
    lacks_dice: bool = False


class ResultControls(Protocol):
    """What the card's controls do."""

    def answered_setup(self) -> Setup: ...
    def answer(self, key: str, answer: bool | int | str) -> None: ...
    def follow_up(self, label: str) -> None: ...
    def roll_the_rest(self) -> None: ...
    def apply(self) -> None: ...
    def dismiss(self) -> None: ...


def result_card(result: ResultControls, form: Form[Any], shown: ResultWords) -> QWidget:
    parts = [label(shown.heading, "caption"), *map(_line, shown.lines)]
    if shown.verdict:
        parts.append(label(shown.verdict, "title"))
        parts[-1].setProperty("level", LEVEL_OF_MARK.get(shown.mark))
    if shown.words:
        parts.append(label(shown.words))
    if shown.asks:
        parts.append(choice_controls(form, shown.asks, result.answered_setup, result.answer))
    follow_ups = [_follow_up_button(result, each) for each in shown.follow_ups]
    dismiss = button("Dismiss", result.dismiss, look="quiet")
    dismiss.repeats = False  # The next result may take its place.
    # The first button gets the keyboard, and Enter must neither spend a token nor dismiss.
    if shown.can_apply or shown.lacks_dice:
        if shown.can_apply:
            first = button("Apply", result.apply, "check", "primary")
        else:
            first = button("Roll the rest", result.roll_the_rest, "dice-five", "primary")
        first.repeats = False
        first.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        parts += [row(first, dismiss, gap=4), *follow_ups]
    else:
        parts += [*follow_ups, row(None, dismiss)]
    return named(column(*parts, gap=6, margins=GAP + 2, look="felt"), shown.heading)


def _follow_up_button(result: ResultControls, follow_up: FollowUp) -> QWidget:
    widget = Pressable(follow_up.label, partial(result.follow_up, follow_up.label), "roll")
    widget.repeats = False
    fill(widget.content, label(follow_up.label), margins=(12, 6))
    set_tip(widget, follow_up.hint)
    return widget


def _line(entry: LogEntry) -> QWidget:
    """A single die stands beside its words, so that a long result leaves Apply in view."""
    headline = joined(": ", entry.title, entry.verdict)
    above = [label(headline, "heading")] if headline else []
    below = [label(entry.text, "small")] if entry.text else []
    if len(entry.dice) == 1:
        die = column(sized(SmallFaces(entry.shown), width=2.2), None, gap=0)
        return row(die, (column(*above, *below, gap=1), 1), gap=4)
    dice = [SmallFaces(entry.shown)] if entry.dice else []
    return column(*above, *dice, *below, gap=1)
