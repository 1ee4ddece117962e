"""The table of games. A game's rules, form and sheet are imported when first used."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from herofolio_assets.identity import Identity

if TYPE_CHECKING:
    from herofolio_forms.builder.sections import GameForm
    from herofolio_forms.kit.parts import Build
    from herofolio_forms.play.view import GamePlay
    from herofolio_rules.documents.character import Character
    from herofolio_rules.evaluation.results import Evaluation
    from herofolio_rules.evaluation.rules import Rules
    from herofolio_sheets.design import Design


@dataclass(frozen=True)
class Game(Identity):
    # What the game calls its lighter opponents. The start screen needs it before the rules load.
    opponent: str = ""

    def rules(self) -> Rules[Any]:
        return cast("Rules[Any]", self._part("herofolio_rules").RULES)

    def form(self) -> GameForm:
        return cast("GameForm", self._part("herofolio_forms").FORM)

    def table_form(self) -> Build[Any]:
        return cast("Build[Any]", self._part("herofolio_forms").TABLE_FORM)

    def play(self) -> GamePlay:
        return cast("GamePlay", self._part("herofolio_forms", ".play").PLAY)

    def gains(self, character: Character) -> list[str]:
        return cast("list[str]", self._part("herofolio_rules", ".play.gains").gains(character))

    def sheet(self) -> Design[Any]:
        return cast("Design[Any]", self._part("herofolio_sheets").SHEET)

    def _part(self, layer: str, module: str = "") -> Any:
        return import_module(f"{layer}.games.{self.id.replace('-', '_')}{module}")


_TABLE = (
    Game(
        id="arium",
        title="Arium: Discover",
        pitch="Four attributes, a handful of dice, and a world that your table invents.",
        credit="Arium: Discover is by Adept Icarus (2021).",
        accent="#0f6b72",
        opponent="Fodder",
    ),
    Game(
        id="adventurers",
        title="Adventurers!",
        pitch="Three Stats, a few Skills and two dice, for any adventure in any setting.",
        credit="Adventurers! Revised Edition belongs to its authors.",
        accent="#b23a1e",
    ),
    Game(
        id="arkanthia",
        title="Arkanthia",
        pitch="Roll-under fantasy, where a hero is the sum of what they have practised.",
        credit="Arkanthia belongs to its authors.",
        accent="#3d6b21",
    ),
    Game(
        id="ars-memoria",
        title="Ars Memoria",
        pitch="Born under a constellation, and shaped by the paths that you walk.",
        credit="Ars Memoria belongs to its authors.",
        accent="#5a3fa6",
    ),
    Game(
        id="arrgs",
        title="ARRGS",
        pitch="No classes: you grow by failing, and your Roles follow from what you try.",
        credit="ARRGS belongs to its authors.",
        accent="#1f4f9c",
    ),
)

GAMES = {game.id: game for game in _TABLE}
RULES = {game.id: game.rules for game in _TABLE}


def rules_of(thing: Character) -> Rules[Any]:
    if not hasattr(thing, "kind"):  # A plain character needn't load the other kinds.
        return GAMES[thing.game].rules()
    from herofolio_rules.documents.kinds import rules_for

    return rules_for(thing, RULES)


def evaluate(character: Character) -> Evaluation[Any]:
    return rules_of(character).evaluate(character)
