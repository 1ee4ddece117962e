"""A field that has got its place and its name."""

from dataclasses import dataclass

from herofolio_sheets.nodes.slots import Field


@dataclass(frozen=True)
class Placed:
    """A field on a page. Its name lacks the prefix of its sheet."""

    name: str
    field: Field
    shown: str
    tick: bool
    # Of the PDF, from 1.
    page: int
