"""A roll from the log, as a message for a chat."""

from collections.abc import Sequence

from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.text.chat import TextFormat, fits_a_message, for_chat
from herofolio_rules.text.wording import joined, shortened, tidy

# A text is cut to these lengths in turn, until the message fits.
_LENGTHS = (1_000, 200, 40)


def roll_for_chat(who: str, entries: Sequence[LogEntry], text_format: TextFormat) -> str:
    """`who` made the roll that these `entries` tell of, with a line for each."""
    for length in _LENGTHS:
        lines = [_line(entry, text_format, length) for entry in entries]
        message = for_chat(text_format.lines([text_format.bold(shortened(who, length)), *lines]))
        if fits_a_message(message):
            break
    return message


def _line(entry: LogEntry, text_format: TextFormat, length: int) -> str:
    heading = text_format.bold(shortened(joined(": ", entry.title, entry.verdict), length))
    faces = [f"({die.face})" if die.mark is Mark.DROPPED else str(die.face) for die in entry.shown]
    dice = f"Dice: {' '.join(faces)}" if faces else ""
    said = [text_format.text(shortened(tidy(each), length)) for each in (entry.text, dice)]
    return joined(" – ", heading, joined(" ", *said))
