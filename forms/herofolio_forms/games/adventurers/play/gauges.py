"""Endurance, Heroism and ammo, and what has befallen a hero at 0."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.changing import built_from, when
from herofolio_forms.kit.figures import live_label
from herofolio_forms.kit.layout import Grid, column, flow, row
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.banners import banner
from herofolio_forms.play.pools import gauge
from herofolio_forms.play.rolls import action_button
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.games.adventurers.details import WeaponLine
from herofolio_rules.games.adventurers.play import pools, stored_hit
from herofolio_rules.play.choices import short_label

_MOST_COLUMNS = 3


def hero_gauges(form: HeroForm) -> QWidget:
    """Make the gauges of Endurance and Heroism, over the banners that are due."""
    gauges = Grid(
        gauge(
            form,
            "Endurance",
            lambda: pools.endurance(form.character, form.evaluation),
            pools.set_endurance,
            most=lambda: form.evaluation["endurance"],
        ),
        gauge(
            form,
            "Heroism",
            lambda: pools.heroism(form.character, form.evaluation),
            pools.set_heroism,
            most=lambda: form.evaluation["heroism"],
        ),
        least=15,
    )
    return column(
        gauges,
        when(form, partial(_is_knocked_out, form), _knocked_out_banner),
        when(form, lambda: form.character.play.dead, _death_banner),
        when(form, lambda: stored_hit.waiting_damage(form.character) is not None, _hit_banner),
        gap=GAP,
    )


def ammo_gauges(form: HeroForm) -> QWidget:
    """Make a gauge for each weapon that uses ammo."""
    return built_from(
        form,
        lambda: [line for line in form.evaluation.details.weapons if pools.uses_ammo(line)],
        lambda inner, lines: tile_grid([_ammo_gauge(inner, line) for line in lines]),
    )


def tile_grid(tiles: list[QWidget]) -> QWidget:
    if not tiles:
        return column()
    return Grid(*tiles, columns=min(len(tiles), _MOST_COLUMNS), least=15)


def _ammo_gauge(form: HeroForm, line: WeaponLine) -> QWidget:
    return gauge(
        form,
        f"{short_label(line.weapon.name, '')} ammo".strip(),
        lambda: pools.ammo(form.character, line),
        lambda hero, now: pools.set_ammo(hero, line, now),
        most=lambda: line.weapon.ammo,
        look="tile",
    )


def _is_knocked_out(form: HeroForm) -> bool:
    hero = form.character
    return pools.endurance(hero, form.evaluation) == 0 and not hero.play.dead


def _knocked_out_banner(form: HeroForm) -> QWidget:
    words = "Healing or sleep brings you back. The GM decides about death."
    return banner(form, "Knocked out", words, action_button(form, "The GM says dead", pools.die))


def _death_banner(form: HeroForm) -> QWidget:
    spare = action_button(form, "Spare them", pools.spare)
    return banner(form, "Dead", "Unless the GM decides otherwise.", spare)


def _hit_banner(form: HeroForm) -> QWidget:
    stopped = Setting(form, 0)

    def words() -> str:
        damage = stored_hit.waiting_damage(form.character, stopped.value)
        return f"From your last Defense. It does {damage} damage."

    buttons = flow(
        row(
            label("Armor stops", "caption", wrap=False),
            setting_stepper(stopped, "Armor stops", 0, bare=True),
            margins=(0, 3),
        ),
        action_button(form, "Take the hit", lambda hero: stored_hit.take(hero, stopped.value)),
        action_button(form, "Dismiss the hit", stored_hit.dismiss),
    )
    return banner(form, "A hit is waiting", column(live_label(form, words), buttons))
