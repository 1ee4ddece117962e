"""What the characters of all games have in common."""

from pydantic import Field

from herofolio_rules.model import Items, Model, Name, Number, Text, Whole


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
