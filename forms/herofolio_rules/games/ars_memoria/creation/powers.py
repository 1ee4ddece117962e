"""Traits and techniques: those that ranks grant, and those bought as talents."""

from herofolio_rules.documents.model import folded
from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.evaluation.reuse import for_each_row
from herofolio_rules.games.ars_memoria.book import HIGHEST_RANK, TalentKind
from herofolio_rules.games.ars_memoria.creation.tree import PathTree
from herofolio_rules.games.ars_memoria.details import PathRow, PowerRow, Price
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Grant, Path, Power, Talent
from herofolio_rules.text.wording import numeral, quoted


def list_powers(character: ArsMemoriaCharacter, paths: tuple[PathRow, ...]) -> tuple[PowerRow, ...]:
    """List what the ranks reached have granted, in tree order, and then the talents."""
    bonded = {folded(bond.name) for bond in character.bonds}

    def make_row(field: str, power: Power, source: str, price: Price) -> PowerRow:
        is_bonded = folded(power.name) in bonded
        return PowerRow(field, power, source, price, is_bonded)

    rows = []
    for row in paths:
        for index, grant in enumerate(row.path.grants):
            if grant.rank <= row.path.rank:
                source = f"{row.path.name.strip() or 'Unnamed path'} {numeral(grant.rank)}"
                rows.append(make_row(f"paths.{row.index}.grants.{index}", grant, source, Price()))
    for index, talent in enumerate(character.talents):
        source = f"{talent.path.strip()} talent" if talent.path else "Talent"
        price = Price.of(talent.cost, talent.pays)
        rows.append(make_row(f"talents.{index}", talent, source, price))
    return tuple(rows)


def check_powers(ledger: Ledger, character: ArsMemoriaCharacter, tree: PathTree) -> None:
    """Report what is wrong with any grant, whether its rank is reached or not, or any talent."""
    for_each_row(ledger, "paths", [path.grants for path in character.paths], _check_grants)
    for index, talent in enumerate(character.talents):
        field = f"talents.{index}"
        _check_power(ledger, field, talent)
        ledger.within(f"{field}.cost", "A talent's price", talent.cost)
        ledger.within(f"{field}.rank", "A talent's rank", talent.rank, 0, HIGHEST_RANK)
        if not (talent.path and talent.path.strip()):
            continue
        place_of_path = tree.find(talent.path)
        if place_of_path is not None:
            _check_rank_reached(ledger, field, talent, character.paths[place_of_path])
        else:
            ledger.error(
                "missing_path",
                f"{field}.path",
                f"{quoted(talent.name, 'A talent')} belongs to {quoted(talent.path)}, "
                "a path that the character lacks.",
                setting("Keep it without a path", f"{field}.path", None),
                removing("Remove the talent", field),
            )


def _check_grants(ledger: Ledger, place: str, grants: tuple[Grant, ...]) -> None:
    for index, grant in enumerate(grants):
        field = f"{place}.grants.{index}"
        _check_power(ledger, field, grant)
        ledger.within(f"{field}.rank", "The rank that grants it", grant.rank, 1, HIGHEST_RANK)


def _check_rank_reached(ledger: Ledger, field: str, talent: Talent, path: Path) -> None:
    if talent.rank > max(path.rank, 0):
        message = (
            f"{quoted(talent.name, 'A talent')} lies within rank {talent.rank} of "
            f"{quoted(path.name)}, which is at rank {numeral(path.rank)}."
        )
        ledger.note("early_talent", f"{field}.rank", message, figure=talent.rank)


def _check_power(ledger: Ledger, field: str, power: Power) -> None:
    if not power.name.strip():
        fixes = [removing(f"Remove the empty {power.kind}", field)] if _is_empty(power) else []
        ledger.todo("unnamed", f"{field}.name", f"A {power.kind} needs a name.", *fixes)
    if power.kind is TalentKind.TECHNIQUE:
        ledger.within(f"{field}.spends.amount", "The cost of using it", power.spends.amount)
    ledger.within(f"{field}.bonds.amount", "The amount that it bonds", power.bonds.amount)


def _is_empty(power: Power) -> bool:
    """Say whether nothing has been entered about what a trait or technique does."""
    numbers = (power.spends.amount, power.bonds.amount, power.d20, power.d6, power.raises_health)
    return not power.description.strip() and not any(numbers)
