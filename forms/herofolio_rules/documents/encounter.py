"""An encounter: who is in a fight, in what order, and how each is doing.

A character from the library is here only by its id, and its wounds stay in its own file.
"""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from herofolio_rules.documents.document import Document
from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import (
    Choice,
    InFormat2,
    Items,
    Merging,
    Model,
    Name,
    Number,
    PositionIn,
)

MOST_COMBATANTS = 100


class Side(Choice):
    PARTY = "party"
    OPPONENTS = "opponents"


class Condition(Model):
    name: Name = ""
    # How many more of its bearer's turns it lasts, or 0 for until it is taken off.
    turns: Annotated[Number, Called("Turns left")] = 0


class TypedNumber(Model):
    name: Name = ""
    number: Number = 0


class Help(Model):
    """Help that a combatant has declared for another, until its own next turn."""

    # The game's word for it: "Defending".
    kind: Name = ""
    # The position of whoever is helped.
    position: Number = 0


class Combatant(Model):
    name: Name = ""
    side: Side = Side.OPPONENTS
    # The id of a character, who has a health and a number of their own.
    character: Annotated[Name | None, Merging.IDENTIFIES, Merging.IDS] = Field(
        default=None, exclude_if=lambda id: id is None
    )
    # With `character`, the key of the follower or summoned creature of theirs that this is.
    companion: Annotated[InFormat2[Name], Merging.IDS] = ""
    # The id of the opponent that this is one of. Only its figures are looked up there.
    opponent: Annotated[Name | None, Merging.IDS] = Field(
        default=None, exclude_if=lambda id: id is None
    )
    # What that opponent was called when `name` was last set. A name made from it follows a rename.
    opponent_name: Annotated[Name, Merging.BOOKKEEPING] = Field(
        default="", exclude_if=lambda name: not name
    )
    health: Number = 1
    damage: Annotated[Number, Called("Damage taken")] = 0
    # How much of that damage can't be healed until the fight ends.
    unhealable: Annotated[InFormat2[Number], Called("Damage beyond healing")] = 0
    number: Number = 0
    # The place earned in the order, rolled or typed.
    score: Annotated[Number | None, Called("Initiative")] = None
    conditions: Items[Condition] = ()
    # What the game's actions need to know of an opponent that has no sheet.
    numbers: InFormat2[Items[TypedNumber]] = ()
    helping: InFormat2[Items[Help]] = ()


def _refuse_too_many(combatants: tuple[Combatant, ...]) -> tuple[Combatant, ...]:
    if len(combatants) > MOST_COMBATANTS:
        raise ValueError(f"an encounter holds at most {MOST_COMBATANTS} combatants")
    return combatants


class Encounter(Document):
    kind: Literal["encounter"] = "encounter"
    # In turn order.
    combatants: Annotated[Items[Combatant], AfterValidator(_refuse_too_many)] = ()
    # 0 outside a fight.
    round: Number = 0
    # The position of whoever is acting.
    turn: Annotated[Number, PositionIn("combatants"), Called("Whose turn it is")] = 0
    # In a game where one whole side acts and then the other.
    first: Annotated[Side, Called("Side that acts first")] = Side.PARTY

    def lowest_format(self) -> int:
        if any(each.opponent_name for each in self.combatants):
            return 2
        return super().lowest_format()

    @property
    def fighting(self) -> bool:
        return self.round > 0

    @property
    def acting(self) -> int | None:
        """The position of the combatant whose turn it is, or None outside a fight."""
        if not (self.fighting and self.combatants):
            return None
        return max(0, min(self.turn, len(self.combatants) - 1))
