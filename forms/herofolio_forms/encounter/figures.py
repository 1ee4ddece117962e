"""The figures of one combatant, to look up."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import Elided, label, set_tip
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.layout import Grid, column, row
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.evaluation.results import Value

_MOST_FIGURES = 16


def figures(session: EncounterSession, form: Form[Encounter]) -> QWidget:
    """Make a tile for each main value of the one combatant who is chosen."""
    return built_from(form, partial(_main_values, session), _tiles)


def _main_values(session: EncounterSession) -> list[Value]:
    evaluation = session.standings[0].evaluation
    values = evaluation.values.values() if evaluation else ()
    return [value for value in values if value.in_use and not value.minor][:_MOST_FIGURES]


def _tiles(form: Form[Encounter], values: list[Value]) -> QWidget:
    return Grid(*map(_tile, values), columns=3, least=8.5) if values else column()


def _tile(value: Value) -> QWidget:
    number = label(value.shown, "heading", wrap=False)
    tile = row((Elided(value.label), 1), number, gap=2, margins=(8, 4), look="tile")
    set_tip(tile, value.explanation)
    return tile
