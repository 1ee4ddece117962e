"""Changing the state of play, and telling of it in the log."""

from collections.abc import Iterable

from herofolio_rules import limits
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.edits import revised
from herofolio_rules.documents.play_state import USUAL_SIDES, LogEntry, Mark, RolledDie
from herofolio_rules.text.wording import shortened

LOG_ENTRIES = 100


def update_play(document: Doc, **changes: object) -> Doc:
    """Change these keys of the document's state of play."""
    return revised(document, play=revised(document.play, **changes))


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
    rolled = [die if isinstance(die, RolledDie) else RolledDie(die) for die in dice]
    rolled = rolled[: limits.LIST_ITEMS]
    all_usual = all(die.sides == USUAL_SIDES for die in rolled)
    all_plain = all(die.mark == Mark.PLAIN for die in rolled)
    entry = LogEntry(
        title=shortened(title, limits.NAME_CHARACTERS),
        verdict=shortened(verdict, limits.NAME_CHARACTERS),
        mark=mark,
        text=shortened(text, limits.NAME_CHARACTERS),
        dice=tuple(die.face for die in rolled),
        sides=() if all_usual else tuple(die.sides for die in rolled),
        marks=() if all_plain else tuple(die.mark for die in rolled),
    )
    return update_play(document, log=(*document.play.log, entry)[-LOG_ENTRIES:])
