"""The parts of ARRGS."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from herofolio_desktop.games.game import Game

if TYPE_CHECKING:
    from herofolio_forms.binding.form import WidgetBuilder
    from herofolio_forms.builder.sections import GameForm
    from herofolio_forms.play.view import GamePlay
    from herofolio_rules.evaluation.rules import Rules
    from herofolio_rules.games.arrgs.details import Details
    from herofolio_rules.games.arrgs.model import ArrgsCharacter
    from herofolio_rules.ideas.finishing import Finisher
    from herofolio_rules.party.party_play import PartyPlay
    from herofolio_rules.play.combat import Combat
    from herofolio_rules.play.gains import Gain
    from herofolio_sheets.design import Design
    from herofolio_sheets.screen import Topic


def _rules() -> Rules[ArrgsCharacter, Details]:
    from herofolio_rules.games.arrgs import RULES

    return RULES


def _ideas() -> Finisher[ArrgsCharacter]:
    from herofolio_rules.games.arrgs.ideas.invent import finish

    return finish


def _gains(character: ArrgsCharacter) -> list[Gain]:
    from herofolio_rules.games.arrgs.play.gains import gains

    return gains(character)


def _combat() -> Combat[ArrgsCharacter, Details]:
    from herofolio_rules.games.arrgs.play.combat import COMBAT

    return COMBAT


def _party() -> PartyPlay[ArrgsCharacter, Details]:
    from herofolio_rules.games.arrgs.party import PARTY

    return PARTY


def _topics(party: Sequence[ArrgsCharacter]) -> list[Topic]:
    from herofolio_sheets.games.arrgs.screen import topics

    return topics(party)


def _form() -> GameForm[ArrgsCharacter, Details]:
    from herofolio_forms.games.arrgs import FORM

    return FORM


def _table_form() -> WidgetBuilder[ArrgsCharacter, Details]:
    from herofolio_forms.games.arrgs import TABLE_FORM

    return TABLE_FORM


def _play() -> GamePlay[ArrgsCharacter, Details]:
    from herofolio_forms.games.arrgs.play import PLAY

    return PLAY


def _sheet() -> Design[ArrgsCharacter, Details]:
    from herofolio_sheets.games.arrgs import SHEET

    return SHEET


GAME: Game[ArrgsCharacter, Details] = Game(
    id="arrgs",
    title="ARRGS",
    pitch="No classes: you grow by failing, and your Roles follow from what you try.",
    credit="ARRGS belongs to its authors.",
    accent="#1f4f9c",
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
