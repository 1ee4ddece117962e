"""What the characters of all games have in common."""

import base64
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field

from herofolio_rules import limits
from herofolio_rules.model import Items, Model, Name, Number, Text, Whole
from herofolio_rules.play import Play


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

    target: Text = ""  # A key can hold a whole name after a prefix.
    amount: Number = 0
    label: Name = ""


class Allowance(Model):
    """A problem that the GM has allowed: a Body of 7, which doesn't also allow a Body of 8."""

    rule: Name = ""
    field: Name = ""
    figure: Whole | None = None


class HouseRules(Model):
    adjustments: Items[Adjustment] = ()
    allowed: Items[Allowance] = ()


class Character(Model):
    """A player's choices. Nothing derived is stored."""

    format: Whole = Field(default=1, ge=1, le=1)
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
