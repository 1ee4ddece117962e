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
    """Make the page for attacking, Health and the round."""
    return stack(_AttackCard(form).build(), Grid(_health(form), _round(form), least=22))


class _AttackCard:
    """The target's defenses and the character's damage, over the attack's button and its odds."""

    def __init__(self, form: ArsForm) -> None:
        self._form = form
        self._modifiers = Modifiers(form, with_d6=True)
        usual = Attack()
        self._evasion = Setting(form, usual.evasion)
        self._armor = Setting(form, usual.armor)
        self._subtlety = Setting(form, usual.subtlety)
        self._damage = Setting(form, usual.damage)
        self._obscured = Setting(form, False)

    def build(self) -> QWidget:
        target, own_side = self._target_settings(), self._own_settings()
        roll = roll_button(
            self._form,
            "Attack",
            lambda character, source: rolls.roll_attack(character, self._attack(), source),
            chance=lambda: odds.attack_odds(self._attack()).hit,
            number=lambda: glyph("sword"),
            detail=self._detail,
        )
        outcome = Grid(roll, chart(self._form, "Damage that the attack does", self._bars), least=20)
        return card("Attack", target, own_side, outcome)

    def _target_settings(self) -> QWidget:
        hint = (
            "Its subtlety adds to its evasion. One that is hidden or undetected can't be attacked."
        )
        return flow(
            setting_stepper(self._evasion, "Their evasion"),
            setting_stepper(self._armor, "Their armor", least=0),
            captioned("They are", setting_toggle(self._obscured, "Obscured", hint)),
            when(self._form, lambda: self._obscured.value, self._subtlety_stepper),
            gap=2 * GAP,
        )

    def _subtlety_stepper(self, inner: ArsForm) -> QWidget:
        return setting_stepper(self._subtlety, "Their subtlety", form=inner)

    def _own_settings(self) -> QWidget:
        return flow(
            setting_stepper(self._damage, "Your damage", least=0),
            setting_stepper(self._modifiers.d20, "Add to the d20"),
            setting_stepper(self._modifiers.d6, "Add to the d6"),
            self._modifiers.chips(),
            gap=2 * GAP,
        )

    def _attack(self) -> Attack:
        added = self._modifiers.added
        return edits.revised(
            Attack(),
            d20=added.d20,
            d6=added.d6,
            damage=self._damage.value,
            evasion=self._evasion.value,
            armor=self._armor.value,
            subtlety=self._subtlety.value,
            detection=Detection.OBSCURED if self._obscured.value else Detection.DETECTED,
        )

    def _detail(self) -> str:
        attack = self._attack()
        average = float(odds.attack_odds(attack).average_damage)
        return f"Against {numeral(dice.target_evasion(attack))} · {average:.1f} damage on average"

    def _bars(self) -> list[Bar]:
        try:
            chances = odds.attack_odds(self._attack())
        except HerofolioError:
            return []
        return [
            Bar("Miss", chances.miss),
            Bar("Half", chances.half),
            Bar("Full", chances.full),
            Bar("Double", chances.double),
        ]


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
