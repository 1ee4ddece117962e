"""The documents that a game's rules evaluate, and that have a sheet."""

from typing import TypeGuard, TypeVar

from pydantic import Field, ValidationInfo, field_serializer, field_validator

from herofolio_rules.documents.carried_game import Fields, checked_fields, fields_to_write
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.model import InFormat2, Name


class Character(Document):
    """A player's choices. Nothing derived is stored. Each game has a subclass with its own keys."""

    # What the player has entered for the game file in `definition`, by key.
    fields: InFormat2[dict[str, object]] = Field(default_factory=Fields, validate_default=True)

    @field_validator("fields", mode="plain")
    @classmethod
    def _check_fields(cls, held: object, info: ValidationInfo) -> Fields:
        return checked_fields(held, info.data.get("definition", ""))

    @field_serializer("fields")
    def _write_fields(self, fields: dict[str, object]) -> dict[str, object]:
        return fields_to_write(fields)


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
