"""What the GM chooses for one sort of Fodder."""

from typing import Annotated, Literal

from herofolio_rules.documents.character import Opponent
from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import InFormat2, Items, Name
from herofolio_rules.games.arium.fodder.book import (
    THREATS,
    Attribute,
    StockQuality,
    Threat,
    ThreatTable,
)
from herofolio_rules.games.arium.model import Goody, Quality


class Fodder(Opponent):
    """One sort of opponent. `named` makes them Named Fodder."""

    game: Name = "arium"
    kind: Literal["fodder"] = "fodder"
    threat: Threat = Threat.AVERAGE
    named: Annotated[bool, Called("Named Fodder")] = False
    best: Annotated[Attribute, Called("Best attribute")] = Attribute.OFFENSE
    # Where the table gives the other attributes a range, these take its higher number.
    higher: Annotated[Items[Attribute], Called("Attributes at the higher number")] = ()
    lacks: Annotated[InFormat2[Items[Attribute]], Called("Attributes that don't apply")] = ()
    boons: Items[Quality] = ()
    banes: Items[Quality] = ()
    goodies: Items[Goody] = ()

    @property
    def table(self) -> ThreatTable:
        """The book's numbers for the threat."""
        return THREATS[self.threat]

    def has(self, attribute: str) -> bool:
        """Whether an attribute applies to these Fodder. One that doesn't has the value 0."""
        return attribute not in self.lacks or attribute == self.best

    @property
    def rank(self) -> str:
        """What sort of Fodder these are, such as “Tough Named Fodder”."""
        return f"{self.threat.label} {'Named Fodder' if self.named else 'Fodder'}"

    @property
    def all_boons(self) -> tuple[Quality, ...]:
        """The Boons that come with the threat, and then those that the GM chose."""
        return (*map(_quality, self.table.stock_boons), *self.boons)

    @property
    def all_banes(self) -> tuple[Quality, ...]:
        """The Banes that come with the threat, and then those that the GM chose."""
        return (*map(_quality, self.table.stock_banes), *self.banes)


def _quality(stock: StockQuality) -> Quality:
    when = f"{stock.when[0].upper()}{stock.when[1:]}."
    return Quality(name=stock.name, effects=(stock.effect,), description=when)
