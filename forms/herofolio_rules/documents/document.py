"""What every `.herofolio` file holds, be it a character, a party or an encounter."""

import base64
import re
from functools import lru_cache
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field, field_serializer

from herofolio_rules import limits
from herofolio_rules.documents.carried_game import Definition
from herofolio_rules.documents.house_rules import HouseRules
from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import InFormat2, Model, Name, Text, Whole
from herofolio_rules.documents.play_state import Play

# The newest format that we read and write.
FORMAT = 2

_VERSION = re.compile(r"[0-9a-f]{12}(\.[0-9]{1,9})?(~[0-9a-f]{12})?\*?")


@lru_cache(maxsize=1)  # Every edit has it checked again.
def _check_portrait(text: str) -> str:
    """Check only the size and the encoding, so that a damaged picture never locks a file."""
    if len(text.rstrip("=")) * 3 // 4 > limits.PORTRAIT_BYTES:
        raise ValueError(f"the portrait is over the limit of {limits.PORTRAIT_BYTES // 10**6} MB")
    try:
        base64.b64decode(text)
    except ValueError as error:
        raise ValueError("the portrait isn't base64 text. Delete this key to do without") from error
    return text


def _check_versions(text: str) -> str:
    if not all(_VERSION.fullmatch(version) for version in text.split()):
        raise ValueError("this isn't a list of digests. Delete the key “ancestry” to do without")
    return text


def _forget_format(stated: int) -> int:
    """The format belongs to a file and isn't content, so it is worked out anew for each file."""
    return 1


class Ancestry(Model):
    """Where a copy comes from. `ancestry.py` reads and writes it.

    It isn't content, so all ancestries are equal: two documents that differ only here are equal.
    """

    versions: Annotated[Text, AfterValidator(_check_versions)] = ""
    # The places, separated by commas, that were left out of a sheet that this copy came through.
    withheld: Text = Field(default="", exclude_if=lambda withheld: not withheld)

    @property
    def empty(self) -> bool:
        return not (self.versions or self.withheld)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ancestry)

    def __hash__(self) -> int:
        return 0


class Document(Model):
    """Anything that opens in a tab, and is saved, versioned and merged.

    Each is a `Character`, a `Party` or an `Encounter`. The file format gives these keys to all
    three, though only a character's form offers `player` and `portrait`.
    """

    format: Annotated[Whole, Field(ge=1, le=FORMAT), AfterValidator(_forget_format)] = 1
    game: Name
    id: Name | None = Field(default=None, exclude_if=lambda id: id is None)
    name: Name = ""
    player: Name = ""
    notes: Text = ""
    house_rules: HouseRules = Field(default_factory=HouseRules)
    play: Play = Field(default_factory=Play, exclude_if=lambda play: play.untouched)
    portrait: Annotated[str, AfterValidator(_check_portrait)] = Field(
        default="", exclude_if=lambda portrait: not portrait, repr=False
    )
    # The game file that it is played by, if any. Then it is a `GameText`.
    definition: Annotated[InFormat2[Definition], Called("The game file")] = Field("", repr=False)
    ancestry: Ancestry = Field(
        default_factory=Ancestry, exclude_if=lambda ancestry: ancestry.empty, repr=False
    )

    def lowest_format(self) -> int:
        """The lowest format that holds the document, so that older releases open what they can."""
        if not self.ancestry.empty or any(entry.gain for entry in self.play.journal):
            return 2
        return 2 if self.uses_format_2() else 1

    @field_serializer("format")
    def _write_format(self, _: int) -> int:
        return self.lowest_format()


# One particular type of document, such as Arium's character.
Doc = TypeVar("Doc", bound=Document)
