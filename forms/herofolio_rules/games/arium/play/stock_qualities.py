"""When the Qualities that puny and weak Fodder get from their threat apply."""

from herofolio_rules.games.arium.book import QualityKind
from herofolio_rules.games.arium.fodder.book import (
    COWARD,
    FOLLOWER,
    FUMBLER,
    LISTENER,
    StockQuality,
    Threat,
)
from herofolio_rules.games.arium.fodder.model import Fodder
from herofolio_rules.games.arium.play.usable_qualities import UsableQuality
from herofolio_rules.play.fighters import Fighter

_LEADERS = (Threat.INCREDIBLE, Threat.DEADLY)


def always(fighter: Fighter) -> list[UsableQuality]:
    """Those that apply to every Test: Listener, with incredible or deadly Fodder on its side."""
    return _had(fighter, LISTENER) if _is_led(fighter) else []


def when_driven_off(fighter: Fighter) -> list[UsableQuality]:
    """Those that apply against being driven off: Coward, and in that same company, Follower."""
    return _had(fighter, COWARD) + (_had(fighter, FOLLOWER) if _is_led(fighter) else [])


def when_ticked(fighter: Fighter) -> list[UsableQuality]:
    """Those for which the GM decides: Fumbler."""
    return _had(fighter, FUMBLER)


def _is_led(fighter: Fighter) -> bool:
    return any(isinstance(ally, Fodder) and ally.threat in _LEADERS for ally in fighter.allies)


def _had(fighter: Fighter, stock: StockQuality) -> list[UsableQuality]:
    """The Quality, if the fighter has it."""
    fodder = fighter.character
    if not isinstance(fodder, Fodder):
        return []
    if stock in fodder.table.stock_boons:
        kind = QualityKind.BOON
    elif stock in fodder.table.stock_banes:
        kind = QualityKind.BANE
    else:
        return []
    return [UsableQuality(stock.name, stock.name, kind, (stock.effect,), "", stock.words)]
