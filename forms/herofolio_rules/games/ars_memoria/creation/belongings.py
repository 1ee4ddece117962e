"""Weapons and gear, which the player enters: the book lists none."""

from herofolio_rules.evaluation.fixes import removing, setting
from herofolio_rules.evaluation.ledger import Ledger
from herofolio_rules.games.ars_memoria.creation.tree import PathTree
from herofolio_rules.games.ars_memoria.details import PathRow, WeaponRow
from herofolio_rules.games.ars_memoria.model import ArsMemoriaCharacter, Gear, Weapon
from herofolio_rules.text.wording import quoted


def list_weapons(
    character: ArsMemoriaCharacter, paths: tuple[PathRow, ...], tree: PathTree
) -> tuple[WeaponRow, ...]:
    """List each weapon with the path that it attacks with."""
    by_index: dict[int | None, PathRow] = {row.index: row for row in paths}
    return tuple(
        WeaponRow(weapon, by_index.get(tree.find(weapon.path)) if weapon.path else None)
        for weapon in character.weapons
    )


def check_belongings(
    ledger: Ledger, weapons: tuple[WeaponRow, ...], gear: tuple[Gear, ...]
) -> None:
    """Report rows with no name, numbers under 0, and a weapon whose path is missing."""
    for index, row in enumerate(weapons):
        field, weapon = f"weapons.{index}", row.weapon
        _check_name(ledger, field, weapon, "A weapon")
        ledger.within(f"{field}.damage", "Base damage", weapon.damage)
        if weapon.path and weapon.path.strip() and row.path is None:
            message = (
                f"{quoted(weapon.name, 'A weapon')} attacks with {quoted(weapon.path)}, "
                "a path that the character lacks."
            )
            fix = setting("Keep it without a path", f"{field}.path", None)
            ledger.note("missing_path", f"{field}.path", message, fix)
    for index, thing in enumerate(gear):
        _check_name(ledger, f"gear.{index}", thing, "A piece of gear")
        ledger.within(f"gear.{index}.quantity", "A quantity", thing.quantity)


def _check_name(ledger: Ledger, field: str, row: Weapon | Gear, noun: str) -> None:
    if not row.name.strip():
        fixes = [removing("Remove the empty row", field)] if row == type(row)() else []
        ledger.todo("unnamed", f"{field}.name", f"{noun} needs a name.", *fixes)
