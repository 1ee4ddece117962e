"""Extended Tests, plain and opposed, led one step at a time."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.play.contests import Opponent
from herofolio_forms.games.arium.play.situation import Situation, Table
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.choices import option_card
from herofolio_forms.kit.layout import Grid, card, flow, stack
from herofolio_forms.look.icons import glyph
from herofolio_forms.play.rolls import action_button, each
from herofolio_forms.play.settings import Setting, dial
from herofolio_rules.games.arium.play.extended import (
    MOST_ONGOING,
    abandon,
    begin,
    carried_words,
    is_deciding,
    stage,
    stages,
)
from herofolio_rules.games.arium.play_state import Extended, Purpose

_KINDS = {
    False: ("Extended", "A long task: you plan it, work at it, and then one Test decides."),
    True: ("Extended opposed", "An argument or a hunt: both sides build up to one opposed Test."),
}
_PAST = {True: ("check-circle-fill", "good", "succeeded"), False: ("x-circle", "error", "failed")}
_FACTS = "Control adds a good fact to a successful outcome, and a Complication a bad one."
# For the first Test, those in the middle, and the last.
_RULES = {
    False: (
        "Success and Control each add a die to every later Test. Failure and a Complication "
        "each take one away.",
        f"Success gives Advantage on the next Test, and failure Disadvantage. {_FACTS}",
        "This Test decides.",
    ),
    True: (
        "Each side rolls against Target 1. Success gives Advantage for the rest, and failure "
        "Disadvantage.",
        f"Each side rolls against Target 1. Success adds a die for the rest. {_FACTS}",
        "One opposed Test decides. The other side counts what its own steps have earned.",
    ),
}


def extended(form: Table) -> QWidget:
    def build(inner: Table, run: Extended | None) -> QWidget:
        return _step(inner, run, situation, opponent) if run else _beginning(inner)

    situation, opponent = Situation(form), Opponent(form)
    return each(form, lambda: form.character.play.extended, build)


def _beginning(form: Table) -> QWidget:
    opposed, ongoing = Setting(form, False), Setting(form, 1)
    kinds = [
        option_card(
            form, *words, partial(lambda k: opposed.value == k, kind), partial(opposed.set, kind)
        )
        for kind, words in _KINDS.items()
    ]
    return card(
        "What kind of Test is it?",
        Grid(*kinds, least=16),
        dial(ongoing, "Ongoing Tests, or rounds", 1, MOST_ONGOING),
        action_button(
            form,
            "Begin",
            lambda hero: begin(hero, ongoing.value, opposed=opposed.value),
            look="primary",
        ),
    )


def _step(form: Table, run: Extended, situation: Situation, opponent: Opponent) -> QWidget:
    deciding = is_deciding(run)
    progress = [_progress(run), *([label(carried_words(run))] if carried_words(run) else [])]
    give_up = button("Give up", lambda: form.edit(abandon), look="quiet")
    facing = run.opposed and deciding
    numbers = (
        [opponent.widget(form)] if facing else [] if run.opposed else [situation.targets(form)]
    )
    return stack(
        card(f"{_KINDS[run.opposed][0]} Test", *progress, aside=give_up),
        situation.card(
            form,
            stage(run),
            *numbers,
            situation.attributes(form, Purpose.EXTENDED, opponent.keys if facing else dict),
            hint=_RULES[run.opposed][2 if deciding else bool(run.steps)],
        ),
    )


def _progress(run: Extended) -> QWidget:
    marks = []
    for index, name in enumerate(stages(run)):
        icon, level, state = "circle", "", "to come"
        if index < len(run.steps):
            won = run.steps[index].success
            icon, level, state = _PAST[won]
        elif name == stage(run):
            icon, level, state = "arrow-circle-right-fill", "now", "now"
        mark = label(f"{glyph(icon)}  {name}", "status", wrap=False)
        mark.setProperty("level", level)
        mark.setAccessibleName(f"{name}: {state}")
        marks.append(mark)
    return flow(*marks)
