"""The documents that a game's rules evaluate, and that have a sheet."""

from collections.abc import Mapping
from typing import TypeGuard, TypeVar

from herofolio_rules.documents.document import Document
from herofolio_rules.documents.model import Name
from herofolio_rules.formulas.tree import Formula


class Character(Document):
    """A player's choices. Nothing derived is stored. Each game has a subclass with its own keys."""

    def replaced_formulas(self) -> Mapping[str, Formula]:
        """Formulas that take the place of the game's own, by the key of their value.

        No file stores any, so only a subclass has them.
        """
        return {}


class Opponent(Character):
    """A game's lighter sort of character, which the GM runs, such as Arium's Fodder.

    It is evaluated and printed like any character, but has no Play view and joins no party.
    """

    kind: Name


def is_player_character(document: object) -> TypeGuard[Character]:
    """Whether `document` is a full character, and not an opponent, a party or anything else."""
    return isinstance(document, Character) and not isinstance(document, Opponent)


# The character of one particular game.
C = TypeVar("C", bound=Character)
