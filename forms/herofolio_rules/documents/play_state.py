"""The state of play that every game shares. A game adds its own. `evaluate` reads none of it."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from herofolio_rules import limits
from herofolio_rules.documents.model import Choice, Items, Model, Name, Number
from herofolio_rules.errors import HerofolioError

if TYPE_CHECKING:
    from herofolio_rules.documents.character import C

LOG_ENTRIES = 100


class Mark(Choice):
    """How a die, or a whole roll, turned out. `dropped` is a die rerolled or not counted."""

    PLAIN = "plain"
    GOOD = "good"
    BAD = "bad"
    DROPPED = "dropped"


class Die(NamedTuple):
    face: int
    sides: int = 6
    mark: Mark = Mark.PLAIN


class Logged(Model):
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
    def shown(self) -> tuple[Die, ...]:
        sides, marks = iter(self.sides), iter(self.marks)
        return tuple(Die(face, next(sides, 6), next(marks, Mark.PLAIN)) for face in self.dice)


class JournalEntry(Model):
    """Something earned or bought. `date` is year-month-day."""

    date: Name = ""
    text: Name = ""


class Play(Model):
    """Pools are stored as what is spent, so that they follow a change in their maximum."""

    log: Items[Logged] = ()
    journal: Items[JournalEntry] = ()

    @property
    def untouched(self) -> bool:
        return self == type(self)()


def played(character: C, **changes: object) -> C:
    """The character with these keys of its state of play changed."""
    from herofolio_rules.documents.edits import revised  # Which needs this module first.

    return revised(character, play=revised(character.play, **changes))


def logged(
    character: C,
    text: str,
    dice: Iterable[Die | int] = (),
    *,
    title: str = "",
    verdict: str = "",
    mark: Mark = Mark.PLAIN,
) -> C:
    """Add to the log, whose oldest entries make room. A bare number is a plain d6."""
    shown = [die if isinstance(die, Die) else Die(die) for die in dice][: limits.LIST_ITEMS]
    sides, marks = tuple(die.sides for die in shown), tuple(die.mark for die in shown)
    entry = Logged(
        title=_short(title),
        verdict=_short(verdict),
        mark=mark,
        text=_short(text),
        dice=tuple(die.face for die in shown),
        sides=sides if set(sides) - {6} else (),
        marks=marks if set(marks) - {Mark.PLAIN} else (),
    )
    return played(character, log=(*character.play.log, entry)[-LOG_ENTRIES:])


def today() -> str:
    return date.today().isoformat()


def journaled(character: C, text: str, day: str = "") -> C:
    """Write something earned or bought in the journal, under today's date if given no other."""
    if not text.strip():
        raise HerofolioError("Say what was earned or bought, and then add it to the journal.")
    try:
        day = date.fromisoformat(day.strip() or today()).isoformat()
    except ValueError as error:
        raise HerofolioError(f"A date is year-month-day, such as {today()}.") from error
    entries = (JournalEntry(date=day, text=part) for part in _in_parts(text.strip()))
    return played(character, journal=_by_date((*character.play.journal, *entries)))


def _in_parts(text: str) -> list[str]:
    """A text too long for one entry goes on in the next. An ellipsis marks each join."""
    if len(text) <= limits.NAME_CHARACTERS:
        return [text]
    if len(text) > limits.TEXT_CHARACTERS:
        limit = f"{limits.TEXT_CHARACTERS:,} characters"
        raise HerofolioError(f"That can't be kept: the text is over the limit of {limit}.")
    room = limits.NAME_CHARACTERS - len("……")
    parts = textwrap.wrap(text, room, expand_tabs=False, replace_whitespace=False)
    parts = [parts[0], *(f"…{part}" for part in parts[1:])]
    return [*(f"{part}…" for part in parts[:-1]), parts[-1]]


def chronicled(character: C, had: Iterable[str], has: Iterable[str]) -> C:
    """Journal what is new among its gains. One taken back on the same day leaves no trace."""
    before, after, day = Counter(had), Counter(has), today()
    if before == after:
        return character

    def entries(gains: Counter[str]) -> list[JournalEntry]:
        return [JournalEntry(date=day, text=_short(text.strip())) for text in gains.elements()]

    lost = Counter(entries(before - after))
    journal = []
    for entry in reversed(character.play.journal):
        if lost[entry]:
            lost[entry] -= 1
        else:
            journal.append(entry)
    journal.reverse()
    # A new gain in the place of one from an earlier day is that gain reworded.
    new = entries(after - before)[lost.total() :]
    return played(character, journal=_by_date((*journal, *new)) if new else tuple(journal))


def _by_date(journal: tuple[JournalEntry, ...]) -> tuple[JournalEntry, ...]:
    """Unlike the log, a full journal never makes room by itself: these are the player's words."""
    if len(journal) > limits.LIST_ITEMS:
        raise HerofolioError(
            f"The journal is full, at {limits.LIST_ITEMS:,} entries. In Play, print it and remove "
            "those that you no longer need. Then try this again."
        )
    return tuple(sorted(journal, key=lambda entry: entry.date))


def _short(text: str) -> str:
    return text if len(text) <= limits.NAME_CHARACTERS else text[: limits.NAME_CHARACTERS - 1] + "…"
