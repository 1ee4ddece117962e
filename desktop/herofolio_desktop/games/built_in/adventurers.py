"""The parts of Adventurers!"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from herofolio_desktop.games.game import Game

if TYPE_CHECKING:
    from herofolio_forms.binding.form import WidgetBuilder
    from herofolio_forms.builder.sections import GameForm
    from herofolio_forms.play.view import GamePlay
    from herofolio_rules.evaluation.rules import Rules
    from herofolio_rules.games.adventurers.details import Details
    from herofolio_rules.games.adventurers.model import AdventurersCharacter
    from herofolio_rules.ideas.finishing import Finisher
    from herofolio_rules.party.party_play import PartyPlay
    from herofolio_rules.play.combat import Combat
    from herofolio_rules.play.gains import Gain
    from herofolio_sheets.design import Design
    from herofolio_sheets.screen import Topic


def _rules() -> Rules[AdventurersCharacter, Details]:
    from herofolio_rules.games.adventurers import RULES

    return RULES


def _ideas() -> Finisher[AdventurersCharacter]:
    from herofolio_rules.games.adventurers.ideas.invent import finish

    return finish


def _gains(character: AdventurersCharacter) -> list[Gain]:
    from herofolio_rules.games.adventurers.play.gains import gains

    return gains(character)


def _combat() -> Combat[AdventurersCharacter, Details]:
    from herofolio_rules.games.adventurers.play.combat import COMBAT

    return COMBAT


def _party() -> PartyPlay[AdventurersCharacter, Details]:
    from herofolio_rules.games.adventurers.party import PARTY

    return PARTY


def _topics(party: Sequence[AdventurersCharacter]) -> list[Topic]:
    from herofolio_sheets.games.adventurers.screen import topics

    return topics(party)


def _form() -> GameForm[AdventurersCharacter, Details]:
    from herofolio_forms.games.adventurers import FORM

    return FORM


def _table_form() -> WidgetBuilder[AdventurersCharacter, Details]:
    from herofolio_forms.games.adventurers import TABLE_FORM

    return TABLE_FORM


def _play() -> GamePlay[AdventurersCharacter, Details]:
    from herofolio_forms.games.adventurers.play import PLAY

    return PLAY


def _sheet() -> Design[AdventurersCharacter, Details]:
    from herofolio_sheets.games.adventurers import SHEET

    return SHEET


GAME: Game[AdventurersCharacter, Details] = Game(
    id="adventurers",
    title="Adventurers!",
    pitch="Three Stats, a few Skills and two dice, for any adventure in any setting.",
    credit="Adventurers! Revised Edition belongs to its authors.",
    accent="#b23a1e",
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
