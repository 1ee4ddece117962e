"""Stats, attributes, resources, bonds, Health and defences."""

from herofolio_rules.evaluation.fixes import setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix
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
    ATTRIBUTE_OF,
    BASE_HEALTH,
    HEALTH_PER_RANK,
    HIGHEST_RANK,
    RESOURCES,
    STATS,
    Attribute,
    Resource,
    Stat,
    dcs,
    ranks_price,
)
from herofolio_rules.games.ars_memoria.creation import changes
from herofolio_rules.games.ars_memoria.details import Price, StatRow
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter
from herofolio_rules.text.wording import counted, numeral, quoted

_RAISED = f"a stat is also a path, so raising it costs its new value, to {HIGHEST_RANK} at most."
_PAIRED = {
    Attribute.MIND: "the book's “mental” stats are the Mind pair.",
    Attribute.BODY: "the book's “physical” stats are the Body pair.",
    Attribute.SOUL: "",
}


def write_stats(ledger: Ledger, character: ArsMemoriaCharacter) -> dict[Stat, StatRow]:
    _define_stats(ledger, character)
    _define_defences(ledger)
    for resource in RESOURCES.values():
        _check_bonds(ledger, character, resource)
    ledger.within("health_ranks", "The number of ranks that raise Health", character.health_ranks)
    ledger.within("armor", "Armor", character.armor)
    _check_constellation(ledger, character)
    _check_ranks(ledger, character)
    return {stat: _row(character, stat, ledger[stat]) for stat in Stat}


def _define_stats(ledger: Ledger, character: ArsMemoriaCharacter) -> None:
    scores = {
        stat: ledger.value(
            stat.value,
            stat.label,
            Stored(f"stats.{stat}").described("at creation"),
            Stored(f"stat_ranks.{stat}").described("bought"),
            ruling=_RAISED if character.stat_ranks.of(stat) else "",
        )
        for stat in Stat
    }
    for attribute, pair in STATS.items():
        first, second = (scores[stat] for stat in pair)
        resource, ruling = RESOURCES[attribute], _PAIRED[attribute]
        higher = Highest((first, second)).captioned("higher")
        ledger.value(attribute.value, attribute.label, higher, ruling=ruling)
        both = (first + second).at_least(1)
        pool = ledger.value(resource.value, resource.label, both, ruling=ruling)
        label = f"Available {resource.label}"
        ledger.value(f"available:{resource}", label, pool, _held_by_bonds(resource), minor=True)


def _held_by_bonds(resource: Resource) -> Formula:
    held = DescribedByRow(-Stored(".amount"), "bonded to", unnamed="a bond")
    return SumOver("bonds", ByChoice(".resource", {resource: held}, otherwise=ZERO))


def _define_defences(ledger: Ledger) -> None:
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


def _row(character: ArsMemoriaCharacter, stat: Stat, score: int) -> StatRow:
    # Prices follow what was bought: a house rule's bonus is neither paid for nor counted.
    start, kind = character.stats.of(stat), ATTRIBUTE_OF[stat]
    rank = start + character.stat_ranks.of(stat)
    return StatRow(
        stat,
        Price.of(ranks_price(start, rank), kind),
        Price.of(ranks_price(rank, rank + 1), kind) if rank < HIGHEST_RANK else None,
        dcs(score),
        tuple(skill for skill in character.skills if skill.stat is stat),
    )


def _check_bonds(ledger: Ledger, character: ArsMemoriaCharacter, resource: Resource) -> None:
    held = {i: bond for i, bond in enumerate(character.bonds) if bond.resource is resource}
    left = ledger[f"available:{resource}"]
    if held and left < 0:
        ledger.error(
            f"{resource}_overbonded",
            f"bonds.{max(held)}.amount",
            f"Bonds hold {-left} more {resource.label} than the character has.",
            Fix(f"Release the {resource.label} bonds", lambda c: changes.release_all(c, resource)),
            figure=-left,
        )
    for index, bond in held.items():
        ledger.within(f"bonds.{index}.amount", "The amount bonded", bond.amount)


def _check_constellation(ledger: Ledger, character: ArsMemoriaCharacter) -> None:
    stats, constellation = character.stats, character.constellation
    if not any(score for _, score in stats):
        field = "stats" if constellation else "constellation"
        ledger.todo("no_stats", field, "Every stat is 0. Choose a constellation, or enter them.")
    if constellation is None:
        return
    if not constellation.name.strip():
        ledger.todo("unnamed", "constellation.name", "The constellation needs a name.")
    for attribute, (first, second) in STATS.items():
        low, high = sorted(constellation.pair(attribute))
        if sorted((stats.of(first), stats.of(second))) == [low, high]:
            continue
        ledger.error(
            "not_the_constellation",
            f"stats.{second if stats.of(first) in (low, high) else first}",
            f"{quoted(constellation.name, 'The constellation')} gives {first.label} and "
            f"{second.label} {numeral(high)} and {numeral(low)}, either way round, but they are "
            f"{numeral(stats.of(first))} and {numeral(stats.of(second))}.",
            *(_pairing(attribute, pair) for pair in dict.fromkeys([(high, low), (low, high)])),
        )


def _pairing(attribute: Attribute, pair: tuple[int, int]) -> Fix:
    words = (f"{stat.label} {numeral(n)}" for stat, n in zip(STATS[attribute], pair, strict=True))
    return Fix(", ".join(words), lambda character: changes.set_pair(character, attribute, pair))


def _check_ranks(ledger: Ledger, character: ArsMemoriaCharacter) -> None:
    for stat in Stat:
        start, bought = character.stats.of(stat), character.stat_ranks.of(stat)
        field = f"stat_ranks.{stat}"
        ledger.within(field, f"The number of ranks bought in {stat.label}", bought)
        if bought > 0 and (reached := start + bought) > HIGHEST_RANK:
            most = max(HIGHEST_RANK - start, 0)
            ledger.error(
                "raised_too_far",
                field,
                f"{stat.label} is raised to {reached}; the most is {HIGHEST_RANK}.",
                setting(f"Give back {counted(bought - most, 'rank')}", field, most),
                figure=reached,
            )
