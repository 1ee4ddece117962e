"""A game file as a `Game`, with the same parts that a built-in game has."""

from __future__ import annotations

from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any

from herofolio_assets.identity import USUAL_ACCENT
from herofolio_desktop.games.game import Game
from herofolio_rules.game_files.base_game import BaseGame, base_game
from herofolio_rules.game_files.loading import LoadedGame, load_game, standing_of
from herofolio_rules.game_files.rules import rules_of

if TYPE_CHECKING:
    from collections.abc import Sequence

    from herofolio_forms.binding.form import WidgetBuilder
    from herofolio_forms.builder.sections import GameForm
    from herofolio_forms.play.view import GamePlay
    from herofolio_rules.documents.character import Character
    from herofolio_rules.evaluation.rules import AnyRules
    from herofolio_rules.game_files.standing import Standing
    from herofolio_rules.ideas.finishing import Finisher
    from herofolio_rules.party.party_play import PartyPlay
    from herofolio_rules.play.combat import AnyCombat
    from herofolio_rules.play.gains import Gain
    from herofolio_sheets.design import AnyDesign
    from herofolio_sheets.screen import Topic

# A library's characters may each carry another version of their game.
_MOST_REMEMBERED = 64


@lru_cache(maxsize=_MOST_REMEMBERED)
def game_from_text(text: str, built_in: tuple[Game, ...]) -> Game:
    """The game that a file describes, which may extend one of `built_in`."""
    if isinstance(text, LoadedGame):
        loaded = text
    else:
        loaded = load_game(text, {game.id: partial(_as_base, game) for game in built_in})
        if loaded != text:  # With or without its comments, it is one game.
            return game_from_text(loaded, built_in)
    base = next((game for game in built_in if game.id == loaded.extends), None)
    return _Parts(loaded, base).game()


@cache
def _as_base(game: Game) -> BaseGame:
    return base_game(game.title, game.rules())


class _Parts:
    """Each part is imported and made when it is first asked for, and then kept."""

    def __init__(self, loaded: LoadedGame, base: Game | None) -> None:
        self._loaded, self._base = loaded, base
        self.rules = cache(self._rules)
        self.combat = cache(self._combat)

    def game(self) -> Game:
        file, base = self._loaded.game, self._base
        game: Game = Game(
            id=file.id,
            title=file.title,
            pitch=file.pitch,
            credit=file.credit,
            accent=file.accent or USUAL_ACCENT,
            extends=file.extends,
            chosen_emblem=file.emblem,
            rules=self.rules,
            ideas=self._ideas,
            gains=self._gains,
            combat=self.combat,
            form=cache(self._form),
            table_form=self._table_form,
            play=cache(self._play),
            sheet=cache(self._sheet),
            party=cache(self._party),
        )
        if base is None:
            return game
        return replace(
            game,
            pitch=file.pitch or f"A hack of {base.title}.",
            credit=f"{file.credit} {base.credit}".strip(),
            accent=file.accent or base.accent,
            opponent=base.opponent,
            topics=self._topics if base.topics else None,
        )

    def _rules(self) -> AnyRules:
        return rules_of(self._loaded, self._base.rules() if self._base else None)

    def _ideas(self) -> Finisher[Any]:
        from herofolio_rules.game_files.ideas.finishing import finisher

        return finisher(self.rules(), self._base.ideas() if self._base else None)

    def _gains(self, character: Character) -> list[Gain]:
        from herofolio_rules.game_files.play.gains import gains

        return [*(self._base.gains(character) if self._base else ()), *gains(character)]

    def _combat(self) -> AnyCombat:
        from herofolio_rules.game_files.play.combat import combat_of

        return combat_of(self._loaded, self._base.combat() if self._base else None)

    def _party(self) -> PartyPlay[Any, Any]:
        from herofolio_rules.game_files.play.party import party_play

        base = self._base.party_play() if self._base else None
        return party_play(self._loaded, self.rules(), self.combat(), base)

    def _form(self) -> GameForm[Any, Any]:
        from herofolio_forms.generated.steps import generated_form

        return generated_form(self._loaded, self._base.form() if self._base else ())

    def _table_form(self) -> WidgetBuilder[Any, Any]:
        from herofolio_forms.generated.steps import table_form

        return self._base.table_form() if self._base else table_form

    def _play(self) -> GamePlay[Any, Any]:
        from herofolio_forms.generated.play import generated_play

        return generated_play(
            self._loaded, self.combat(), self._base.play() if self._base else None
        )

    def _sheet(self) -> AnyDesign:
        from herofolio_sheets.generated.design import generated_design

        return generated_design(self._newcomer(), self._base.sheet() if self._base else None)

    def _topics(self, members: Sequence[Any]) -> Sequence[Topic]:
        from herofolio_sheets.generated.topics import hacked_topics

        assert self._base and self._base.topics
        return hacked_topics(self._newcomer(), self._base.topics, members)

    def _newcomer(self) -> Standing:
        new = self.rules().new()
        return standing_of(new, self.rules().evaluate(new))
