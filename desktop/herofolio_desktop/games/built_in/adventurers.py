"""The parts of Adventurers!"""

from __future__ import annotations

from typing import TYPE_CHECKING

from herofolio_desktop.games.game import FormPart, Game, Ideas

if TYPE_CHECKING:
    from herofolio_forms.builder.sections import GameForm
    from herofolio_forms.play.view import GamePlay
    from herofolio_rules.evaluation.rules import Rules
    from herofolio_rules.games.adventurers.details import Details
    from herofolio_rules.games.adventurers.model import AdventurersCharacter
    from herofolio_rules.play.combat import Combat
    from herofolio_sheets.design import Design


def _rules() -> Rules[AdventurersCharacter, Details]:
    from herofolio_rules.games.adventurers import RULES

    return RULES


def _ideas() -> Ideas[AdventurersCharacter]:
    from herofolio_rules.games.adventurers.ideas.invent import finish

    return finish


def _gains(character: AdventurersCharacter) -> list[str]:
    from herofolio_rules.games.adventurers.play.gains import gains

    return gains(character)


def _combat() -> Combat[AdventurersCharacter]:
    from herofolio_rules.games.adventurers.play.combat import COMBAT

    return COMBAT


def _form() -> GameForm:
    from herofolio_forms.games.adventurers import FORM

    return FORM


def _table_form() -> FormPart[AdventurersCharacter]:
    from herofolio_forms.games.adventurers import TABLE_FORM

    return TABLE_FORM


def _play() -> GamePlay:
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
    form=_form,
    table_form=_table_form,
    play=_play,
    sheet=_sheet,
)
