"""The rolls that a character makes most, as data. The pocket sheet rolls them with one tap."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import field

from herofolio_rules.play.choices import Alternative, Pick
from herofolio_rules.play.rolls import Roll
from herofolio_rules.records import record

# Every combination of them is written into the page, so only this many can be ticked.
MOST_TICKS = 10


def question(label: str, answers: Iterable[str], usual: str = "") -> Pick:
    """Something for a roll to ask. The usual answer is the first, unless another is given."""
    return Pick(label, label, tuple(Alternative(each, each) for each in answers), usual)


@record
class MainRoll:
    """One thing to roll, such as an attribute."""

    label: str
    # The number that it goes by: "3", "+2".
    shown: str
    # One for each way to answer what it `asks`, in the order of `itertools.product`.
    rolls: Sequence[Roll]
    asks: Sequence[Pick] = ()
    # Not so for a hack's own roll, which the game's ticks know nothing of.
    takes_ticks: bool = True


@record
class MainRolls:
    """A game's ordinary test, for each thing that this character can make it with."""

    rolls: Sequence[MainRoll] = ()
    # What may apply to any of the rolls, such as a Boon.
    ticks: Sequence[str] = ()
    # Any one roll, given the positions of what is ticked. The others change as that one does.
    with_ticks: Callable[[Sequence[int]], Roll] | None = field(default=None, compare=False)

    @property
    def questions(self) -> list[Pick]:
        """All that the rolls ask, such as the Target."""
        return list(dict.fromkeys(asked for each in self.rolls for asked in each.asks))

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
