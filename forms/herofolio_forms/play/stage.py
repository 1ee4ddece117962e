"""Where an action takes place: in a character's Play view, or in an encounter."""

from collections.abc import Sequence
from typing import Protocol

from herofolio_rules.documents.waiting_rolls import Participant
from herofolio_rules.play.actions import Action, Outcome, Setup
from herofolio_rules.play.fighters import Fighter


class Stage(Protocol):
    """Each fighter has a key, by which it is found again after a restart."""

    @property
    def actions(self) -> Sequence[Action]:
        """All the actions of the game."""

    def setup(self, actor: str, target: str) -> Setup:
        """Return these two as they now are. A `HerofolioError` says why one isn't at hand."""

    def participant(self, key: str) -> Participant:
        """Note what counts for a fighter's roll, and may change while the result waits."""

    def recalled(self, noted: Participant) -> Fighter:
        """Return a fighter as it now is, but with what was `noted`."""

    def apply(
        self, action: Action, actor: str, target: str, before: Setup, outcome: Outcome
    ) -> bool:
        """Make one undoable step of `outcome`, or else say why not."""

    def set_number(self, fighter: str, key: str, number: int) -> None:
        """Change one of the typed numbers of a fighter that has no sheet."""
