"""A place on a sheet for one text, number or tick of the character's."""

from dataclasses import dataclass

from herofolio_rules.ways import Way


@dataclass(frozen=True, slots=True)
class Field:
    """What a slot is on a fillable sheet. `herofolio_rules.ways` says what each part means."""

    label: str
    way: Way
    path: str = ""
    key: str = ""
    # The number that is printed.
    base: int = 0
    extra: int = 0
    option: str = ""
    # JavaScript, in which {name} is the field with that key or path, {name?} one that may be
    # empty, {+name} the sum of the fields in that group, and {path=option} a choice's box.
    formula: str = ""
    group: str = ""


@dataclass(frozen=True, slots=True)
class Slot:
    """A tick is on when it has anything `shown`."""

    shown: str = ""
    field: Field | None = None
    faint: bool = False
    # It came from one of our starter packs, and not from the book.
    starter: bool = False
