"""The formulas for stats, attributes, resources, Health and defenses."""

from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.formulas.tree import (
    ZERO,
    Bonus,
    ByChoice,
    DescribedByRow,
    Fact,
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
from herofolio_rules.games.ars_memoria.details import PowerRow
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter

_RAISING_RULING = (
    f"a stat is also a path, so raising it costs its new value, to {HIGHEST_RANK} at most."
)
_HEALTH_RULING = (
    f"each trait that is marked as raising Health adds {HEALTH_PER_RANK}, "
    "and so does each other rank that the player counts."
)
_PAIR_RULINGS = {
    Attribute.MIND: "the book's “mental” stats are the Mind pair.",
    Attribute.BODY: "the book's “physical” stats are the Body pair.",
    Attribute.SOUL: "",
}


def define_values(
    ledger: Ledger, character: ArsMemoriaCharacter, powers: tuple[PowerRow, ...]
) -> None:
    """Write every formula of the game in the ledger."""
    _define_stats(ledger, character)
    _define_defenses(ledger, sum(row.power.adds_health for row in powers))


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


def _define_defenses(ledger: Ledger, marked_traits: int) -> None:
    for_marked = Fact(marked_traits * HEALTH_PER_RANK).described("for traits that raise it")
    for_ranks = (Stored("health_ranks") * HEALTH_PER_RANK).described("for ranks of traits")
    ledger.value(
        "health",
        "Health",
        Number(BASE_HEALTH).described("to start").captioned(str(BASE_HEALTH)),
        Bonus(for_ranks, caption=f"{HEALTH_PER_RANK} for each rank that raises it"),
        for_marked,
        ruling=_HEALTH_RULING,
    )
    for key in ("evasion", "armor", "subtlety"):
        ledger.value(key, key.title(), Stored(key).described("as entered"))
