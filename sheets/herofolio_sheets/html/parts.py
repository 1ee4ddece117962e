"""What a pocket sheet is made of. Each part has a macro in `parts.html`, named by its `kind`.

A part with a `field` can be changed on the page, and that is the name which it is saved under.
"""

from collections.abc import Sequence
from typing import ClassVar

from herofolio_rules.records import record

# After the name of an entry that came from one of our starter packs.
STARTER_MARK = "\u00a0†"
_LONG_HINT = 30


@record
class Words:
    """A run of text. `style` is a class in `page.css`, and `why` explains a number."""

    kind: ClassVar = "words"
    text: str
    style: str = ""
    why: str = ""


@record
class Line:
    """A paragraph, `depth` levels under the root of its tree."""

    kind: ClassVar = "line"
    words: Sequence[Words]
    depth: int = 0


@record
class Tile:
    label: str
    shown: str
    hint: str = ""
    why: str = ""
    strong: bool = False


@record
class Tiles:
    kind: ClassVar = "tiles"
    tiles: Sequence[Tile]

    @property
    def in_pairs(self) -> bool:
        """Whether two to a row suit them better than three."""
        return len(self.tiles) == 4 or any(len(tile.hint) > _LONG_HINT for tile in self.tiles)


@record
class Counter:
    """A number that goes up and down in play. With a `most`, it is what is left of a pool."""

    kind: ClassVar = "counter"
    label: str
    now: str
    field: str = ""
    most: str = ""
    hint: str = ""
    why: str = ""
    # Where + stops, if anywhere.
    limit: int | None = None
    # What `most` is called, where it is no limit: "start".
    most_caption: str = ""


@record
class Box:
    label: str
    ticked: bool
    field: str = ""


@record
class Boxes:
    """Boxes to tick. `named` ones show their own labels, and the others only count."""

    kind: ClassVar = "boxes"
    label: str
    boxes: Sequence[Box]
    named: bool = False
    hint: str = ""


@record
class Note:
    """Text that the player can change."""

    kind: ClassVar = "note"
    label: str
    text: str
    field: str


@record
class Subheading:
    kind: ClassVar = "subheading"
    text: str


@record
class Chart:
    """A small table of the rules' own, whose top row and first column are headings."""

    kind: ClassVar = "chart"
    rows: Sequence[Sequence[str]]


@record
class ListRow:
    cells: Sequence[Sequence["Part"]]
    below: Sequence["Part"] = ()


@record
class ListTable:
    """A list of the character's. A `stacked` one is too wide for a phone, so its rows wrap."""

    kind: ClassVar = "table"
    titles: Sequence[str]
    # Which columns hold only a number or a tick.
    narrow: Sequence[bool]
    rows: Sequence[ListRow]
    name_column: int | None
    stacked: bool


@record
class Entries:
    """A list of the character's that has no columns."""

    kind: ClassVar = "entries"
    entries: Sequence[Sequence["Part"]]


@record
class Section:
    """A card of the page. One without a title holds what stood outside any panel."""

    kind: ClassVar = "section"
    title: str
    parts: Sequence["Part"]
    aside: str = ""


Part = (
    Words
    | Line
    | Tiles
    | Counter
    | Boxes
    | Note
    | Subheading
    | Chart
    | ListTable
    | Entries
    | Section
)
