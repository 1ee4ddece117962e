"""Nodes for lists that are read and not written in: entries that run on as sentences do."""

from collections.abc import Sequence

from herofolio_rules.records import unique
from herofolio_sheets.nodes.groups import Children, Node
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.words import Voice


@unique
class Span:
    """A few words in one voice. An empty span is left out."""

    text: Slot | str
    voice: Voice = Voice.PLAYER
    # What stands between it and the span before, in place of a space.
    joint: str = ""

    @property
    def slot(self) -> Slot:
        return self.text if isinstance(self.text, Slot) else Slot(self.text)


@unique
class Phrase(Node):
    """Spans that wrap as one paragraph, the first of which names the entry. It has no fields."""

    spans: Sequence[Span]


@unique
class Flow(Node):
    """Entries or panels, dealt into as many even columns as fit, none under `narrowest` wide."""

    children: Children
    narrowest: float = 250
    # Each entry has a line under it. Panels never do.
    ruled: bool = True


@unique
class Meter(Node):
    """A strip of `count` small cells to cross off, of which `used` are gone. It has no fields."""

    count: int
    used: int = 0
