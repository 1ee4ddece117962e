"""The parts of Ars Memoria."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from herofolio_desktop.games.game import Game

if TYPE_CHECKING:
    from herofolio_forms.binding.form import WidgetBuilder
    from herofolio_forms.builder.sections import GameForm
    from herofolio_forms.play.view import GamePlay
    from herofolio_rules.evaluation.rules import Rules
    from herofolio_rules.games.ars_memoria.details import Details
    from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
    from herofolio_rules.ideas.finishing import Finisher
    from herofolio_rules.party.party_play import PartyPlay
    from herofolio_rules.play.combat import Combat
    from herofolio_rules.play.gains import Gain
    from herofolio_sheets.design import Design
    from herofolio_sheets.screen import Topic


def _rules() -> Rules[ArsMemoriaCharacter, Details]:
    from herofolio_rules.games.ars_memoria import RULES

    return RULES


def _ideas() -> Finisher[ArsMemoriaCharacter]:
    from herofolio_rules.games.ars_memoria.ideas.invent import finish

    return finish


def _gains(character: ArsMemoriaCharacter) -> list[Gain]:
    from herofolio_rules.games.ars_memoria.play.gains import gains

    return gains(character)


def _combat() -> Combat[ArsMemoriaCharacter, Details]:
    from herofolio_rules.games.ars_memoria.play.combat import COMBAT

    return COMBAT


def _party() -> PartyPlay[ArsMemoriaCharacter, Details]:
    from herofolio_rules.games.ars_memoria.party import PARTY

    return PARTY


def _topics(party: Sequence[ArsMemoriaCharacter]) -> list[Topic]:
    from herofolio_sheets.games.ars_memoria.screen import topics

    return topics(party)


def _form() -> GameForm[ArsMemoriaCharacter, Details]:
    from herofolio_forms.games.ars_memoria import FORM

    return FORM


def _table_form() -> WidgetBuilder[ArsMemoriaCharacter, Details]:
    from herofolio_forms.games.ars_memoria import TABLE_FORM

    return TABLE_FORM


def _play() -> GamePlay[ArsMemoriaCharacter, Details]:
    from herofolio_forms.games.ars_memoria.play import PLAY

    return PLAY


def _sheet() -> Design[ArsMemoriaCharacter, Details]:
    from herofolio_sheets.games.ars_memoria import SHEET

    return SHEET


GAME: Game[ArsMemoriaCharacter, Details] = Game(
    id="ars-memoria",
    title="Ars Memoria",
    pitch="Born under a constellation, and shaped by the paths that you walk.",
    credit="Ars Memoria belongs to its authors.",
    accent="#5a3fa6",
    rules=_rules,
    ideas=_ideas,
    gains=_gains,
    combat=_combat,
    party=_party,
    topics=_topics,
    form=_form,
    table_form=_table_form,
    play=_play,
    sheet=_sheet,
)
