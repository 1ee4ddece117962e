"""Nodes of numbers, and of boxes to tick."""

from collections.abc import Sequence

from herofolio_rules.records import unique
from herofolio_sheets.nodes.groups import Node
from herofolio_sheets.nodes.slots import Slot


@unique
class Figure(Node):
    """A large number under its label. `hint` is small print: its use, or how to work it out.

    It is as low as its words allow, and grows to `height` where the page has room.
    """

    label: str
    slot: Slot
    hint: str = ""
    height: float = 50
    strong: bool = False
    # Up to two of the `Look`'s marks, which stand to the left and the right of the number.
    marks: Sequence[str] = ()


@unique
class FigureGroup(Node):
    """Figures that belong together.

    A game makes a subclass, and its `Look` gives the ornament that they are set in on a page.
    """

    figures: Sequence[Figure]
    height: float
    # It needs this much width. Where groups side by side would have less, they take two rows.
    narrowest: float = 80


@unique
class Pool(Node):
    """Something that is spent: its maximum, and room for what is left of it."""

    label: str
    most: Slot
    now: Slot
    hint: str = ""
    height: float = 66
    # What the maximum is called.
    most_caption: str = "total"
    # While the maximum is small, it has boxes to tick off in place of room for a number.
    boxes: bool = False


@unique
class Track(Node):
    """A number, and beside it boxes to cross off."""

    label: str
    slot: Slot
    boxes: int
    height: float = 48


@unique
class Number(Node):
    """A number in a table's row. A `strong` one stands out, and a `quiet` one is small."""

    slot: Slot
    strong: bool = False
    quiet: bool = False


@unique
class Tally(Node):
    """A few words of ours, and a small number after them."""

    label: str
    slot: Slot
    # The number stands out, and the words are small print.
    strong: bool = False


@unique
class Tick(Node):
    """One box, in a table's row."""

    slot: Slot


@unique
class Dot(Node):
    """A tick that the rules have made, and that a player can't take away."""


@unique
class Ticks(Node):
    """A line of boxes that count something. `side` is a box's size."""

    slots: Sequence[Slot]
    side: float = 8.5
    centred: bool = False


@unique
class TickTile(Node):
    """Boxes that count something, under a label, as large as a figure."""

    label: str
    slots: Sequence[Slot]
    hint: str = ""
    height: float = 50
    strong: bool = False
    # It stands for a `Pool` that fills up.
    is_pool: bool = False


@unique
class Choices(Node):
    """A question, and a named box to tick for each answer."""

    question: str
    options: Sequence[tuple[str, Slot]]
