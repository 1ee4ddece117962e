"""What the starter pack's armor does. It is ours: the book's effects are on its Gear Sheet."""

import re

from herofolio_rules.games.adventurers.model import Armor
from herofolio_rules.records import record
from herofolio_rules.text.wording import listed

_SIDES = 6
_OUR_ARMOR_ROLL = re.compile(r"\s*([1-6])\s*/\s*6\s*")


@record
class ArmorEffect:
    """An Armor Roll stops `stops` damage if the d6 shows `needs` or more. Armorcraft is counted."""

    needs: int
    stops: int

    def stopped(self, roll: int) -> int:
        """The damage stopped by a d6, with any bonus that the situation gives."""
        return self.stops if roll >= self.needs else 0

    @property
    def words(self) -> str:
        faces = [str(face) for face in range(self.needs, _SIDES + 1)]
        if len(faces) >= _SIDES:
            return f"Always stops {self.stops} damage"
        return f"On a {listed(faces, 'or')}, stops {self.stops} damage"


def starter_effect(
    armor: Armor, *, craft: bool = False, advanced_craft: bool = False
) -> ArmorEffect | None:
    """Read our "4/6" as: 4 to 6 stops 1 damage. The player's own Armor Roll is only text."""
    roll = _OUR_ARMOR_ROLL.fullmatch(armor.armor_roll)
    if not armor.starter or roll is None:
        return None
    needs = int(roll[1]) - 1 if craft else int(roll[1])
    return ArmorEffect(needs, stops=2 if advanced_craft else 1)
