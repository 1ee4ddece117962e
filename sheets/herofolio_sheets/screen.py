"""What a game gives the GM's screen: its rules in brief, by topic."""

from collections.abc import Sequence
from typing import NamedTuple

from herofolio_sheets.nodes.words import Passage


class Topic(NamedTuple):
    """One panel of rules. A passage with no text is only its table."""

    title: str
    passages: Sequence[Passage]
