"""What a paste can leave in doubt, and what the player has said about it."""

from collections.abc import Mapping
from dataclasses import field, replace
from enum import Enum, auto

from herofolio_rules.records import record
from herofolio_rules.tables.columns import Column


class Doubt(Enum):
    SPLIT = auto()
    TITLE = auto()
    HEADINGS = auto()
    TOTAL = auto()
    DECIMAL_MARK = auto()
    NAMESAKES = auto()


class Namesakes(Enum):
    """What to do with a row whose name the table already has."""

    UPDATE = "Update from the paste"
    KEEP_BOTH = "Keep both"
    LEAVE_OUT = "Keep what I have"


@record
class PasteQuestion:
    doubt: Doubt
    words: str
    # What each answer is called, by the answer.
    choices: Mapping[object, str]
    # The player's, or else the likely one. With None, nothing can be pasted yet.
    answer: object


@record
class PasteAnswers:
    to_doubts: Mapping[Doubt, object] = field(default_factory=dict)
    # Where a pasted column goes, by its position. None leaves it out.
    targets: Mapping[int, Column | None] = field(default_factory=dict)
    # What was typed over a cell, by its line's number and its column's position.
    corrections: Mapping[tuple[int, int], str] = field(default_factory=dict)
    # The numbers of lines.
    left_out: frozenset[int] = frozenset()

    def answering(self, doubt: Doubt, answer: object) -> "PasteAnswers":
        if doubt is Doubt.SPLIT:  # The cells are others now.
            return PasteAnswers({doubt: answer})
        return replace(self, to_doubts={**self.to_doubts, doubt: answer})

    def sending(self, index: int, target: Column | None) -> "PasteAnswers":
        """With a pasted column going to `target`, in place of any other that was sent there."""
        others = {i: each for i, each in self.targets.items() if each is None or each != target}
        return replace(self, targets={**others, index: target})

    def correcting(self, line: int, index: int, text: str) -> "PasteAnswers":
        return replace(self, corrections={**self.corrections, (line, index): text.strip()})

    def toggling(self, line: int) -> "PasteAnswers":
        return replace(self, left_out=self.left_out ^ {line})
