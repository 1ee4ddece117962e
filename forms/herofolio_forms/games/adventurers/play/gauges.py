"""Endurance, Heroism and ammo, for the hero and the followers."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.adventurers.parts import HeroForm, details
from herofolio_forms.kit.layout import Grid, column
from herofolio_forms.play.pools import gauge
from herofolio_forms.play.rolls import each
from herofolio_rules.games.adventurers.details import MinionLine, WeaponLine
from herofolio_rules.games.adventurers.keys import tidy
from herofolio_rules.games.adventurers.play import pools


def vitals(form: HeroForm) -> QWidget:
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


def ammo(form: HeroForm) -> QWidget:
    def one(inner: HeroForm, line: WeaponLine) -> QWidget:
        return gauge(
            inner,
            f"{tidy(line.weapon.name)[:30]} ammo".strip(),
            lambda: pools.ammo(form.character, line),
            lambda hero, now: pools.set_ammo(hero, line, now),
            most=lambda: line.weapon.ammo,
            look="tile",
        )

    def build(inner: HeroForm, lines: list[WeaponLine]) -> QWidget:
        return _grid(*map(partial(one, inner), lines))

    return each(form, lambda: list(filter(pools.uses_ammo, details(form).weapons)), build)


def followers(form: HeroForm) -> QWidget:
    def one(inner: HeroForm, line: MinionLine) -> QWidget:
        def note() -> str:
            keys = ("defense", "initiative", "move")
            return " · ".join(f"{k.title()} {form.evaluation[line.value_keys[k]]}" for k in keys)

        return gauge(
            inner,
            f"{tidy(line.minion.name)[:30] or 'Follower'}'s Endurance",
            lambda: pools.follower_endurance(form.character, form.evaluation, line),
            lambda hero, now: pools.set_follower_endurance(hero, line, now),
            most=lambda: form.evaluation[line.value_keys["endurance"]],
            note=note,
            look="tile",
        )

    def build(inner: HeroForm, lines: tuple[MinionLine, ...]) -> QWidget:
        return _grid(*map(partial(one, inner), lines))

    return each(form, lambda: details(form).minions, build)


def _grid(*gauges: QWidget) -> QWidget:
    return Grid(*gauges, columns=min(len(gauges), 3), least=15) if gauges else column()
