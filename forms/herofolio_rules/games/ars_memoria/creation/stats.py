"""The checks of stats, the constellation, bonds and defenses."""

from functools import partial

from herofolio_rules.evaluation.fixes import changing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.results import Fix
from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK, STATS, Attribute, Resource, Stat
from herofolio_rules.games.ars_memoria.creation import changes
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Constellation
from herofolio_rules.text.wording import counted, numeral, quoted


def check_stats(ledger: Ledger, character: ArsMemoriaCharacter) -> None:
    """Report what is wrong with the stats, or with the numbers that follow from them."""
    for resource in Resource:
        _check_bonds(ledger, character, resource)
    ledger.within("health_ranks", "The number of ranks that raise Health", character.health_ranks)
    ledger.within("armor", "Armor", character.armor)
    if ledger["evasion"] == 0:
        message = "Evasion is 0, so every attack would hit. Enter the number that your GM gives."
        suggest = changing(
            "Use Herofolio's suggestion", ArsMemoriaCharacter, changes.suggest_evasion
        )
        ledger.todo("no_evasion", "evasion", message, *([] if character.evasion else [suggest]))
    if not any(character.stats.of(stat) for stat in Stat):
        _report_no_stats(ledger, character.constellation)
    if character.constellation:
        _check_constellation(ledger, character, character.constellation)
    _check_ranks(ledger, character)


def _check_bonds(ledger: Ledger, character: ArsMemoriaCharacter, resource: Resource) -> None:
    held = {i: bond for i, bond in enumerate(character.bonds) if bond.resource is resource}
    left = ledger[f"available:{resource}"]
    if held and left < 0:
        release = partial(changes.release_all, resource=resource)
        ledger.error(
            f"{resource}_overbonded",
            f"bonds.{max(held)}.amount",
            f"Bonds hold {-left} more {resource.label} than the character has.",
            changing(f"Release the {resource.label} bonds", ArsMemoriaCharacter, release),
            figure=-left,
        )
    for index, bond in held.items():
        ledger.within(f"bonds.{index}.amount", "The amount bonded", bond.amount)


def _report_no_stats(ledger: Ledger, constellation: Constellation | None) -> None:
    fixes = []
    if constellation and any(constellation.pair(attribute) != (0, 0) for attribute in Attribute):
        take = partial(changes.take_constellation, constellation=constellation)
        fixes.append(changing("Take the constellation's values", ArsMemoriaCharacter, take))
    field = "stats" if constellation else "constellation"
    message = "Every stat is 0. Choose a constellation, or enter them."
    ledger.todo("no_stats", field, message, *fixes)


def _check_constellation(
    ledger: Ledger, character: ArsMemoriaCharacter, constellation: Constellation
) -> None:
    differing = [each for each in Attribute if not changes.has_pair(character, constellation, each)]
    if not constellation.name.strip():
        fixes = []
        # Its numbers live on in the stats, so removing it loses nothing.
        if not differing and not constellation.description.strip():
            fixes.append(setting("Remove it, and keep the stats", "constellation", None))
        ledger.todo("unnamed", "constellation.name", "The constellation needs a name.", *fixes)
    for attribute in differing:
        _report_wrong_pair(ledger, character, constellation, attribute)


def _report_wrong_pair(
    ledger: Ledger,
    character: ArsMemoriaCharacter,
    constellation: Constellation,
    attribute: Attribute,
) -> None:
    first, second = STATS[attribute]
    first_score, second_score = character.stats.of(first), character.stats.of(second)
    low, high = sorted(constellation.pair(attribute))
    wrong_stat = second if first_score in (low, high) else first
    fixes = [_setting_pair(attribute, high, low)]
    if low != high:
        fixes.append(_setting_pair(attribute, low, high))
    ledger.error(
        "not_the_constellation",
        f"stats.{wrong_stat}",
        f"{quoted(constellation.name, 'The constellation')} gives {first.label} and "
        f"{second.label} {numeral(high)} and {numeral(low)}, either way round, but they are "
        f"{numeral(first_score)} and {numeral(second_score)}.",
        *fixes,
    )


def _setting_pair(attribute: Attribute, first_score: int, second_score: int) -> Fix:
    first, second = STATS[attribute]
    label = f"{first.label} {numeral(first_score)}, {second.label} {numeral(second_score)}"
    change = partial(changes.set_pair, attribute=attribute, pair=(first_score, second_score))
    return changing(label, ArsMemoriaCharacter, change)


def _check_ranks(ledger: Ledger, character: ArsMemoriaCharacter) -> None:
    for stat in Stat:
        start, bought = character.stats.of(stat), character.stat_ranks.of(stat)
        field = f"stat_ranks.{stat}"
        ledger.within(field, f"The number of ranks bought in {stat.label}", bought)
        if start > HIGHEST_RANK:
            message = f"{stat.label} starts at {start}, above the highest rank, {HIGHEST_RANK}."
            ledger.note("high_start", f"stats.{stat}", message, figure=start)
        reached = start + bought
        if bought > 0 and reached > HIGHEST_RANK:
            most = max(HIGHEST_RANK - start, 0)
            ledger.error(
                "raised_too_far",
                field,
                f"{stat.label} is raised to {reached}; the most is {HIGHEST_RANK}.",
                setting(f"Give back {counted(bought - most, 'rank')}", field, most),
                figure=reached,
            )
