"""What a character gains after creation, and the lines that the journal gets for it."""

from collections.abc import Iterable
from typing import NamedTuple

from herofolio_rules.documents.character import C
from herofolio_rules.documents.play_state import chronicled


class Gain(NamedTuple):
    """One thing gained, such as a level. A game lists all that a character has."""

    # What it is, made of ids, numbers and the player's own names: "level:3", "skill:Climbing".
    # It is stored, so it never follows a change of wording. Gains that are alike share a key.
    key: str
    # Its line in the journal: "Reached level 3".
    text: str

    def strip(self) -> str:  # FORMER NAME
        return self.text.strip()


def record_gains(character: C, had: Iterable[Gain], has: Iterable[Gain]) -> C:
    """Write in the journal what the character `has` gained beyond what it `had`."""
    return chronicled(character, had, has)  # type: ignore[arg-type]
