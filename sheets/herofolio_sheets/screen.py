"""What a game gives the GM's screen."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from herofolio_rules.party.party_play import AnyPartyPlay
from herofolio_sheets.nodes.words import Passage


class Topic(NamedTuple):
    """One panel of the rules in brief. A passage with no text is only its table."""

    title: str
    passages: Sequence[Passage]


class Screen(NamedTuple):
    """`topics` takes the party's characters. Without it, the screen has the design's `rules`."""

    play: AnyPartyPlay
    topics: Callable[[Sequence[Any]], Sequence[Topic]] | None
