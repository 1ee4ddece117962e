"""The rolls that a character makes most, as data. The pocket sheet rolls them with one tap."""

from collections.abc import Sequence
from dataclasses import dataclass

from herofolio_rules.play.rolls import Roll


@dataclass(frozen=True)
class MainRoll:
    """One thing to roll, such as an attribute."""

    label: str
    # The number that it goes by: "3", "+2".
    shown: str
    # One for each difficulty, or just one in a game that has none.
    rolls: Sequence[Roll]


@dataclass(frozen=True)
class MainRolls:
    """A game's ordinary test, for each thing that this character can make it with."""

    rolls: Sequence[MainRoll] = ()
    # What the GM is asked, "Target", and its answers. `usual` is the position of one.
    question: str = ""
    difficulties: Sequence[str] = ()
    usual: int = 0
