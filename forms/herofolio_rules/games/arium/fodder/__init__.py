"""Fodder: opponents with set numbers, one best attribute and no tokens."""

from herofolio_rules.evaluation.rules import OpponentKind, Rules
from herofolio_rules.games.arium.fodder.book import Threat
from herofolio_rules.games.arium.fodder.evaluate import evaluate_fodder
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.fodder.promotion import promote


def _tagline(fodder: Fodder) -> str:
    return f"{fodder.rank}, best at {fodder.best.label}"


FODDER: OpponentKind[Fodder, None] = OpponentKind(
    "fodder",
    "Fodder",
    Rules(Fodder, evaluate_fodder, tagline=_tagline),
    health="health",
    number="awareness",
    unnamed=lambda fodder: fodder.rank,
    promote=promote,
    ready_made=tuple(Fodder(id=f"{threat}-fodder", threat=threat) for threat in Threat),
)
