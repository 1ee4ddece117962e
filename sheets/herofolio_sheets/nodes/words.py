"""Nodes of text: the player's words, and ours."""

from collections.abc import Sequence
from enum import Enum, auto

from herofolio_rules.records import unique
from herofolio_sheets.nodes.groups import Node
from herofolio_sheets.nodes.slots import Slot


class Voice(Enum):
    """Whose words they are and how much they matter, from which a writer chooses their type."""

    PLAYER = auto()
    PLAYER_NAME = auto()
    PLAYER_ASIDE = auto()
    PLAYER_HEADING = auto()
    # What an entry does in play, in our words.
    EFFECT = auto()
    TITLE = auto()
    LABEL = auto()
    CAPTION = auto()
    PROSE = auto()
    PROSE_ASIDE = auto()
    SMALL_PRINT = auto()


@unique
class Text(Node):
    """Text that wraps. `lead` is ours, and opens it in bold. `pad` is room above and below."""

    text: Slot | str
    voice: Voice = Voice.PLAYER
    lead: str = ""
    pad: float = 0
    size: float | None = None


@unique
class Cell(Node):
    """Text that wraps, whose first line is as high as a table's row."""

    text: Slot | str
    voice: Voice = Voice.PLAYER
    lead: str = ""


@unique
class Label(Node):
    """A few words of ours, on one line as high as a table's row."""

    text: str
    voice: Voice = Voice.PROSE
    # The row above says the same, so a page leaves it out.
    is_repeat: bool = False


@unique
class Subheading(Node):
    """A small title over part of a panel."""

    text: str


@unique
class Writing(Node):
    """The player's text, with ruled lines in whatever room it leaves.

    Empty, it has `least` lines. `grow` is its share of the page's spare height.
    """

    slot: Slot
    voice: Voice = Voice.PLAYER
    size: float | None = None
    least: int = 1
    grow: float = 0


@unique
class Answer(Node):
    """A question, and beside it a place to write for each slot. `width` is the question's."""

    question: str
    slots: Sequence[Slot]
    least: int = 1
    width: float | None = None


@unique
class Legend(Node):
    """Codes, each with its meaning."""

    meanings: Sequence[tuple[str, str]]


@unique
class Chart(Node):
    """A table of the rules' own, whose top row and first column are headings.

    `first` is the first column's share of the width, and `pitch` a row's height.
    """

    rows: Sequence[Sequence[str]]
    first: float = 1
    pitch: float = 11


@unique
class Passage:
    """One rule of play, or one step of the creation guide. `title` opens `text`."""

    title: str
    text: str
    table: Sequence[Sequence[str]] = ()
    # The keys of the values and budgets whose rule it gives, since a hack may replace those.
    states: Sequence[str] = ()


@unique
class Reminder(Node):
    """Some rules in a few lines, the most needed first. They give way to the character."""

    title: str
    rules: Sequence[Passage]
    chart: Chart | None = None
    # It never gives way, as the rule for rolling dice mustn't.
    essential: bool = False
