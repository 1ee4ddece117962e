"""Endurance, Heroism and ammo, for the hero and the followers."""

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.hero_form import HeroForm
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.layout import Grid, column
from herofolio_forms.play.pools import gauge
from herofolio_rules.games.adventurers.details import MinionLine, WeaponLine
from herofolio_rules.games.adventurers.play import pools
from herofolio_rules.text.wording import tidy

_LONGEST_NAME = 30
_MOST_COLUMNS = 3


def hero_gauges(form: HeroForm) -> QWidget:
    """Make the gauges of Endurance and Heroism."""
    return Grid(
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


def ammo_gauges(form: HeroForm) -> QWidget:
    """Make a gauge for each weapon that uses ammo."""
    return built_from(
        form,
        lambda: [line for line in form.evaluation.details.weapons if pools.uses_ammo(line)],
        lambda inner, lines: _grid([_ammo_gauge(inner, line) for line in lines]),
    )


def follower_gauges(form: HeroForm) -> QWidget:
    """Make a gauge for each follower's Endurance."""
    return built_from(
        form,
        lambda: form.evaluation.details.minions,
        lambda inner, lines: _grid([_follower_gauge(inner, line) for line in lines]),
    )


def _ammo_gauge(form: HeroForm, line: WeaponLine) -> QWidget:
    return gauge(
        form,
        f"{tidy(line.weapon.name)[:_LONGEST_NAME]} ammo".strip(),
        lambda: pools.ammo(form.character, line),
        lambda hero, now: pools.set_ammo(hero, line, now),
        most=lambda: line.weapon.ammo,
        look="tile",
    )


def _follower_gauge(form: HeroForm, line: MinionLine) -> QWidget:
    name = tidy(line.minion.name)[:_LONGEST_NAME] or "Follower"
    return gauge(
        form,
        f"{name}'s Endurance",
        lambda: pools.follower_endurance(form.character, form.evaluation, line),
        lambda hero, now: pools.set_follower_endurance(hero, line, now),
        most=lambda: form.evaluation[line.value_keys["endurance"]],
        note=lambda: _follower_note(form, line),
        look="tile",
    )


def _follower_note(form: HeroForm, line: MinionLine) -> str:
    return " · ".join(
        f"{short_key.title()} {form.evaluation[line.value_keys[short_key]]}"
        for short_key in ("defense", "initiative", "move")
    )


def _grid(gauges: list[QWidget]) -> QWidget:
    if not gauges:
        return column()
    return Grid(*gauges, columns=min(len(gauges), _MOST_COLUMNS), least=15)
