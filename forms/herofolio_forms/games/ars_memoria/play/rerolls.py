"""Rerolling the d20, for Focus or Stamina."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import column, flow
from herofolio_forms.play.rolls import large_button
from herofolio_rules.games.ars_memoria.book import Resource
from herofolio_rules.games.ars_memoria.play import odds, pools, rolls
from herofolio_rules.text.chances import percent


def rerolls(form: ArsForm) -> QWidget:
    """Make the buttons under the dice, which are there while a roll can be rerolled."""
    return when(form, lambda: _has_rolled(form), _buttons)


def _has_rolled(form: ArsForm) -> bool:
    play = form.character.play
    return play.last_check is not None or play.last_attack is not None


def _buttons(form: ArsForm) -> QWidget:
    buttons = flow(*(_button(form, resource) for resource in rolls.REROLL_RESOURCES))
    hint = label("Focus before you hear the outcome, Stamina after.", "small")
    return column(live_label(form, lambda: _caption(form), "caption"), buttons, hint, gap=4)


def _caption(form: ArsForm) -> str:
    chance = odds.of_reroll(form.character.play)
    if chance is None:
        return "Reroll the d20"
    return f"Reroll the d20: {percent(chance)} to succeed"


def _button(form: ArsForm, resource: Resource) -> QWidget:
    widget = large_button(
        form,
        f"1 {resource.label}",
        lambda: form.roll(lambda character, dice: rolls.reroll(character, resource, dice)),
        "arrow-clockwise",
        enabled=lambda: pools.left(form.character, resource, form.evaluation),
    )
    widget.setAccessibleName(f"Reroll for 1 {resource.label}")
    return widget
