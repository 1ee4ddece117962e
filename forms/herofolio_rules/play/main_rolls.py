"""The rolls that a character makes most, as data. The pocket sheet rolls them with one tap."""

from collections.abc import Callable, Sequence
from dataclasses import field

from herofolio_rules.play.rolls import Roll
from herofolio_rules.records import record

# Every combination of them is written into the page, so only this many can be ticked.
MOST_TICKS = 10


@record
class MainRoll:
    """One thing to roll, such as an attribute."""

    label: str
    # The number that it goes by: "3", "+2".
    shown: str
    # One for each difficulty, or just one in a game that has none.
    rolls: Sequence[Roll]


@record
class MainRolls:
    """A game's ordinary test, for each thing that this character can make it with."""

    rolls: Sequence[MainRoll] = ()
    # What the GM is asked, "Target", and its answers. `usual` is the position of one.
    question: str = ""
    difficulties: Sequence[str] = ()
    usual: int = 0
    # What may apply to any of the rolls, such as a Boon.
    ticks: Sequence[str] = ()
    # Any one roll, given the positions of what is ticked. The others change as that one does.
    with_ticks: Callable[[Sequence[int]], Roll] | None = field(default=None, compare=False)

    def changes(self) -> list[dict[str, object]]:
        """What each combination of ticks does to a roll. Bit n of its position is tick n.

        `more_dice` and `more_bonus` are added, and any other key replaces that part of the roll.
        """
        if self.with_ticks is None:
            return [{}]
        count, plain, changes = min(len(self.ticks), MOST_TICKS), self.with_ticks(()), []
        before = plain.model_dump(mode="json")
        for bits in range(2**count):
            roll = self.with_ticks([tick for tick in range(count) if bits >> tick & 1])
            after = roll.model_dump(mode="json", exclude={"dice", "bonus"})
            change = {key: value for key, value in after.items() if value != before[key]}
            change["more_dice"] = len(roll.dice) - len(plain.dice)
            change["more_bonus"] = roll.bonus - plain.bonus
            changes.append(change)
        return changes
