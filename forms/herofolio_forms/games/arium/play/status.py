"""What stays in view on every page."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from herofolio_forms.games.arium.form_types import HeroForm
from herofolio_forms.kit.changing import when
from herofolio_forms.play.rolls import large_button
from herofolio_forms.play.statuses import Status
from herofolio_rules.games.arium.play import health, rolling, tokens
from herofolio_rules.games.arium.play_state import Edge
from herofolio_rules.text.wording import counted, numeral


def status(form: HeroForm) -> list[Status]:
    """List the Health and the tokens, and then whatever else holds just now."""
    hero, play = form.character, form.character.play
    points = f"Health {numeral(health.health(hero))} of {numeral(form.evaluation['health'])}"
    shown = [Status(points, "heart"), Status(counted(tokens.tokens(hero), "token"), "coin")]
    if play.round:
        shown.append(Status(f"Round {play.round}", "sword"))
    if health.is_down(hero):
        shown.append(Status("Unconscious", urgent=True))
    if play.dead:
        shown.append(Status("Dead", "smiley-x-eyes", urgent=True))
    if play.stabilized:
        shown.append(Status("Stabilized", "first-aid"))
    if play.defending:
        shown.append(Status("Defending", "shield"))
    if play.buff is not Edge.NONE:
        shown.append(Status(play.buff.as_buff, "hourglass"))
    if play.extended:
        shown.append(Status("Extended Test", "path"))
    return shown


def after_roll(form: HeroForm) -> QWidget:
    """Offer one more die for a token, under a Test that has just failed."""
    return when(form, lambda: rolling.can_add_die(form.character), _add_die_button)


def _add_die_button(form: HeroForm) -> QWidget:
    widget = large_button(form, "Add a die: 1 token", lambda: form.roll(rolling.add_die))
    widget.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return widget
