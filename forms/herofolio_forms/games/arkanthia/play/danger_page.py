"""The three pools; attacks, spells and help; movement."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.games.arkanthia.play.gauges import banners, pool_gauge
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.figures import badge, live_label
from herofolio_forms.kit.layout import Grid, card, column, flow, row
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.acting import action_card
from herofolio_forms.play.rolls import action_button
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.games.arkanthia.play import dice, harm, recovery
from herofolio_rules.games.arkanthia.play.attacking import ATTACK
from herofolio_rules.games.arkanthia.play.casting import CAST
from herofolio_rules.games.arkanthia.play.combat import COMBAT
from herofolio_rules.games.arkanthia.play.helping import HELP
from herofolio_rules.games.arkanthia.play.pools import HP, MP, MR, POOLS, Pool, VitalPool
from herofolio_rules.text.chances import percent

# The captions of the two buttons under each pool: to lose points, and to regain them.
_CAPTIONS = {HP: ("Take a hit", "Heal"), MP: ("Spend", "Restore"), MR: ("Take a shock", "Soothe")}


def danger_page(form: ArkanthiaForm) -> QWidget:
    gauges = (pool_gauge(form, pool, note=partial(_pool_note, form, pool)) for pool in POOLS)
    return column(
        Grid(*gauges, least=15),
        *banners(form),
        action_card(form, COMBAT, (ATTACK, CAST, HELP)),
        card(
            "Lose or regain",
            Grid(*(_pool_buttons(form, pool) for pool in POOLS), least=15),
            hint="For a fall, a fright or a potion. Each press is one event.",
        ),
        _movement_card(form),
    )


def _pool_note(form: ArkanthiaForm, pool: Pool) -> str:
    if not isinstance(pool, VitalPool):
        return "Too great a spell empties it."
    collapse = "Unconscious" if pool is HP else "Panic"
    low, great_loss = form.evaluation[pool.low_key], form.evaluation[pool.great_loss_key]
    return f"{collapse} below {low}, or {great_loss} in one go."


def _pool_buttons(form: ArkanthiaForm, pool: Pool) -> QWidget:
    amount = Setting(form, 1)
    lose, regain = _CAPTIONS[pool]
    losing = action_button(
        form,
        lose,
        lambda character: harm.lose(character, pool, amount.value),
        enabled=lambda: not form.character.play.dead,
    )
    regaining = action_button(
        form,
        regain,
        lambda character: recovery.regain(character, pool, amount.value),
        enabled=lambda: recovery.can_regain(form.character, pool),
    )
    buttons = row(None, losing, regaining, None, gap=4)
    stepper = row(
        None,
        label(pool.abbreviation, "caption", wrap=False),
        setting_stepper(amount, f"Amount of {pool.abbreviation}", 1, bare=True),
        None,
    )
    return column(stepper, buttons, margins=(4, GAP), look="tile")


def _movement_card(form: ArkanthiaForm) -> QWidget:
    metres = Setting(form, 1)

    def share() -> str:
        used = dice.share_of_round(max(metres.value, 0), form.evaluation["range"])
        if used is None:
            return "You can't move."
        if used > 1:
            return "That uses more than all of the round."
        return f"That uses {percent(used)} of the round."

    figures = flow(badge(form, "initiative", "Initiative"), badge(form, "range", "Range in metres"))
    move = row(
        label("Metres moved", "caption", wrap=False),
        setting_stepper(metres, "Metres moved", 0, bare=True),
        (live_label(form, share), 1),
        gap=GAP,
    )
    hint = (
        "A lower Initiative acts more often. The book's battle chapter is unpublished, so the "
        "steps of an attack are Herofolio's own, and criticals are the GM's to judge."
    )
    return card("The round", Grid(figures, move, least=22), hint=hint)
