"""Where an action takes place: in a character's Play view, or in an encounter."""

from typing import Protocol

from herofolio_rules.play.actions import Action, Outcome, Setup


class Stage(Protocol):
    """Each fighter has a key, which stays the same while it is there."""

    def setup(self, actor: str, target: str) -> Setup:
        """Return these two as they now are. A `HerofolioError` says why one isn't at hand."""

    def apply(
        self, action: Action, actor: str, target: str, before: Setup, outcome: Outcome
    ) -> bool:
        """Make one undoable step of `outcome`, or else say why not."""

    def set_number(self, fighter: str, key: str, number: int) -> None:
        """Change one of the typed numbers of a fighter that has no sheet."""
