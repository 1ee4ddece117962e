"""What the table decides before an action. Each choice is a value, which the screen draws."""

from collections.abc import Mapping

from herofolio_rules.records import record
from herofolio_rules.text.wording import shortened, tidy

_LONGEST_LABEL = 32


@record
class Tick:
    """Yes or no: "Beyond range"."""

    key: str
    label: str
    hint: str = ""
    usual: bool = False
    # Seldom needed, and so folded away under "More".
    minor: bool = False
    # Its answer is kept after a roll. Others are cleared, so that none applies by being forgotten.
    lasting: bool = False
    # The caption over it and its like, where they aren't the actor's: "Defense".
    group: str = ""


@record
class Amount:
    """A whole number: "Assistants", or the "Resistance" of somebody who has no sheet."""

    key: str
    label: str
    usual: int = 0
    least: int | None = 0
    most: int | None = None
    hint: str = ""
    minor: bool = False
    lasting: bool = False

    def within_limits(self, number: int) -> int:
        if self.most is not None:
            number = min(number, self.most)
        return number if self.least is None else max(number, self.least)


@record
class Alternative:
    """One of several: an answer to a `Pick`, or a weapon to attack with."""

    key: str
    label: str
    # A few words: "2d6 + 3".
    detail: str = ""


@record
class Pick:
    """One of a few `alternatives`. The usual one is the first, unless `usual` has another's key."""

    key: str
    label: str
    alternatives: tuple[Alternative, ...]
    usual: str = ""
    minor: bool = False
    lasting: bool = False


ActionChoice = Tick | Amount | Pick
# By the key of each choice. One that is left out has its usual answer.
Answers = Mapping[str, bool | int | str]


def short_label(text: str, otherwise: str) -> str:
    """Return the player's own words, on one line and cut to fit a button."""
    return shortened(tidy(text), _LONGEST_LABEL) or otherwise
