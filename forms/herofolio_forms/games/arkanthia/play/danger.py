"""Hits, spells and shocks; Dodge, damage and movement."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.ability_rows import ArkanthiaForm
from herofolio_forms.games.arkanthia.play.gauges import alarms, pool_gauge
from herofolio_forms.games.arkanthia.play.tests import roll_tile
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.figures import badge, live
from herofolio_forms.kit.layout import Grid, card, column, flow, row
from herofolio_forms.kit.odds import percent
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.lists import tiles
from herofolio_forms.play.rolls import action_button, each, large_button, roll_button
from herofolio_forms.play.settings import Setting, dial
from herofolio_rules.games.arkanthia.play import dice, pools
from herofolio_rules.games.arkanthia.play.pools import HP, MP, MR, Pool

_VERBS = {HP: ("Take a hit", "Heal"), MP: ("Cast", "Restore"), MR: ("Take a shock", "Soothe")}
_MOST_WEAPONS = 23


def danger(form: ArkanthiaForm) -> QWidget:
    def weapons() -> list[tuple[str, str]]:
        armed = (thing for thing in form.character.equipment if dice.damage_dice(thing.damage))
        return [(thing.name, thing.damage) for thing in armed if thing.quantity][:_MOST_WEAPONS]

    def arms(inner: ArkanthiaForm, armed: list[tuple[str, str]]) -> QWidget:
        dodge = roll_tile(inner, "dodge", Setting(inner, 0), "Avoids all damage")
        return tiles([dodge, *(_weapon(inner, *weapon) for weapon in armed)])

    def loose(written: str) -> QWidget:
        widget = large_button(
            form, written, partial(form.roll, partial(dice.roll_damage, written=written))
        )
        widget.setAccessibleName(f"Roll a {written}")
        return widget

    others = flow(*(loose(f"d{sides}") for sides in dice.DAMAGE_DICE))
    return column(
        Grid(*(_pool(form, pool) for pool in pools.POOLS), least=15),
        *alarms(form),
        card(
            "Dodge and damage",
            each(form, weapons, arms),
            row(label("Other damage", "caption", wrap=False), (others, 1)),
        ),
        _movement(form),
    )


def _pool(form: ArkanthiaForm, pool: Pool) -> QWidget:
    def note() -> str:
        if not pool.collapse:
            return "Too great a spell empties it."
        low, hit = (form.evaluation[f"{pool.collapse}_{end}"] for end in ("below", "hit"))
        return f"{pool.collapse.title()} below {low}, or {hit} in one go."

    amount, (less, more) = Setting(form, 1), _VERBS[pool]
    buttons = row(
        None,
        action_button(form, less, lambda hero: pools.lose(hero, pool, amount.value)),
        action_button(form, more, lambda hero: pools.regain(hero, pool, amount.value)),
        None,
        gap=4,
    )
    stepper = row(
        None,
        label("Amount", "caption", wrap=False),
        dial(amount, f"Amount of {pool.short.upper()}", 1, bare=True),
        None,
    )
    actions = column(stepper, buttons, margins=(4, 0, 4, 12))
    return column((pool_gauge(form, pool, "", note), 1), actions, gap=0, look="card")


def _weapon(form: ArkanthiaForm, name: str, damage: str) -> QWidget:
    roll = partial(dice.roll_damage, written=damage, weapon=name)
    die = f"d{dice.damage_dice(damage)[0].sides}"
    detail = "Damage" if damage.strip() == die else f"Damage {damage[:30]}"
    return roll_button(form, name.strip() or "Damage", roll, number=lambda: die, detail=detail)


def _movement(form: ArkanthiaForm) -> QWidget:
    metres = Setting(form, 1)

    def share() -> str:
        used = dice.share_of_round(max(metres.value, 0), form.evaluation["range"])
        return (
            "You can't move."
            if used is None
            else f"That uses {percent(used) if used <= 1 else 'more than all'} of the round."
        )

    figures = flow(badge(form, "initiative", "Initiative"), badge(form, "range", "Range in metres"))
    move = row(
        label("Metres moved", "caption", wrap=False),
        dial(metres, "Metres moved", 0, bare=True),
        (live(form, share), 1),
        gap=GAP,
    )
    return card(
        "The round", Grid(figures, move, least=22), hint="A lower Initiative acts more often."
    )
