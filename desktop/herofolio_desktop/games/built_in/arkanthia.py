"""The parts of Arkanthia."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from herofolio_desktop.games.game import Game

if TYPE_CHECKING:
    from herofolio_forms.binding.form import WidgetBuilder
    from herofolio_forms.builder.sections import GameForm
    from herofolio_forms.play.view import GamePlay
    from herofolio_rules.evaluation.rules import Rules
    from herofolio_rules.games.arkanthia.details import Details
    from herofolio_rules.games.arkanthia.model import ArkanthiaCharacter
    from herofolio_rules.ideas.finishing import Finisher
    from herofolio_rules.party.party_play import PartyPlay
    from herofolio_rules.play.combat import Combat
    from herofolio_rules.play.gains import Gain
    from herofolio_sheets.design import Design
    from herofolio_sheets.screen import Topic


def _rules() -> Rules[ArkanthiaCharacter, Details]:
    from herofolio_rules.games.arkanthia import RULES

    return RULES


def _ideas() -> Finisher[ArkanthiaCharacter]:
    from herofolio_rules.games.arkanthia.ideas.invent import finish

    return finish


def _gains(character: ArkanthiaCharacter) -> list[Gain]:
    from herofolio_rules.games.arkanthia.play.gains import gains

    return gains(character)


def _combat() -> Combat[ArkanthiaCharacter, Details]:
    from herofolio_rules.games.arkanthia.play.combat import COMBAT

    return COMBAT


def _party() -> PartyPlay[ArkanthiaCharacter, Details]:
    from herofolio_rules.games.arkanthia.party import PARTY

    return PARTY


def _topics(party: Sequence[ArkanthiaCharacter]) -> list[Topic]:
    from herofolio_sheets.games.arkanthia.screen import topics

    return topics(party)


def _form() -> GameForm[ArkanthiaCharacter, Details]:
    from herofolio_forms.games.arkanthia import FORM

    return FORM


def _table_form() -> WidgetBuilder[ArkanthiaCharacter, Details]:
    from herofolio_forms.games.arkanthia import TABLE_FORM

    return TABLE_FORM


def _play() -> GamePlay[ArkanthiaCharacter, Details]:
    from herofolio_forms.games.arkanthia.play import PLAY

    return PLAY


def _sheet() -> Design[ArkanthiaCharacter, Details]:
    from herofolio_sheets.games.arkanthia import SHEET

    return SHEET


GAME: Game[ArkanthiaCharacter, Details] = Game(
    id="arkanthia",
    title="Arkanthia",
    pitch="Roll-under fantasy, where a hero is the sum of what they have practised.",
    credit="Arkanthia belongs to its authors.",
    accent="#3d6b21",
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
