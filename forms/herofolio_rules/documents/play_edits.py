"""Changing the state of play, and telling of it in the log."""

from collections.abc import Iterable

from herofolio_rules import limits
from herofolio_rules.documents.document import Doc, Document
from herofolio_rules.documents.edits import revised
from herofolio_rules.documents.play_state import USUAL_SIDES, LogEntry, Mark, RolledDie
from herofolio_rules.documents.waiting_rolls import WaitingRoll
from herofolio_rules.text.wording import shortened

LOG_ENTRIES = 100


def update_play(document: Doc, **changes: object) -> Doc:
    """Change these keys of the document's state of play."""
    return revised(document, play=revised(document.play, **changes))


def with_waiting(document: Doc, rolls: tuple[WaitingRoll, ...]) -> Doc:
    """Have these rolls wait, and no others."""
    return document if rolls == document.play.waiting else update_play(document, waiting=rolls)


def add_to_log(
    document: Doc,
    text: str,
    dice: Iterable[RolledDie | int] = (),
    *,
    title: str = "",
    verdict: str = "",
    mark: Mark = Mark.PLAIN,
) -> Doc:
    """Add an entry to the log, whose oldest entries make room. A bare number is a plain d6."""
    entry = log_entry(text, dice, title=title, verdict=verdict, mark=mark)
    return with_entries(document, (*document.play.log, entry))


def with_entries(document: Doc, log: Iterable[LogEntry]) -> Doc:
    """Replace the log by as many of the latest of these entries as it holds."""
    return update_play(document, log=tuple(log)[-LOG_ENTRIES:])


def entries_since(before: Document, after: Document) -> tuple[LogEntry, ...]:
    """The entries that were added to the log of `before`, on the way to `after`."""
    old = {id(entry) for entry in before.play.log}  # Two entries may well be equal.
    return tuple(entry for entry in after.play.log if id(entry) not in old)


def log_entry(
    text: str,
    dice: Iterable[RolledDie | int] = (),
    *,
    title: str = "",
    verdict: str = "",
    mark: Mark = Mark.PLAIN,
) -> LogEntry:
    """Make an entry, cut to what a file can hold. A bare number is a plain d6."""
    rolled = [die if isinstance(die, RolledDie) else RolledDie(die) for die in dice]
    rolled = rolled[: limits.LIST_ITEMS]
    all_usual = all(die.sides == USUAL_SIDES for die in rolled)
    all_plain = all(die.mark == Mark.PLAIN for die in rolled)
    return LogEntry(
        title=shortened(title, limits.NAME_CHARACTERS),
        verdict=shortened(verdict, limits.NAME_CHARACTERS),
        mark=mark,
        text=shortened(text, limits.NAME_CHARACTERS),
        dice=tuple(die.face for die in rolled),
        sides=() if all_usual else tuple(die.sides for die in rolled),
        marks=() if all_plain else tuple(die.mark for die in rolled),
    )
