"""How what is typed into a fillable sheet gets back into the character.

A sheet shows totals and a file stores choices, so each field states its way back. A step of a
path such as `+3` is a new row, which is added to its list when anything in it is filled in.
"""

from enum import StrEnum

# The names of the files inside a PDF.
CHARACTER_FILE = "character-{:04}.herofolio"
FIELDS_FILE = "fields.json"


class Way(StrEnum):
    # Stored at `path`. A text that runs over several pages is its fields, joined.
    TEXT = "text"
    # Whatever it differs from the value `key` by is added to the number at `path`.
    TOTAL = "total"
    # Stored at `path`, less `extra`, which comes from elsewhere.
    NUMBER = "number"
    # What is left of the value `key`; `path` holds what is spent.
    LEFT = "left"
    # What is left of the budget `key`; `path` holds what was earned.
    BALANCE = "balance"
    # The rules work out the value `key`. Another number is reported.
    DERIVED = "derived"
    # Ticks. `path` is true or false, or is a new row that the tick adds.
    SWITCH = "switch"
    # `option` is, or isn't, in the list at `path`.
    MEMBER = "member"
    # `option` is stored at `path`.
    CHOICE = "choice"
    # Each tick adds one to the number at `path`.
    TALLY = "tally"
    # It has no place of its own, and is added to the notes.
    NOTE = "note"
