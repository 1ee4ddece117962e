"""Attacking, being hit, and what is left of the round."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.kit.choices import Option, chip, one_of
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow, stack
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.acting import action_card
from herofolio_forms.play.pools import amount_buttons, gauge
from herofolio_forms.play.rolls import action_button
from herofolio_rules.games.ars_memoria.book import Detection, UseTime
from herofolio_rules.games.ars_memoria.play import dice, pools
from herofolio_rules.games.ars_memoria.play.attacks import ATTACK
from herofolio_rules.games.ars_memoria.play.combat import COMBAT
from herofolio_rules.play.plain_healing import PLAIN_HEALING
from herofolio_rules.text.wording import numeral

_ROUND = (UseTime.PREFIX, UseTime.ACTION, UseTime.SUFFIX, UseTime.REACTION)
_DETECTION = tuple(Option(each, each.label) for each in Detection)


def fight(form: ArsForm) -> QWidget:
    """Make the page for attacking, Health and the round."""
    acting = action_card(form, COMBAT, (ATTACK, PLAIN_HEALING))
    return stack(Grid(_health(form), _round(form), least=22), acting)


def _health(form: ArsForm) -> QWidget:
    def most() -> int:
        return form.evaluation["health"]

    def defenses() -> str:
        evasion = dice.own_evasion(form.evaluation, form.character.play.detection)
        if evasion is None:
            return "You can't be attacked."
        return f"Evasion {numeral(evasion)} · armor {numeral(form.evaluation['armor'])}"

    health = gauge(
        form,
        "Health",
        lambda: pools.health(form.character, most()),
        pools.set_health,
        most=most,
        note=defenses,
        look="",
    )
    changes = amount_buttons(form, "Amount", ("Take damage", pools.hurt), ("Restore", pools.heal))
    return column(health, column(changes, margins=(2 * GAP, 0, GAP, 12)), gap=0, look="card")


def _round(form: ArsForm) -> QWidget:
    def is_used(time: UseTime) -> bool:
        return time in form.character.play.used

    def toggle(time: UseTime) -> None:
        mark = pools.mark_unused if is_used(time) else pools.mark_used
        form.edit(lambda character: mark(character, time))

    chips = [
        chip(form, time.label, partial(is_used, time), partial(toggle, time)) for time in _ROUND
    ]
    again = action_button(form, "New round", pools.new_round, "arrow-clockwise")
    you = one_of(form, "play.detection", _DETECTION, "To your opponents, you are")
    return card("This round", captioned("Used", flow(*chips)), you, None, aside=again)
