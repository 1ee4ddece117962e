"""Attacking, being hit, and what is left of the round."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.ars_memoria.options import ArsForm
from herofolio_forms.games.ars_memoria.play.modifiers import Modifiers
from herofolio_forms.kit.changing import when
from herofolio_forms.kit.choices import Option, chip, one_of
from herofolio_forms.kit.layout import Grid, captioned, card, column, flow, stack
from herofolio_forms.kit.odds import Bar, chart
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.pools import amount_buttons, gauge
from herofolio_forms.play.rolls import action_button, roll_button
from herofolio_forms.play.settings import Setting, setting_stepper, setting_toggle
from herofolio_rules.documents import edits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.games.ars_memoria.book import Detection, UseTime
from herofolio_rules.games.ars_memoria.play import dice, odds, pools, rolls
from herofolio_rules.games.ars_memoria.play_state import Attack
from herofolio_rules.text.wording import numeral

_ROUND = (UseTime.PREFIX, UseTime.ACTION, UseTime.SUFFIX, UseTime.REACTION)
_DETECTION = tuple(Option(each, each.label) for each in Detection)


def fight(form: ArsForm) -> QWidget:
    return stack(_attack(form), Grid(_health(form), _round(form), least=22))


def _attack(form: ArsForm) -> QWidget:
    usual, modifiers = Attack(), Modifiers(form, with_d6=True)
    numbers = {
        key: Setting(form, getattr(usual, key))
        for key in ("evasion", "armor", "subtlety", "damage")
    }
    obscured = Setting(form, False)

    def attack() -> Attack:
        d20, d6 = modifiers.added
        detection = Detection.OBSCURED if obscured.value else Detection.DETECTED
        chosen = {key: setting.value for key, setting in numbers.items()}
        return edits.revised(usual, d20=d20, d6=d6, detection=detection, **chosen)

    def bars() -> list[Bar]:
        try:
            found = odds.attack_odds(attack())
        except HerofolioError:
            return []
        shares = {
            "Miss": found.miss,
            "Half": found.half,
            "Full": found.full,
            "Double": found.double,
        }
        return [Bar(name, share) for name, share in shares.items()]

    def detail() -> str:
        average = float(odds.attack_odds(attack()).average_damage)
        return f"Against {numeral(dice.evasion(attack()))} · {average:.1f} damage on average"

    def subtlety(inner: ArsForm) -> QWidget:
        return setting_stepper(numbers["subtlety"], "Their subtlety", form=inner)

    hint = "Its subtlety adds to its evasion. One that is hidden or undetected can't be attacked."
    dials = flow(
        setting_stepper(numbers["evasion"], "Their evasion"),
        setting_stepper(numbers["armor"], "Their armor", 0),
        captioned("They are", setting_toggle(obscured, "Obscured", hint)),
        when(form, lambda: obscured.value, subtlety),
        gap=2 * GAP,
    )
    yours = flow(
        setting_stepper(numbers["damage"], "Your damage", 0),
        setting_stepper(modifiers.d20, "Add to the d20"),
        setting_stepper(modifiers.d6, "Add to the d6"),
        modifiers.chips(),
        gap=2 * GAP,
    )
    roll = roll_button(
        form,
        "Attack",
        lambda character, source: rolls.roll_attack(character, attack(), source),
        chance=lambda: odds.attack_odds(attack()).hit,
        number=lambda: glyph("sword"),
        detail=detail,
    )
    outcome = Grid(roll, chart(form, "Damage that the attack does", bars), least=20)
    return card("Attack", dials, yours, outcome)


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
    changes = amount_buttons(form, "Amount", ("Take damage", pools.hurt), ("Heal", pools.heal))
    return column(health, column(changes, margins=(2 * GAP, 0, GAP, 12)), gap=0, look="card")


def _round(form: ArsForm) -> QWidget:
    def used(time: UseTime) -> bool:
        return time in form.character.play.used

    def toggle(time: UseTime) -> None:
        form.edit(partial(pools.give_back if used(time) else pools.take, time=time))

    chips = [chip(form, t.label, partial(used, t), partial(toggle, t)) for t in _ROUND]
    again = action_button(form, "New round", pools.new_round, "arrow-clockwise")
    you = one_of(form, "play.detection", _DETECTION, "To your opponents, you are")
    return card("This round", captioned("Used", flow(*chips)), you, None, aside=again)
