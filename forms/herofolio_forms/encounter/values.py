"""The values of one combatant, which can be rolled where the game says how."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import Elided, Pressable, cut_short, label, set_tip
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.choices import chip
from herofolio_forms.kit.layout import Grid, LayoutPart, captioned, column, fill, flow, row
from herofolio_forms.play.settings import Setting
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.evaluation.results import Value
from herofolio_rules.play.combat import EncounterRolls
from herofolio_rules.play.encounter import turns
from herofolio_rules.text.wording import numeral

_MOST_FIGURES, _MOST_QUALITIES = 16, 16


class _Shown(NamedTuple):
    values: list[Value]
    # Each one's name, and what it does.
    qualities: Sequence[tuple[str, str]] = ()


def values(session: EncounterSession, form: Form[Encounter]) -> QWidget:
    """Make the tiles for the one combatant who is chosen."""
    return built_from(form, partial(_to_show, session), partial(_tiles, session))


def _to_show(session: EncounterSession) -> _Shown:
    standing, rolling = session.standings[0], session.scene.combat.rolling
    if standing.source is None or standing.evaluation is None:
        return _Shown([])
    every = standing.evaluation.values
    if rolling is None:
        main = [value for value in every.values() if not value.minor]
        return _Shown(main[:_MOST_FIGURES])
    rollable = [every[key] for group in rolling.keys for key in group if key in every]
    return _Shown(rollable, rolling.qualities(standing.source)[:_MOST_QUALITIES])


def _tiles(session: EncounterSession, form: Form[Encounter], shown: _Shown) -> QWidget:
    if not shown.values:
        return column()
    if rolling := session.scene.combat.rolling:
        return captioned("Roll", _Rolls(session, form, rolling, shown).widget)
    return captioned("Figures", Grid(*map(_plain_tile, shown.values), columns=2, least=7.5))


def _plain_tile(value: Value) -> QWidget:
    tile = row(*_name_and_number(value), gap=2, margins=(8, 4), look="tile")
    set_tip(tile, value.explanation)
    return tile


def _name_and_number(value: Value) -> tuple[LayoutPart, LayoutPart]:
    return (Elided(value.label), 1), label(numeral(value.number), "heading", wrap=False)


class _Rolls:
    """A button to roll each value, over a chip for each quality that may apply to the roll."""

    def __init__(
        self,
        session: EncounterSession,
        form: Form[Encounter],
        rolling: EncounterRolls,
        shown: _Shown,
    ) -> None:
        self._session, self._form, self._rolling = session, form, rolling
        self._index = session.chosen[0]
        # The positions of the qualities that are ticked.
        self._ticked = Setting(form, frozenset[int]())
        grids = []
        for group in rolling.keys:
            buttons = [self._button(value) for value in shown.values if value.key in group]
            grids.append(Grid(*buttons, least=7.6 if len(buttons) > 4 else 5.8))
        chips = [self._chip(place, *quality) for place, quality in enumerate(shown.qualities)]
        self.widget = column(*grids, flow(*chips, gap=4))

    def _button(self, value: Value) -> QWidget:
        widget = Pressable(f"Roll {value.label}", partial(self._roll, value.key), "roll")
        fill(widget.content, *_name_and_number(value), gap=2, margins=(8, 7))
        self._form.follow(partial(self._odds, value.key), partial(set_tip, widget))
        return widget

    def _chip(self, place: int, name: str, effects: str) -> QWidget:
        return chip(
            self._form,
            cut_short(name, 14),
            lambda: place in self._ticked.value,
            lambda: self._ticked.set(self._ticked.value ^ {place}),
            effects,
        )

    def _odds(self, key: str) -> str:
        request = self._session.scene.roll_request(self._index, key, self._ticked.value)
        return self._rolling.odds(request)

    def _roll(self, key: str) -> None:
        session, ticked = self._session, self._ticked.value
        session.act(lambda scene: turns.roll(scene, self._index, key, ticked, session.die))
