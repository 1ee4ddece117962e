"""The GM's word on a character: numbers that are changed, problems allowed, and awards."""

from operator import not_
from typing import Annotated

from pydantic import Field

from herofolio_rules.documents.labels import Called, figure_label, path_label
from herofolio_rules.documents.model import (
    InFormat2,
    Items,
    Merging,
    Model,
    Name,
    Number,
    Text,
    Whole,
)
from herofolio_rules.text.wording import joined, numeral, signed


class Adjustment(Model):
    """A house rule: `amount` is added to the value or budget whose key is `target`."""

    # A long text, since it can hold a whole name after a prefix.
    target: Annotated[Text, Merging.FIGURE_KEY, Called("What it changes")] = ""
    amount: Number = 0
    label: Annotated[Name, Called("Reason")] = ""

    def as_words(self) -> str:
        return joined(": ", self.label, f"{figure_label(self.target)} {signed(self.amount)}")


class Allowance(Model):
    """A problem that the GM has allowed: a Body of 7, which doesn't also allow a Body of 8."""

    rule: Annotated[Name, Merging.IDENTIFIES] = ""
    field: Annotated[Name, Merging.IDENTIFIES] = ""
    figure: Annotated[Whole | None, Called("Number allowed")] = None

    def as_words(self) -> str:
        problem = joined(": ", path_label(self.field), self.rule.replace("_", " "))
        return problem if self.figure is None else f"{problem} ({numeral(self.figure)})"


class Award(Model):
    """What the GM has given: `amount` points for a `budget`, or with no budget, one advance."""

    # Chosen by chance, so that two awards that are alike stay two when copies merge.
    id: Annotated[Whole, Merging.IDENTIFIES, Merging.BOOKKEEPING] = 0
    budget: Annotated[Text, Merging.FIGURE_KEY, Called("What was awarded")] = ""
    amount: Number = 1
    # Its points are spent or put by, or the player had the advance already.
    settled: Annotated[bool, Called("Spent or put by")] = False
    # What an advance was spent on. A merge brings a second, if two copies spent it differently.
    spent_on: Items[Name] = Field(default=(), exclude_if=not_)

    @property
    def waiting(self) -> bool:
        return not (self.settled or self.spent_on)

    def as_words(self) -> str:
        if self.budget:
            return f"{figure_label(self.budget)} {signed(self.amount)}"
        return "An advancement"


class HouseRules(Model):
    adjustments: Items[Adjustment] = ()
    allowed: Annotated[Items[Allowance], Merging.UNIQUE, Called("What the GM allows")] = ()
    awards: Annotated[InFormat2[Items[Award]], Merging.UNIQUE, Called("Awarded by the GM")] = ()
