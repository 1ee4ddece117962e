"""Where a table departs from the book: numbers that it changes, and problems that it allows."""

from typing import Annotated

from herofolio_rules.documents.labels import Called, figure_label, path_label
from herofolio_rules.documents.model import Items, Merging, Model, Name, Number, Text, Whole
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


class HouseRules(Model):
    adjustments: Items[Adjustment] = ()
    allowed: Annotated[Items[Allowance], Merging.UNIQUE, Called("What the GM allows")] = ()
