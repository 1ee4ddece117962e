"""What the characters of all games have in common."""

import base64
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field, field_serializer

from herofolio_rules import limits
from herofolio_rules.documents.model import Items, Merging, Model, Name, Number, Text, Whole
from herofolio_rules.documents.play_state import Play
from herofolio_rules.formulas.tree import Formula

FORMAT = 2

_VERSION = re.compile(r"[0-9a-f]{12}(\.[0-9]{1,9})?(~[0-9a-f]{12})?\*?")


@lru_cache(maxsize=1)  # Every edit has it checked again.
def _check_portrait(text: str) -> str:
    """Whether it is a sound picture is found out when it is shown, so that the rest still opens."""
    if len(text.rstrip("=")) * 3 // 4 > limits.PORTRAIT_BYTES:
        raise ValueError(f"the portrait is over the limit of {limits.PORTRAIT_BYTES // 10**6} MB")
    try:
        base64.b64decode(text)
    except ValueError as error:
        raise ValueError("the portrait isn't base64 text. Delete this key to do without") from error
    return text


class Adjustment(Model):
    """A house rule: `amount` is added to the value or budget whose key is `target`."""

    target: Annotated[Text, Merging.FIGURE_KEY] = ""  # It can hold a whole name after a prefix.
    amount: Number = 0
    label: Name = ""


class Allowance(Model):
    """A problem that the GM has allowed: a Body of 7, which doesn't also allow a Body of 8."""

    rule: Annotated[Name, Merging.IDENTIFIES] = ""
    field: Annotated[Name, Merging.IDENTIFIES] = ""
    figure: Whole | None = None


class HouseRules(Model):
    adjustments: Items[Adjustment] = ()
    allowed: Annotated[Items[Allowance], Merging.UNIQUE] = ()


def _check_versions(text: str) -> str:
    if not all(_VERSION.fullmatch(version) for version in text.split()):
        raise ValueError("this isn't a list of digests. Delete the key “ancestry” to do without")
    return text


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


class Character(Model):
    """A player's choices. Nothing derived is stored."""

    # The format belongs to a file and isn't content, so it is worked out anew for each file.
    format: Annotated[Whole, Field(ge=1, le=FORMAT), AfterValidator(lambda stated: 1)] = 1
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
    ancestry: Ancestry = Field(
        default_factory=Ancestry, exclude_if=lambda ancestry: ancestry.empty, repr=False
    )

    def replaced_formulas(self) -> Mapping[str, Formula]:
        """Formulas that take the place of the game's own, by the key of their value.

        No file stores any, so only a subclass has them.
        """
        return {}

    def lowest_format(self) -> int:
        """The lowest format that holds the document, so that older releases open what they can."""
        return 1 if self.ancestry.empty else 2

    @field_serializer("format")
    def _write_format(self, _: int) -> int:
        return self.lowest_format()


# The character of one particular game.
C = TypeVar("C", bound=Character)
