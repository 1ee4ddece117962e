"""Writing in a character's journal, which says what was earned or bought, and on which day."""

import textwrap
from datetime import date

from herofolio_rules import limits
from herofolio_rules.documents.document import Doc
from herofolio_rules.documents.play_edits import update_play
from herofolio_rules.documents.play_state import JournalEntry
from herofolio_rules.errors import HerofolioError, RefusedEdit


def today() -> str:
    """Today's date as the journal stores it: year-month-day."""
    return date.today().isoformat()


def add_to_journal(document: Doc, text: str, day: str = "") -> Doc:
    """Write something earned or bought in the journal, under today's date if given no other."""
    if not text.strip():
        raise HerofolioError("Say what was earned or bought, and then add it to the journal.")
    try:
        day = date.fromisoformat(day.strip() or today()).isoformat()
    except ValueError as error:
        raise HerofolioError(f"A date is year-month-day, such as {today()}.") from error
    entries = [JournalEntry(date=day, text=part) for part in _split_to_fit(text.strip())]
    return write_journal(document, [*document.play.journal, *entries])


def _split_to_fit(text: str) -> list[str]:
    """A text too long for one entry goes on in the next. An ellipsis marks each join."""
    if len(text) <= limits.NAME_CHARACTERS:
        return [text]
    if len(text) > limits.TEXT_CHARACTERS:
        raise RefusedEdit(f"the text is over the limit of {limits.TEXT_CHARACTERS:,} characters.")
    room = limits.NAME_CHARACTERS - len("……")
    parts = textwrap.wrap(text, room, expand_tabs=False, replace_whitespace=False)
    parts = [parts[0], *(f"…{part}" for part in parts[1:])]
    return [*(f"{part}…" for part in parts[:-1]), parts[-1]]


def write_journal(document: Doc, journal: list[JournalEntry]) -> Doc:
    """Store `journal`, sorted by date.

    Unlike the log, a full journal never makes room by itself: these are the player's words.
    """
    if len(journal) > limits.LIST_ITEMS:
        raise HerofolioError(
            f"The journal is full, at {limits.LIST_ITEMS:,} entries. In Play, print it and remove "
            "those that you no longer need. Then try this again."
        )
    return update_play(document, journal=tuple(sorted(journal, key=lambda entry: entry.date)))
