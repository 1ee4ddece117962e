"""The parts of Arium: Discover."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from herofolio_desktop.games.game import Game, OpponentParts

if TYPE_CHECKING:
    from herofolio_forms.binding.form import WidgetBuilder
    from herofolio_forms.builder.sections import GameForm
    from herofolio_forms.play.view import GamePlay
    from herofolio_rules.evaluation.rules import OpponentKind, Rules
    from herofolio_rules.games.arium.fodder.model import Fodder
    from herofolio_rules.games.arium.model import AriumCharacter
    from herofolio_rules.ideas.finishing import Finisher
    from herofolio_rules.party.party_play import PartyPlay
    from herofolio_rules.play.combat import Combat
    from herofolio_rules.play.gains import Gain
    from herofolio_sheets.design import Design
    from herofolio_sheets.screen import Topic


def _rules() -> Rules[AriumCharacter, None]:
    from herofolio_rules.games.arium import RULES

    return RULES


def _ideas() -> Finisher[AriumCharacter]:
    from herofolio_rules.games.arium.ideas.invent import finish

    return finish


def _gains(character: AriumCharacter) -> list[Gain]:
    from herofolio_rules.games.arium.play.gains import gains

    return gains(character)


def _combat() -> Combat[AriumCharacter, None]:
    from herofolio_rules.games.arium.play.combat import COMBAT

    return COMBAT


def _party() -> PartyPlay[AriumCharacter, None]:
    from herofolio_rules.games.arium.party import PARTY

    return PARTY


def _topics(party: Sequence[AriumCharacter]) -> list[Topic]:
    from herofolio_sheets.games.arium.screen import topics

    return topics(party)


def _form() -> GameForm[AriumCharacter, None]:
    from herofolio_forms.games.arium import FORM

    return FORM


def _table_form() -> WidgetBuilder[AriumCharacter, None]:
    from herofolio_forms.games.arium import TABLE_FORM

    return TABLE_FORM


def _play() -> GamePlay[AriumCharacter, None]:
    from herofolio_forms.games.arium.play import PLAY

    return PLAY


def _sheet() -> Design[AriumCharacter, None]:
    from herofolio_sheets.games.arium import SHEET

    return SHEET


def _fodder_kind() -> OpponentKind[Fodder, None]:
    from herofolio_rules.games.arium.fodder import FODDER

    return FODDER


def _fodder_form() -> WidgetBuilder[Fodder, None]:
    from herofolio_forms.games.arium.fodder import FORM

    return FORM


def _fodder_sheet() -> Design[Fodder, None]:
    from herofolio_sheets.games.arium.fodder import SHEET

    return SHEET


_FODDER: OpponentParts[Fodder, None] = OpponentParts(
    label="Fodder", kind=_fodder_kind, form=_fodder_form, sheet=_fodder_sheet
)


GAME: Game[AriumCharacter, None] = Game(
    id="arium",
    title="Arium: Discover",
    pitch="Four attributes, a handful of dice, and a world that your table invents.",
    credit="Arium: Discover is by Adept Icarus (2021).",
    accent="#0f6b72",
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
    opponent=_FODDER,
)
