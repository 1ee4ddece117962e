"""A party: a table's choices, its packs and its members."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from herofolio_rules.documents import edits
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.document import Doc, Document
from herofolio_rules.documents.json_trees import Tree
from herofolio_rules.documents.labels import Called, field_label
from herofolio_rules.documents.model import InFormat2, Items, Merging, Name
from herofolio_rules.documents.play_state import Play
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

    def uses_format_2(self) -> bool:
        return any(str(pack.get("format")) == "2" for pack in self.packs) or super().uses_format_2()


def party_model(game: GameSchema) -> type[Party]:
    """The game's party, which also has those keys of its character that a table decides."""
    return _with_keys_of(game.character, decided_keys(game))


def decided_keys(game: GameSchema) -> tuple[str, ...]:
    """The places that a party shares with its members, each once.

    They are top-level keys, but for the rules of play, which have the GM's own log beside them.
    """
    keys = [
        choice.field if choice.is_rule_of_play else choice.field.partition(".")[0]
        for choice in game.table_choices
    ]
    return tuple(dict.fromkeys(["game", *keys]))


def with_choices_of(party: Party, document: Doc, game: GameSchema) -> Doc:
    """Return `document`, with all that the party's table has decided and nothing else of it."""
    for key in decided_keys(game):
        document = edits.put(document, key, edits.get(party, key))
    return document


@cache
def _with_keys_of(character: type[Character], keys: tuple[str, ...]) -> type[Party]:
    fields = character.model_fields
    copied: dict[str, Any] = {
        key: (fields[key].annotation, fields[key]) for key in keys if key in fields
    }
    if rules := [key.removeprefix("play.") for key in keys if key not in fields]:
        play = _play_with_rules(character.model_validate({}).play, rules)
        copied["play"] = (play, Field(default_factory=play, exclude_if=lambda play: play.untouched))
    return create_model("Party", __base__=Party, **copied)


def _play_with_rules(characters_play: Play, keys: list[str]) -> type[Play]:
    """A party's state of play: its log, and the switches that its members have there."""
    switches: dict[str, Any] = {}
    for key in keys:
        kind = Annotated[InFormat2[bool], Called(field_label(characters_play, key))]
        switches[key] = (kind, False)
    return create_model("Play", __base__=Play, **switches)
