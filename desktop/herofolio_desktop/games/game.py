"""A game, as one value that says everything the game supplies.

Each part is behind a function, so that it is imported only when it is first used. The start screen
shows every game before any of their rules have loaded.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from herofolio_assets.identity import Identity
from herofolio_rules.tuning.garbage import uncollected

if TYPE_CHECKING:
    from random import Random

    import typing_extensions

    from herofolio_forms.binding.form import WidgetBuilder
    from herofolio_forms.builder.sections import GameForm
    from herofolio_forms.play.view import GamePlay
    from herofolio_rules.documents.character import Character, Opponent
    from herofolio_rules.documents.packs import Pack
    from herofolio_rules.evaluation.rules import OpponentKind, Rules
    from herofolio_rules.ideas.finishing import Finisher
    from herofolio_rules.party.party_play import PartyPlay
    from herofolio_rules.play.combat import Combat
    from herofolio_rules.play.gains import Gain
    from herofolio_sheets.design import Design
    from herofolio_sheets.screen import Topic

# A game's character, and the details of its evaluation. mypy checks the parts against these where
# the game is made. Shared code handles games of every kind, and says just `Game`.
if TYPE_CHECKING:
    C = typing_extensions.TypeVar("C", bound=Character, default=Any)
    D = typing_extensions.TypeVar("D", default=Any)
    Opp = typing_extensions.TypeVar("Opp", bound=Opponent, default=Any)
else:  # Only mypy needs the defaults, and the start screen needn't wait for their module.
    C, D, Opp = TypeVar("C"), TypeVar("D"), TypeVar("Opp")


@dataclass(frozen=True, kw_only=True)
class OpponentParts(Generic[Opp, D]):
    """What a game supplies for its lighter sort of character, which the GM runs."""

    # What the game calls it. The start screen needs this before the rules load.
    label: str
    # Its rules, and how an encounter uses it.
    kind: Callable[[], OpponentKind[Opp, D]]
    form: Callable[[], WidgetBuilder[Opp, D]]
    sheet: Callable[[], Design[Opp, D]]


@dataclass(frozen=True, kw_only=True)
class Game(Identity, Generic[C, D]):
    """A game's name and look, and a function that loads each of its parts."""

    rules: Callable[[], Rules[C, D]]
    # Makes up whatever a character leaves open.
    ideas: Callable[[], Finisher[C]]
    # Lists what a character has earned in play, so that the journal can record what is new.
    gains: Callable[[C], list[Gain]]
    combat: Callable[[], Combat[C, D]]
    # The steps of making a character.
    form: Callable[[], GameForm[C, D]]
    # What a party decides for all its members.
    table_form: Callable[[], WidgetBuilder[C, D]]
    # The pages for using a character at the table.
    play: Callable[[], GamePlay[C, D]]
    sheet: Callable[[], Design[C, D]]
    opponent: OpponentParts | None = None
    # How its members stand, and what they can all do at once. `party_play` has a default.
    party: Callable[[], PartyPlay[C, D]] | None = None
    # The rules in brief for the GM's screen, given the party. Without it, the sheet's `rules`.
    topics: Callable[[Sequence[C]], Sequence[Topic]] | None = None

    def party_play(self) -> PartyPlay[C, D]:
        """Return the game's part in a party, or the usual one if it has none of its own."""
        from herofolio_rules.party.party_play import usual_party_play

        return self.party() if self.party else usual_party_play(self.rules(), self.combat())

    def finish(self, character: C, rng: Random, packs: Sequence[Pack]) -> C:
        """Fill in by chance whatever `character` leaves open."""
        with uncollected():
            return self.ideas()(character, rng, packs)
