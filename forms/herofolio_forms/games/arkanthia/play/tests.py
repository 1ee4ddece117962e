"""Tests of attributes, abilities and talents: a tile for each, and the odds of the next."""

from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.games.arkanthia.ability_rows import ArkanthiaForm, details
from herofolio_forms.kit.basics import Elided, label
from herofolio_forms.kit.inputs import search_box
from herofolio_forms.kit.layout import Grid, card, column, row
from herofolio_forms.kit.odds import Bar, Chart
from herofolio_forms.look.lengths import GAP
from herofolio_forms.play.lists import tiles
from herofolio_forms.play.pointing import when_pointed
from herofolio_forms.play.rolls import each, roll_button
from herofolio_forms.play.settings import Setting, dial
from herofolio_rules.games.arkanthia.book import ATTRIBUTES, Talent
from herofolio_rules.games.arkanthia.play import odds
from herofolio_rules.games.arkanthia.play.dice import roll_test
from herofolio_rules.text.order import Search
from herofolio_rules.text.wording import numeral, signed

_MOST_TILES = 30


def roll_tile(form: ArkanthiaForm, key: str, harder: Setting[int], detail: str = "") -> QWidget:
    return roll_button(
        form,
        lambda: form.evaluation.values[key].label,
        lambda hero, dice: roll_test(hero, dice, key, harder.value),
        chance=lambda: odds.chance(key, form.evaluation[key], harder.value),
        number=lambda: odds.needed(form.evaluation[key], harder.value),
        detail=detail,
        then=harder.reset,
    )


def tests(form: ArkanthiaForm) -> QWidget:
    harder, wanted = Setting(form, 0), Setting(form, "")
    heading, chart = Elided("", "heading"), Chart("Chance, by how far the GM lowers it", 6.4)
    pointed = "strength"

    def point(key: str = "") -> None:
        nonlocal pointed
        pointed = key or (pointed if pointed in form.evaluation.values else "strength")
        value = form.evaluation.values[pointed]
        needed = numeral(odds.needed(value.number, harder.value))
        heading.setText(f"{value.label}: {needed} or less on a d{odds.die_for(pointed)}")
        chances = odds.by_hardness(pointed, value.number, harder.value).items()
        chart.display([_bar(step, chance, step == harder.value) for step, chance in chances])

    def tile(inner: ArkanthiaForm, key: str) -> QWidget:
        detail = "Anything unlearned" * (key in set(Talent)) or "On a d20" * (key == "dodge")
        return when_pointed(roll_tile(inner, key, harder, detail), partial(point, key))

    def found() -> dict[str, list[str]]:
        def matching(keys: list[str]) -> list[str]:
            values = form.evaluation.values
            search = Search(wanted.value)
            return [key for key in keys if search.finds(values[key].label)]

        groups = {"Attributes": matching([*ATTRIBUTES, "dodge"])}
        for talent in Talent:
            keys = [line.key for line in details(form).under(talent) if line.key and line.learned]
            groups[talent.label] = matching([*keys, talent.value])
        shown = {title: keys for title, keys in groups.items() if keys}
        return shown or {"Not learned, so roll its talent": [talent.value for talent in Talent]}

    def cards(inner: ArkanthiaForm, groups: dict[str, list[str]]) -> QWidget:
        def group(title: str, keys: list[str]) -> QWidget:
            shown = keys if len(keys) <= _MOST_TILES else [*keys[: _MOST_TILES - 1], keys[-1]]
            hint = "Search for the others." * (shown != keys)
            return card(title, tiles([tile(inner, key) for key in shown]), hint=hint)

        return column(*(group(title, keys) for title, keys in groups.items()))

    form.watch(point)
    controls = column(
        label("Press a tile to roll. Its number or less succeeds.", "muted"),
        row(dial(harder, "The GM lowers it by", -20, 20), None),
        search_box("Find an ability", wanted.set),
        None,
    )
    likely = column(heading, chart, None, gap=4, margins=(12, GAP), look="tile")
    top = column(Grid(controls, likely, least=22), margins=(2 * GAP, 12), look="card")
    return column(top, each(form, found, cards))


def _bar(step: int, chance: Fraction, chosen: bool) -> Bar:
    name = f"Changed by {signed(-step)}" if step else "As it is"
    return Bar(signed(-step) if step else "As is", chance, name, chosen)
