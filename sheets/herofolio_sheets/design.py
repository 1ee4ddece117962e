"""What a game's sheet subpackage offers, as its `SHEET`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from herofolio_rules.evaluation import C
from herofolio_sheets.kit.blocks import Stack
from herofolio_sheets.kit.pen import Look
from herofolio_sheets.kit.sheet import Sheet

Table = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Step:
    """One step of the creation guide, or one rule of the reminder."""

    title: str
    text: str
    table: Table = ()


@dataclass(frozen=True)
class Design(Generic[C]):
    look: Look
    # One block for each page. What doesn't fit goes on at the top of the next.
    pages: Callable[[Sheet[C]], Sequence[Stack]]
    guide: Sequence[Step] = ()
    # The rules of play, for a booklet's spare page.
    rules: Sequence[Step] = ()
    # For the GM's summary: the values to compare, as short labels by key, and a line on each.
    figures: Sequence[tuple[str, str]] = ()
    in_brief: Callable[[Sheet[C]], str] = lambda sheet: ""
    # Small things, such as an opponent's cards, go this many across and share their pages.
    cards_across: int = 0
