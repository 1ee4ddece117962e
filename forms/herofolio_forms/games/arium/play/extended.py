"""The page for extended Tests, plain and opposed, which leads through one step at a time."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.games.arium.play.other_side import Rival
from herofolio_forms.games.arium.play.roll_buttons import attribute_buttons
from herofolio_forms.games.arium.play.situation import ReadFields, Situation
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.choices import option_card
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow, stack
from herofolio_forms.look.icons import glyph
from herofolio_forms.play.rolls import action_button
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.games.arium.play import extended
from herofolio_rules.games.arium.play_state import ExtendedTest, Purpose
from herofolio_rules.records import record
from herofolio_rules.text.wording import joined


@record
class _Wording:
    """What the page says of one kind of extended Test, and the rule for each of its stages."""

    title: str
    about: str
    first: str
    ongoing: str
    last: str


_FACTS = "Control adds a good fact to a successful outcome, and a Complication a bad one."
_PLAIN = _Wording(
    title="Extended",
    about="A long task: you plan it, work at it, and then one Test decides.",
    first="Success and Control each add a die to every later Test. Failure and a Complication "
    "each take one away.",
    ongoing=f"Success gives Advantage on the next Test, and failure Disadvantage. {_FACTS}",
    last="This Test decides.",
)
_OPPOSED = _Wording(
    title="Extended opposed",
    about="An argument or a hunt: both sides build up to one opposed Test.",
    first="Each side rolls against Target 1. Success gives Advantage for the rest, and failure "
    "Disadvantage.",
    ongoing=f"Each side rolls against Target 1. Success adds a die for the rest. {_FACTS}",
    last="One opposed Test decides. Each side has what its own steps have earned.",
)


def extended_page(form: HeroForm) -> QWidget:
    """Make the page that begins an extended Test, or shows the next step of the one under way."""
    situation, rival = Situation(form), Rival(form)

    def build(inner: HeroForm, run: ExtendedTest | None) -> QWidget:
        return _next_step(inner, run, situation, rival) if run else _beginning(inner)

    return built_from(form, lambda: form.character.play.extended, build)


def _beginning(form: HeroForm) -> QWidget:
    opposed, ongoing = Setting(form, False), Setting(form, 1)
    plain_card = option_card(
        form, _PLAIN.title, _PLAIN.about, lambda: not opposed.value, lambda: opposed.set(False)
    )
    opposed_card = option_card(
        form, _OPPOSED.title, _OPPOSED.about, lambda: opposed.value, lambda: opposed.set(True)
    )
    return card(
        "What kind of Test is it?",
        Grid(plain_card, opposed_card, least=16),
        setting_stepper(ongoing, "Ongoing Tests, or rounds", 1, extended.MOST_ONGOING),
        action_button(
            form,
            "Begin",
            lambda hero: extended.begin(hero, ongoing.value, opposed=opposed.value),
            look="primary",
        ),
    )


def _next_step(form: HeroForm, run: ExtendedTest, situation: Situation, rival: Rival) -> QWidget:
    wording = _OPPOSED if run.opposed else _PLAIN
    progress = [_progress(run, "You" if run.opposed else "")]
    if run.opposed:
        progress.append(_progress(extended.other_side(run), "The other side"))
    give_up = button("Give up", lambda: form.edit(extended.abandon), look="quiet")
    fields: ReadFields = rival.fields if run.opposed else dict
    if not run.opposed:
        controls = situation.target_chips(form)
    elif extended.is_deciding(run):
        controls = rival.controls(form)
    else:
        controls = rival.side.controls(form)  # Until the last Test, the Target is always 1.
    return stack(
        card(f"{wording.title} Test", *progress, aside=give_up),
        situation.card(
            form,
            extended.stage(run),
            controls,
            attribute_buttons(form, situation, Purpose.EXTENDED, fields),
            hint=_rule(run, wording),
        ),
    )


def _rule(run: ExtendedTest, wording: _Wording) -> str:
    if extended.is_deciding(run):
        return wording.last
    return wording.ongoing if run.steps else wording.first


def _progress(run: ExtendedTest, whose: str) -> QWidget:
    words = extended.progress_in_words(run)
    lines = column(_stages(run, whose), *([label(words)] if words else []), gap=4)
    return captioned(whose, lines) if whose else lines


def _stages(run: ExtendedTest, whose: str) -> QWidget:
    marks = []
    for index, name in enumerate(extended.stages(run)):
        if index > len(run.steps):
            icon, level, state = "circle", "", "to come"
        elif index == len(run.steps):
            icon, level, state = "arrow-circle-right-fill", "now", "now"
        elif run.steps[index].success:
            icon, level, state = "check-circle-fill", "good", "succeeded"
        else:
            icon, level, state = "x-circle", "error", "failed"
        mark = label(f"{glyph(icon)}  {name}", "status", wrap=False)
        mark.setProperty("level", level)
        mark.setAccessibleName(joined(", ", whose, f"{name}: {state}"))
        marks.append(mark)
    return flow(*marks)
