"""What stays in view on every page."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.kit.parts import when
from herofolio_forms.play.rolls import large_button
from herofolio_forms.play.view import Status
from herofolio_rules.games.arium.model import AriumCharacter
from herofolio_rules.games.arium.play import health, rolling, tokens
from herofolio_rules.text.wording import counted, numeral


def status(form: Form[AriumCharacter]) -> list[Status]:
    hero, play = form.character, form.character.play
    points = f"Health {numeral(health.health(hero))} of {numeral(form.evaluation['health'])}"
    conditions = (
        (play.round, Status(f"Round {play.round}", "sword")),
        (health.is_down(hero), Status("Unconscious", urgent=True)),
        (play.dead, Status("Dead", "smiley-x-eyes", urgent=True)),
        (play.stabilized, Status("Stabilized", "first-aid")),
        (play.buff.effects, Status(play.buff.label, "hourglass")),
        (play.extended, Status("Extended Test", "path")),
    )
    return [
        Status(points, "heart"),
        Status(counted(tokens.tokens(hero), "token"), "coin"),
        *(status for holds, status in conditions if holds),
    ]


def after_roll(form: Form[AriumCharacter]) -> QWidget:
    def offer(inner: Form[AriumCharacter]) -> QWidget:
        widget = large_button(inner, "Add a die: 1 token", lambda: form.roll(rolling.add_die))
        widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        return widget

    return when(form, lambda: rolling.can_add_die(form.character), offer)
