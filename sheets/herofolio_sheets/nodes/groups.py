"""Nodes that hold other nodes. Wherever a node may stand, None stands for nothing."""

from collections.abc import Sequence

from herofolio_rules.records import unique
from herofolio_sheets.nodes.slots import Slot

GAP = 7.0


class Node:
    """Any part of a sheet."""


Children = Sequence[Node | None]


@unique
class Points:
    """A fixed width."""

    points: float


@unique
class Share:
    """A share of the width that the fixed ones leave."""

    share: float = 1


Width = Points | Share


def shares(*amounts: float) -> tuple[Share, ...]:
    """Widths in these proportions."""
    return tuple(map(Share, amounts))


@unique
class Stack(Node):
    """Nodes one under another. Up to the height `keep`, it is not split over a page's end."""

    children: Children
    gap: float = GAP
    keep: float = 0


@unique
class Columns(Node):
    """Nodes side by side, of equal width unless `widths` says otherwise.

    Where one would be too narrow, they take several rows. Figures side by side share their type.
    """

    children: Children
    widths: Sequence[Width] = ()
    gap: float = GAP
    keep: float = 0


@unique
class Restated(Columns):
    """Columns that make sense only side by side. A writer that has none shows `plain` instead."""

    plain: Node | None = None


@unique
class Margined(Columns):
    """Two stacks of panels. Those that would have nothing beside them run under both."""


@unique
class Panel(Node):
    """A titled box. `aside` is a remark of ours in its corner, which is dropped if too long.

    With nothing written in it, it is only room to write, and is printed if there is room to spare.
    """

    title: str
    children: Children
    aside: str = ""
    gap: float = 3
    keep: float = 70
    # It stands for something of the character's, and so is printed even with nothing written in it.
    required: bool = False


@unique
class Card(Node):
    """A small sheet to cut out, with its title on a band."""

    title: str
    children: Children


@unique
class Masthead(Node):
    """The top of page one: the game's banner, the name, lines of facts and the portrait."""

    name: Slot
    facts: Children
    # As the character stores it.
    portrait: str = ""


@unique
class Facts(Node):
    """A line of the masthead. Named boxes to tick take the width that they need."""

    children: Sequence[Node]
    widths: Sequence[Width] = ()


@unique
class Incidental(Node):
    """Something that goes with a list, such as its key. It never gets a further page to itself."""

    child: Node


@unique
class Inset(Node):
    """A node with room on its left, on both sides, or above and below."""

    child: Node
    left: float = 0
    sides: float = 0
    above_and_below: float = 0


@unique
class Branch(Node):
    """An entry of a tree, `depth` levels under its root. `joined` draws the line to its parent."""

    child: Node
    depth: int
    joined: bool = True
