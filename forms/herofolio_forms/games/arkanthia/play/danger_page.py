"""Hits, spells and shocks; Dodge, damage and movement."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.games.arkanthia.play.gauges import banners, pool_gauge
from herofolio_forms.games.arkanthia.play.tests_page import roll_tile
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.figures import badge, live_label
from herofolio_forms.kit.layout import Grid, card, column, flow, row
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.lists import roll_tiles
from herofolio_forms.play.rolls import action_button, large_button, roll_button
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.games.arkanthia.book import DAMAGE_DICE
from herofolio_rules.games.arkanthia.play import dice, harm, recovery
from herofolio_rules.games.arkanthia.play.pools import HP, MP, MR, POOLS, Pool, VitalPool
from herofolio_rules.play.damage import read_damage
from herofolio_rules.text.chances import percent

# The captions of the two buttons under each pool: to lose points, and to regain them.
_CAPTIONS = {HP: ("Take a hit", "Heal"), MP: ("Cast", "Restore"), MR: ("Take a shock", "Soothe")}
_MOST_WEAPONS = 23
_LONGEST_DAMAGE = 30


class _Weapon(NamedTuple):
    name: str
    damage: str


def danger_page(form: ArkanthiaForm) -> QWidget:
    other_dice = flow(*(_die_button(form, f"d{sides}") for sides in DAMAGE_DICE))
    return column(
        Grid(*(_pool_card(form, pool) for pool in POOLS), least=15),
        *banners(form),
        card(
            "Dodge and damage",
            built_from(form, partial(_weapons, form), _dodge_and_weapon_tiles),
            row(label("Other damage", "caption", wrap=False), (other_dice, 1)),
        ),
        _movement_card(form),
    )


def _pool_note(form: ArkanthiaForm, pool: Pool) -> str:
    if not isinstance(pool, VitalPool):
        return "Too great a spell empties it."
    collapse = "Unconscious" if pool is HP else "Panic"
    low, great_loss = form.evaluation[pool.low_key], form.evaluation[pool.great_loss_key]
    return f"{collapse} below {low}, or {great_loss} in one go."


def _pool_card(form: ArkanthiaForm, pool: Pool) -> QWidget:
    amount = Setting(form, 1)
    lose, regain = _CAPTIONS[pool]
    buttons = row(
        None,
        action_button(form, lose, lambda character: harm.lose(character, pool, amount.value)),
        action_button(
            form, regain, lambda character: recovery.regain(character, pool, amount.value)
        ),
        None,
        gap=4,
    )
    stepper = row(
        None,
        label("Amount", "caption", wrap=False),
        setting_stepper(amount, f"Amount of {pool.abbreviation}", 1, bare=True),
        None,
    )
    actions = column(stepper, buttons, margins=(4, 0, 4, 12))
    gauge = pool_gauge(form, pool, look="", note=partial(_pool_note, form, pool))
    return column((gauge, 1), actions, gap=0, look="card")


def _weapons(form: ArkanthiaForm) -> list[_Weapon]:
    """Return the equipment in hand whose damage can be rolled."""
    weapons = [
        _Weapon(thing.name, thing.damage)
        for thing in form.character.equipment
        if thing.quantity and read_damage(thing.damage)
    ]
    return weapons[:_MOST_WEAPONS]


def _dodge_and_weapon_tiles(form: ArkanthiaForm, weapons: list[_Weapon]) -> QWidget:
    dodge = roll_tile(form, "dodge", Setting(form, 0), "Avoids all damage")
    return roll_tiles([dodge, *(_weapon_tile(form, weapon) for weapon in weapons)])


def _weapon_tile(form: ArkanthiaForm, weapon: _Weapon) -> QWidget:
    name, damage = weapon
    roll = partial(dice.roll_written_damage, written=damage, weapon=name)
    die = f"d{read_damage(damage)[0].sides}"
    detail = "Damage" if damage.strip() == die else f"Damage {damage[:_LONGEST_DAMAGE]}"
    return roll_button(form, name.strip() or "Damage", roll, number=lambda: die, detail=detail)


def _die_button(form: ArkanthiaForm, die: str) -> QWidget:
    roll = partial(dice.roll_written_damage, written=die)
    widget = large_button(form, die, lambda: form.roll(roll))
    widget.setAccessibleName(f"Roll a {die}")
    return widget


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
    return card(
        "The round", Grid(figures, move, least=22), hint="A lower Initiative acts more often."
    )
