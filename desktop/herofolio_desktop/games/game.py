"""A game, as one value that says everything the game supplies.

Each part is behind a function, so that it is imported only when it is first used. The start screen
shows every game before any of their rules have loaded.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from typing_extensions import TypeVar

from herofolio_assets.identity import Identity
from herofolio_rules.collecting import uncollected

if TYPE_CHECKING:
    from random import Random

    from PySide6.QtWidgets import QWidget

    from herofolio_forms.binding.form import Form
    from herofolio_forms.builder.sections import GameForm
    from herofolio_forms.play.view import GamePlay
    from herofolio_rules.documents.character import Character
    from herofolio_rules.documents.packs import Pack
    from herofolio_rules.evaluation.rules import OpponentKind, Rules
    from herofolio_rules.play.combat import Combat
    from herofolio_sheets.design import Design

# A game's character, and the details of its evaluation. mypy checks the parts against these where
# the game is made. Shared code handles games of every kind, and says just `Game`.
C = TypeVar("C", bound="Character", default=Any)
D = TypeVar("D", default=Any)

# Fills in by chance whatever a character leaves open, drawing on the packs.
Ideas: TypeAlias = "Callable[[C, Random, Sequence[Pack]], C]"
# Builds the widget that edits one part of a character.
FormPart: TypeAlias = "Callable[[Form[C]], QWidget]"


@dataclass(frozen=True, kw_only=True)
class Opponent(Generic[C, D]):
    """A game's lighter sort of character, for the GM."""

    # What the game calls it. The start screen needs this before the rules load.
    label: str
    # Its rules, and how an encounter uses it.
    kind: Callable[[], OpponentKind]
    form: Callable[[], FormPart[C]]
    sheet: Callable[[], Design[C, D]]

    def __str__(self) -> str:
        return self.label


@dataclass(frozen=True, kw_only=True)
class Game(Identity, Generic[C, D]):
    """A game's name and look, and a function that loads each of its parts."""

    rules: Callable[[], Rules[C, D]]
    ideas: Callable[[], Ideas[C]]
    # Says in a few lines what a character has earned in play. The journal records each new line.
    gains: Callable[[C], list[str]]
    combat: Callable[[], Combat[C]]
    # The steps of making a character.
    form: Callable[[], GameForm]
    # What a party decides for all its members.
    table_form: Callable[[], FormPart[C]]
    # The pages for using a character at the table.
    play: Callable[[], GamePlay]
    sheet: Callable[[], Design[C, D]]
    opponent: Opponent | None = None

    def finish(self, character: C, rng: Random, packs: Sequence[Pack]) -> C:
        """Fill in by chance whatever `character` leaves open."""
        with uncollected():
            return self.ideas()(character, rng, packs)
