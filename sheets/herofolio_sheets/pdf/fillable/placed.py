"""A field that has got its place and its name."""

from herofolio_rules.records import record
from herofolio_sheets.nodes.slots import Field


@record
class Placed:
    """A field on a page. Its name lacks the prefix of its sheet."""

    name: str
    field: Field
    shown: str
    tick: bool
    # Of the PDF, from 1.
    page: int
