"""A hero's three lists of gear, and how much of each a kit holds."""

from herofolio_rules.games.adventurers.model import (
    AdventurersCharacter,
    Armor,
    Gear,
    GearSource,
    Weapon,
)
from herofolio_rules.records import record


@record
class GearList:
    # The character's field that holds the list.
    key: str
    # What one piece is called, and several.
    one: str
    many: str
    pieces_in_a_kit: int
    # The numbers of a row that can't be negative.
    amounts: tuple[str, ...]

    def rows(self, hero: AdventurersCharacter) -> tuple[Gear, ...]:
        rows: tuple[Gear, ...] = getattr(hero, self.key)
        return rows

    def room_in_kit(self, hero: AdventurersCharacter) -> int:
        """How many more pieces the kit can take. Below 0, it holds too many."""
        held = sum(row.pieces for row in self.rows(hero) if row.source is GearSource.KIT)
        return self.pieces_in_a_kit - held


WEAPONS = GearList("weapons", "weapon", "weapons", 1, ("cost", "range", "ammo"))
ARMOR = GearList("armor", "piece of armor", "pieces of armor", 1, ("cost", "encumbrance"))
ITEMS = GearList("items", "item", "items", 2, ("cost", "quantity"))
GEAR_LISTS = (WEAPONS, ARMOR, ITEMS)


def list_for(gear: Gear) -> GearList:
    """The list in which this piece of gear belongs."""
    match gear:
        case Weapon():
            return WEAPONS
        case Armor():
            return ARMOR
    return ITEMS
