"""Tests of attributes, abilities and talents: a tile for each, and the odds of the next."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.form_type import ArkanthiaForm
from herofolio_forms.kit.basics import Elided, label
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.inputs import search_box
from herofolio_forms.kit.layout import Grid, card, column, row
from herofolio_forms.kit.odds import Bar, OddsChart
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.lists import roll_tiles
from herofolio_forms.play.pointing import when_pointed
from herofolio_forms.play.rolls import roll_button
from herofolio_forms.play.settings import Setting, setting_stepper
from herofolio_rules.games.arkanthia.book import ATTRIBUTES, Talent
from herofolio_rules.games.arkanthia.play import odds
from herofolio_rules.games.arkanthia.play.dice import roll_test
from herofolio_rules.text.order import Search
from herofolio_rules.text.wording import numeral, signed

_MOST_TILES = 30
_FIRST_CHARTED = "strength"


class _Group(NamedTuple):
    """A card of tiles: its title, and the key of the value that each tile tests."""

    title: str
    keys: list[str]


def roll_tile(form: ArkanthiaForm, key: str, harder: Setting[int], detail: str = "") -> QWidget:
    """Make a tile that tests the value `key`. `harder` lasts for one roll."""
    return roll_button(
        form,
        lambda: form.evaluation.values[key].label,
        lambda character, dice: roll_test(character, dice, key, harder.value),
        chance=lambda: odds.chance(key, form.evaluation[key], harder.value),
        number=lambda: odds.needed(form.evaluation[key], harder.value),
        detail=detail,
        then=harder.reset,
    )


def tests_page(form: ArkanthiaForm) -> QWidget:
    return _TestsPage(form).widget


class _TestsPage:
    """The tiles in groups, under a chart of the odds for the tile that was last pointed at."""

    def __init__(self, form: ArkanthiaForm) -> None:
        self._form = form
        self._harder = Setting(form, 0)
        self._search = Setting(form, "")
        self._charted_key = _FIRST_CHARTED
        self._heading = Elided("", "heading")
        self._chart = OddsChart("Chance, by how far the GM lowers it", 6.4)
        form.watch(self._show_odds)

        controls = column(
            label("Press a tile to roll. Its number or less succeeds.", "muted"),
            row(setting_stepper(self._harder, "The GM lowers it by", -20, 20), None),
            search_box("Find an ability", self._search.set),
            None,
        )
        chances = column(self._heading, self._chart, None, gap=4, margins=(12, GAP), look="tile")
        top = column(Grid(controls, chances, least=22), margins=(2 * GAP, 12), look="card")
        self.widget = column(top, built_from(form, self._groups, self._cards))

    def _point_at(self, key: str) -> None:
        self._charted_key = key
        self._show_odds()

    def _show_odds(self) -> None:
        values = self._form.evaluation.values
        if self._charted_key not in values:  # That ability has been removed or renamed.
            self._charted_key = _FIRST_CHARTED
        key, harder = self._charted_key, self._harder.value
        value = values[key]
        needed = numeral(odds.needed(value.number, harder))
        self._heading.setText(f"{value.label}: {needed} or less on a d{odds.die_for(key)}")
        chances = odds.by_hardness(key, value.number, harder)
        bars = [_bar(amount, chance, amount == harder) for amount, chance in chances.items()]
        self._chart.display(bars)

    def _groups(self) -> list[_Group]:
        """Return the groups that have something which the search finds, or else the talents."""
        details = self._form.evaluation.details
        groups = [_Group("Attributes", self._matching([*ATTRIBUTES, "dodge"]))]
        for talent in Talent:
            learned = [line.key for line in details.under(talent) if line.key and line.learned]
            groups.append(_Group(talent.label, self._matching([*learned, talent.value])))
        if found := [group for group in groups if group.keys]:
            return found
        return [_Group("Not learned, so roll its talent", [talent.value for talent in Talent])]

    def _matching(self, keys: list[str]) -> list[str]:
        values, search = self._form.evaluation.values, Search(self._search.value)
        return [key for key in keys if search.finds(values[key].label)]

    def _cards(self, form: ArkanthiaForm, groups: list[_Group]) -> QWidget:
        return column(*(self._card(form, group) for group in groups))

    def _card(self, form: ArkanthiaForm, group: _Group) -> QWidget:
        keys, hint = group.keys, ""
        if len(keys) > _MOST_TILES:
            # The last is the talent itself, which stays in view.
            keys, hint = [*keys[: _MOST_TILES - 1], keys[-1]], "Search for the others."
        return card(group.title, roll_tiles([self._tile(form, key) for key in keys]), hint=hint)

    def _tile(self, form: ArkanthiaForm, key: str) -> QWidget:
        tile = roll_tile(form, key, self._harder, _tile_detail(key))
        return when_pointed(tile, partial(self._point_at, key))


def _tile_detail(key: str) -> str:
    if key in set(Talent):
        return "Anything unlearned"
    if key == "dodge":
        return "On a d20"
    return ""


def _bar(harder: int, chance: Fraction, chosen: bool) -> Bar:
    if harder == 0:
        return Bar("As is", chance, "As it is", chosen)
    return Bar(signed(-harder), chance, f"Changed by {signed(-harder)}", chosen)
