"""The formulas for stats, attributes, resources, Health and defenses."""

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.formulas.tree import (
    ZERO,
    Bonus,
    ByChoice,
    DescribedByRow,
    Formula,
    Highest,
    Number,
    Stored,
    SumOver,
)
from herofolio_rules.games.ars_memoria.book import (
    BASE_HEALTH,
    HEALTH_PER_RANK,
    HIGHEST_RANK,
    RESOURCES,
    STATS,
    Attribute,
    Resource,
    Stat,
)
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter

_RAISING_RULING = (
    f"a stat is also a path, so raising it costs its new value, to {HIGHEST_RANK} at most."
)
_PAIR_RULINGS = {
    Attribute.MIND: "the book's “mental” stats are the Mind pair.",
    Attribute.BODY: "the book's “physical” stats are the Body pair.",
    Attribute.SOUL: "",
}


def define_values(ledger: Ledger, character: ArsMemoriaCharacter) -> None:
    """Write every formula of the game in the ledger."""
    _define_stats(ledger, character)
    _define_defenses(ledger)


def _define_stats(ledger: Ledger, character: ArsMemoriaCharacter) -> None:
    scores = {
        stat: ledger.value(
            stat.value,
            stat.label,
            Stored(f"stats.{stat}").described("at creation"),
            Stored(f"stat_ranks.{stat}").described("bought"),
            ruling=_RAISING_RULING if character.stat_ranks.of(stat) else "",
        )
        for stat in Stat
    }
    for attribute, pair in STATS.items():
        first, second = (scores[stat] for stat in pair)
        resource, ruling = RESOURCES[attribute], _PAIR_RULINGS[attribute]
        higher = Highest((first, second)).captioned("higher")
        ledger.value(attribute.value, attribute.label, higher, ruling=ruling)
        both = (first + second).at_least(1)
        pool = ledger.value(resource.value, resource.label, both, ruling=ruling)
        label = f"Available {resource.label}"
        ledger.value(f"available:{resource}", label, pool, _held_by_bonds(resource), minor=True)


def _held_by_bonds(resource: Resource) -> Formula:
    held = DescribedByRow(-Stored(".amount"), "bonded to", unnamed="a bond")
    return SumOver("bonds", ByChoice(".resource", {resource: held}, otherwise=ZERO))


def _define_defenses(ledger: Ledger) -> None:
    for_ranks = (Stored("health_ranks") * HEALTH_PER_RANK).described("for ranks of traits")
    ledger.value(
        "health",
        "Health",
        Number(BASE_HEALTH).described("to start").captioned(str(BASE_HEALTH)),
        Bonus(for_ranks, caption=f"{HEALTH_PER_RANK} for each rank that raises it"),
        ruling=f"the player counts the ranks of traits that raise Health, {HEALTH_PER_RANK} each.",
    )
    for key in ("evasion", "armor", "subtlety"):
        ledger.value(key, key.title(), Stored(key).described("as entered"))
