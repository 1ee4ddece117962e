"""The book's table of threats."""

from herofolio_rules.documents.model import Choice
from herofolio_rules.games.arium.book import Effect
from herofolio_rules.records import record


class Threat(Choice):
    PUNY = "puny"
    WEAK = "weak"
    AVERAGE = "average"
    TOUGH = "tough"
    INCREDIBLE = "incredible"
    DEADLY = "deadly"


class Attribute(Choice):
    """Fodder have all ten as set numbers: none is derived from the others."""

    MIND = "mind"
    BODY = "body"
    SPIRIT = "spirit"
    HEART = "heart"
    AWARENESS = "awareness"
    DEFENSE = "defense"
    OFFENSE = "offense"
    PERSONALITY = "personality"
    STAMINA = "stamina"
    WILLPOWER = "willpower"


@record
class StockQuality:
    """A Quality that comes with a threat."""

    name: str
    effect: Effect
    when: str

    @property
    def words(self) -> str:
        """Its name, its Effect and when that applies, with no full stop."""
        return f"{self.name}: {self.effect.label} {self.when}"


FOLLOWER = StockQuality(
    "Follower", Effect.ADVANTAGE, "against being driven off, while with incredible or deadly Fodder"
)
LISTENER = StockQuality("Listener", Effect.MORE_DICE, "while with incredible or deadly Fodder")
COWARD = StockQuality("Coward", Effect.DISADVANTAGE, "against being driven off")
FUMBLER = StockQuality("Fumbler", Effect.ADD_ONE, "when it matters")


@record
class Span:
    """A range in the book's table, such as 1 to 3 Boons."""

    least: int
    most: int

    @property
    def words(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least} to {self.most}"


_NONE = Span(0, 0)


@record
class ThreatTable:
    """One threat's column. The spans count what the GM chooses, and not the stock Qualities."""

    health: int
    resistance: int
    # The best attribute, and each of the others.
    best: int
    others: Span
    boons: Span = _NONE
    banes: Span = _NONE
    goodies: Span = _NONE
    stock_boons: tuple[StockQuality, ...] = ()
    stock_banes: tuple[StockQuality, ...] = ()


THREATS = {
    # Health, Resistance, the best attribute, the others; and then Boons, Banes and Goodies.
    Threat.PUNY: ThreatTable(
        1, 1, 2, Span(1, 1), stock_boons=(FOLLOWER,), stock_banes=(COWARD, FUMBLER)
    ),
    Threat.WEAK: ThreatTable(
        2, 1, 3, Span(1, 1), stock_boons=(FOLLOWER, LISTENER), stock_banes=(COWARD,)
    ),
    Threat.AVERAGE: ThreatTable(3, 2, 4, Span(2, 2), Span(0, 1), Span(0, 1)),
    Threat.TOUGH: ThreatTable(5, 3, 5, Span(3, 3), Span(1, 2), Span(0, 1), Span(0, 1)),
    Threat.INCREDIBLE: ThreatTable(8, 4, 6, Span(3, 4), Span(1, 3), Span(0, 1), Span(0, 2)),
    Threat.DEADLY: ThreatTable(12, 5, 6, Span(5, 5), Span(2, 4), Span(0, 1), Span(1, 2)),
}
