"""A party: a table's choices, its packs and its members."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import create_model

from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Document
from herofolio_rules.documents.json_trees import Tree
from herofolio_rules.documents.model import Items, Merging, Name
from herofolio_rules.documents.schema import GameSchema


class Party(Document):
    """What the parties of all games hold. `party_model` adds the choices of one game.

    Its `house_rules` are those that every member should have.
    """

    kind: Literal["party"] = "party"
    # Characters' ids.
    members: Annotated[Items[Name], Merging.IDS] = ()
    # Whole packs, as their own files would hold them.
    packs: Items[Tree] = ()


def party_model(game: GameSchema) -> type[Party]:
    """The game's party, which also has those keys of its character that a table decides."""
    return _with_keys_of(game.character, decided_keys(game))


def decided_keys(game: GameSchema) -> tuple[str, ...]:
    """The top-level keys that a party shares with its members, each once."""
    keys = [choice.field.partition(".")[0] for choice in game.table_choices]
    return tuple(dict.fromkeys(["game", *keys]))


@cache
def _with_keys_of(character: type[Character], keys: tuple[str, ...]) -> type[Party]:
    fields = character.model_fields
    copied: dict[str, Any] = {key: (fields[key].annotation, fields[key]) for key in keys}
    return create_model("Party", __base__=Party, **copied)
