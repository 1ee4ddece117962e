"""A place on a sheet for one text, number or tick of the character's."""

from herofolio_rules.formulas.tree import Formula
from herofolio_rules.printed.field_kinds import FieldKind
from herofolio_rules.records import record

# Printed in place of a number that doesn't apply, such as a sword's range.
NOT_APPLICABLE = "–"


@record
class Field:
    """What a slot is on a fillable sheet. Its `kind` says how it is read back."""

    label: str
    kind: FieldKind
    path: str = ""
    key: str = ""
    extra: int = 0
    option: str = ""
    # What a script works the number out by. In a new row, `path` is the row that it is about.
    formula: Formula | None = None
    # While this box is empty, a script counts it as 0. Otherwise what follows from it stays empty.
    may_be_empty: bool = False
    # Only a game file's number has any.
    decimals: int = 0


@record
class Slot:
    """`shown` is the text or the number. A tick is on when it has anything `shown`."""

    shown: str = ""
    field: Field | None = None
    faint: bool = False
    # It came from one of our starter packs, and not from the book.
    starter: bool = False


def tick_slot(is_ticked: bool, field: Field | None = None, *, faint: bool = False) -> Slot:
    return Slot("x" if is_ticked else "", field, faint)
