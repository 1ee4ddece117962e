"""A trait or technique in a few words."""

from herofolio_rules.games.ars_memoria.book import HEALTH_PER_RANK, TalentKind
from herofolio_rules.games.ars_memoria.model import Power, ResourceAmount
from herofolio_rules.text.wording import numeral, signed


def power_summary(power: Power) -> str:
    """Say on one line how a power is used: "Technique · reaction · costs 1 Focus"."""
    return " · ".join(power_facts(power))


def power_facts(power: Power) -> list[str]:
    """List a power's kind, and then how it is used or what it does to the dice."""
    facts = [power.kind.label]
    if power.kind is TalentKind.TECHNIQUE:
        facts.append(power.use.value)
        if power.spends.amount:
            facts.append(f"costs {_amount(power.spends)}")
    else:
        if power.d20:
            facts.append(f"{signed(power.d20)} to the d20")
        if power.d6:
            facts.append(f"{signed(power.d6)} to the d6")
        if power.raises_health:
            facts.append(f"{signed(HEALTH_PER_RANK)} Health")
    if power.bonds.amount:
        facts.append(f"bonds {_amount(power.bonds)}")
    return facts


def _amount(drawn: ResourceAmount) -> str:
    return f"{numeral(drawn.amount)} {drawn.resource.label}"
