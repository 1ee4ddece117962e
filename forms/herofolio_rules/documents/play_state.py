"""The state of play that every game shares. A game adds its own. `evaluate` reads none of it."""

from typing import Annotated, NamedTuple

from pydantic import Field

from herofolio_rules.documents.carried_game import Counts, CountsByKey
from herofolio_rules.documents.labels import Called
from herofolio_rules.documents.model import Choice, InFormat2, Items, Merging, Model, Name, Number
from herofolio_rules.documents.waiting_rolls import WaitingRoll
from herofolio_rules.text.wording import joined

# What a die has unless it says otherwise.
USUAL_SIDES = 6


class Mark(Choice):
    """How a die, or a whole roll, turned out. `dropped` is a die rerolled or not counted."""

    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    DROPPED = "dropped"


class RolledDie(NamedTuple):
    face: int
    sides: int = USUAL_SIDES
    mark: Mark = Mark.PLAIN


class LogEntry(Model):
    """A roll, or something else that happened at the table."""

    # What was rolled, "Body Test"; how it ended, "Success"; and the whole of it in words.
    title: Name = ""
    verdict: Name = ""
    mark: Mark = Mark.PLAIN
    text: Name = ""
    dice: Items[Number] = ()
    # One for each die. Where they run out, a die is a plain d6.
    sides: Items[Number] = ()
    marks: Items[Mark] = ()

    @property
    def shown(self) -> tuple[RolledDie, ...]:
        """Each die that was rolled, with its sides and its mark."""
        sides, marks = iter(self.sides), iter(self.marks)
        return tuple(
            RolledDie(face, next(sides, USUAL_SIDES), next(marks, Mark.PLAIN)) for face in self.dice
        )


class JournalEntry(Model):
    """Something earned or bought. `date` is year-month-day."""

    date: Name = ""
    text: Name = ""
    # The key of the gain that this line was written for. The player's own lines have none.
    # Entries are paired by their repr in a merge, where two that differ only here are one.
    gain: Annotated[Name, Merging.BOOKKEEPING] = Field(
        default="", exclude_if=lambda gain: not gain, repr=False
    )

    def as_words(self) -> str:
        return joined(": ", self.date, self.text)


class Play(Model):
    """Pools are stored as what is spent, so that they follow a change in their maximum."""

    log: Items[LogEntry] = ()
    journal: Items[JournalEntry] = ()
    # By the key of each of a game file's pools: what is spent, or filled of one that starts empty.
    tracks: Annotated[InFormat2[CountsByKey], Called("Spent or filled")] = Field(
        default_factory=Counts
    )
    # The oldest first. A merge takes the whole list from one side, lest two rolls' dice be mixed.
    waiting: Annotated[InFormat2[Items[WaitingRoll]], Merging.BOOKKEEPING, Merging.LATEST_ROLL] = ()

    @property
    def untouched(self) -> bool:
        return self == type(self)()
