"""The book's table of threats."""

from dataclasses import dataclass

from herofolio_rules.documents.model import Choice
from herofolio_rules.games.arium.book import Effect


class Threat(Choice):
    PUNY = "puny"
    WEAK = "weak"
    AVERAGE = "average"
    TOUGH = "tough"
    INCREDIBLE = "incredible"
    DEADLY = "deadly"


class Attribute(Choice):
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


@dataclass(frozen=True)
class Stock:
    """A Quality that comes with a threat."""

    name: str
    effect: Effect
    when: str


FOLLOWER = Stock(
    "Follower", Effect.ADVANTAGE, "against being driven off, while with incredible or deadly Fodder"
)
LISTENER = Stock("Listener", Effect.MORE_DICE, "while with incredible or deadly Fodder")
COWARD = Stock("Coward", Effect.DISADVANTAGE, "against being driven off")
FUMBLER = Stock("Fumbler", Effect.ADD_ONE, "when it matters")

# The fewest and the most.
Span = tuple[int, int]


@dataclass(frozen=True)
class ThreatTable:
    """One threat's column. The spans count what the GM chooses, and not the stock Qualities."""

    health: int
    resistance: int
    best: int
    others: Span
    boons: Span = (0, 0)
    banes: Span = (0, 0)
    goodies: Span = (0, 0)
    stock_boons: tuple[Stock, ...] = ()
    stock_banes: tuple[Stock, ...] = ()


THREATS = {
    Threat.PUNY: ThreatTable(
        1, 1, 2, (1, 1), stock_boons=(FOLLOWER,), stock_banes=(COWARD, FUMBLER)
    ),
    Threat.WEAK: ThreatTable(
        2, 1, 3, (1, 1), stock_boons=(FOLLOWER, LISTENER), stock_banes=(COWARD,)
    ),
    Threat.AVERAGE: ThreatTable(3, 2, 4, (2, 2), (0, 1), (0, 1)),
    Threat.TOUGH: ThreatTable(5, 3, 5, (3, 3), (1, 2), (0, 1), (0, 1)),
    Threat.INCREDIBLE: ThreatTable(8, 4, 6, (3, 4), (1, 3), (0, 1), (0, 2)),
    Threat.DEADLY: ThreatTable(12, 5, 6, (5, 5), (2, 4), (0, 1), (1, 2)),
}


def in_words(span: Span) -> str:
    return str(span[0]) if span[0] == span[1] else f"{span[0]} to {span[1]}"
