"""How what is typed into a fillable sheet gets back into the character.

A sheet shows totals and a file stores choices, so each field has a kind that says how to read it.
A step of a path such as `+3` is a new row, which is added to its list when anything in it is
filled in.
"""

import re
from enum import StrEnum

# The attachment that holds each `PrintedSheet`.
FIELDS_FILE = "fields.json"
# The prefix, with the sheet's number; the rest; and what qpdf adds to a name that it has twice.
# The first release's prefixes had no id, as in `s1_`.
FIELD_NAME = re.compile(r"(?P<prefix>s(?P<number>\d{1,6})(?:x[0-9a-f]+)?_)(?P<rest>[\w-]+)(\+\d+)*")


def field_prefix(number: int, print_id: str) -> str:
    """How the names of a sheet's fields start.

    A viewer gives all fields of one name one value, so two PDFs that are joined must share none.
    """
    return f"s{number}x{print_id}_"


def print_id_in(prefix: str) -> str:
    """The `print_id` that a prefix was made from. The first release's prefixes have none."""
    return prefix.removesuffix("_").partition("x")[2]


class FieldKind(StrEnum):
    """What a field holds, in terms of its `path`, `key`, `extra` and `option`."""

    # Stored at `path`. A text that runs over several pages is its fields, joined.
    TEXT = "text"
    # The value `key`. The number at `path` is set to whatever gives that total.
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


TICKS = (FieldKind.SWITCH, FieldKind.MEMBER, FieldKind.CHOICE, FieldKind.TALLY)
