"""The figures of one combatant, to look up."""

from functools import partial

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form
from herofolio_forms.encounter.session import EncounterSession
from herofolio_forms.kit.basics import Elided, label, set_tip
from herofolio_forms.kit.changing import built_from
from herofolio_forms.kit.layout import Grid, column, row
from herofolio_rules.documents.encounter import Encounter
from herofolio_rules.play.combat import CombatFigure

_MOST_FIGURES = 18
_LETTERS_IN_A_NARROW_TILE = 19


def figures(session: EncounterSession, form: Form[Encounter]) -> QWidget:
    """Make a tile for each figure of the one combatant who is chosen."""
    return built_from(form, partial(_figures, session), _tiles)


def _figures(session: EncounterSession) -> list[CombatFigure]:
    standing = session.standings[0]
    if standing.source is None or standing.evaluation is None:
        return []
    return list(session.scene.combat.figures(standing.source, standing.evaluation))[:_MOST_FIGURES]


def _tiles(form: Form[Encounter], shown: list[CombatFigure]) -> QWidget:
    if not shown:
        return column()
    are_short = all(len(each.label + each.shown) <= _LETTERS_IN_A_NARROW_TILE for each in shown)
    return Grid(*map(_tile, shown), columns=3 if are_short else 2, least=8.5)


def _tile(figure: CombatFigure) -> QWidget:
    number = label(figure.shown, "heading", wrap=False)
    tile = row((Elided(figure.label), 1), number, gap=2, margins=(8, 4), look="tile")
    set_tip(tile, figure.explanation)
    return tile
