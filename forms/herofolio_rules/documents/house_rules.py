"""Where a table departs from the book: numbers that it changes, and problems that it allows."""

from typing import Annotated

from herofolio_rules.documents.model import Items, Merging, Model, Name, Number, Text, Whole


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
