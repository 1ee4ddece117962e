"""Traits and techniques: those that ranks grant, and those bought as talents."""

from collections.abc import Iterator

from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK, TalentKind
from herofolio_rules.games.ars_memoria.creation.tree import Tree
from herofolio_rules.games.ars_memoria.details import PathRow, PowerRow, Price
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Power
from herofolio_rules.text.wording import numeral, quoted, signed


def summary(power: Power) -> str:
    """How it is used: "Technique · reaction · costs 1 Focus"."""
    words = [power.kind.label]
    if power.kind is TalentKind.TECHNIQUE:
        words.append(power.use.value)
        if power.spends.amount:
            words.append(f"costs {numeral(power.spends.amount)} {power.spends.resource.label}")
    else:
        dice = {"d20": power.d20, "d6": power.d6}
        words += [f"{signed(amount)} to the {die}" for die, amount in dice.items() if amount]
    if power.bonds.amount:
        words.append(f"bonds {numeral(power.bonds.amount)} {power.bonds.resource.label}")
    return " · ".join(words)


def list_powers(character: ArsMemoriaCharacter, paths: tuple[PathRow, ...]) -> tuple[PowerRow, ...]:
    held = {folded(bond.name) for bond in character.bonds}
    return tuple(
        PowerRow(field, power, source, price, summary(power), folded(power.name) in held)
        for field, power, source, price in _owned(character, paths)
    )


def _owned(
    character: ArsMemoriaCharacter, paths: tuple[PathRow, ...]
) -> Iterator[tuple[str, Power, str, Price]]:
    for row in paths:
        for index, grant in enumerate(row.path.grants):
            if grant.rank <= row.path.rank:
                source = f"{row.path.name.strip() or 'Unnamed path'} {numeral(grant.rank)}"
                yield f"paths.{row.index}.grants.{index}", grant, source, Price()
    for index, talent in enumerate(character.talents):
        source = f"{(talent.path or '').strip()} talent" if talent.path else "Talent"
        yield f"talents.{index}", talent, source, Price.of(talent.cost, talent.pays)


def check_powers(ledger: Ledger, character: ArsMemoriaCharacter, tree: Tree) -> None:
    for place, path in enumerate(character.paths):
        for index, grant in enumerate(path.grants):
            field = f"paths.{place}.grants.{index}"
            _check_power(ledger, field, grant)
            ledger.within(f"{field}.rank", "The rank that grants it", grant.rank, 1, HIGHEST_RANK)
    for index, talent in enumerate(character.talents):
        field = f"talents.{index}"
        _check_power(ledger, field, talent)
        ledger.within(f"{field}.cost", "A talent's price", talent.cost)
        if talent.path and talent.path.strip() and tree.find(talent.path) is None:
            ledger.error(
                "missing_path",
                f"{field}.path",
                f"{quoted(talent.name, 'A talent')} belongs to {quoted(talent.path)}, "
                "a path that the character lacks.",
                setting("Keep it without a path", f"{field}.path", None),
                removing("Remove the talent", field),
            )


def _check_power(ledger: Ledger, field: str, power: Power) -> None:
    if not power.name.strip():
        ledger.todo("unnamed", f"{field}.name", f"A {power.kind} needs a name.")
    if power.kind is TalentKind.TECHNIQUE:
        ledger.within(f"{field}.spends.amount", "The cost of using it", power.spends.amount)
    ledger.within(f"{field}.bonds.amount", "The amount that it bonds", power.bonds.amount)
