"""The figures of one combatant, which can be rolled where the game says how."""

from functools import partial
from itertools import chain, islice

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import Elided, Pressable, cut_short, label, set_tip
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.layout import Grid, captioned, column, fill, flow, row
from herofolio_forms.play.settings import Setting
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.evaluation.results import Value
from herofolio_rules.play.combat import EncounterRolls
from herofolio_rules.play.encounter import turns
from herofolio_rules.text.wording import numeral

_MOST_FIGURES, _MOST_QUALITIES = 16, 16


def rolling(stage: EncounterSession, form: Form[Encounter]) -> QWidget:
    how = stage.scene.combat.rolling

    def values() -> list[Value]:
        every = evaluation.values if (evaluation := stage.standings[0].evaluation) else {}
        keys = (
            chain(*how.keys) if how else islice((k for k in every if ":" not in k), _MOST_FIGURES)
        )
        return [every[key] for key in keys if key in every]

    def build(inner: Form[Encounter], shown: tuple[list[Value], object]) -> QWidget:
        if not shown[0]:
            return column()
        if how:
            return captioned("Roll", _rolls(stage, inner, how, shown[0]))
        return captioned("Figures", Grid(*map(_figure, shown[0]), columns=2, least=7.5))

    def qualities() -> object:
        source = stage.standings[0].source
        return how.qualities(source) if how and source else ()

    return built_from(form, lambda: (values(), qualities()), build)


def _figure(value: Value) -> QWidget:
    tile = row(*_parts(value), gap=2, margins=(8, 4), look="tile")
    set_tip(tile, value.explanation)
    return tile


def _parts(value: Value) -> tuple[tuple[QWidget, int], QWidget]:
    return (Elided(value.label), 1), label(numeral(value.number), "heading", wrap=False)


def _rolls(
    stage: EncounterSession, form: Form[Encounter], how: EncounterRolls, values: list[Value]
) -> QWidget:
    index, source = stage.chosen[0], stage.standings[0].source
    applying = Setting(form, frozenset[int]())

    def roll(value: Value) -> None:
        stage.act(lambda scene: turns.roll(scene, index, value.key, applying.value, stage.die))

    def tile(value: Value) -> QWidget:
        widget = Pressable(f"Roll {value.label}", partial(roll, value), "roll")
        fill(widget.content, *_parts(value), gap=2, margins=(8, 7))
        form.follow(
            lambda: how.odds(stage.scene.roll_request(index, value.key, applying.value)),
            partial(set_tip, widget),
        )
        return widget

    def quality(place: int, name: str, effects: str) -> QWidget:
        return chip(
            form,
            cut_short(name, 14),
            lambda: place in applying.value,
            lambda: applying.set(applying.value ^ {place}),
            effects,
        )

    qualities = how.qualities(source)[:_MOST_QUALITIES]
    chips = flow(*(quality(place, *each) for place, each in enumerate(qualities)), gap=4)
    groups = [[tile(value) for value in values if value.key in keys] for keys in how.keys]
    grids = (
        Grid(*tiles, least=7.6) if len(tiles) > 4 else Grid(*tiles, least=5.8) for tiles in groups
    )
    return column(*grids, chips)
