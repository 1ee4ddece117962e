"""One thing on which two copies disagree: both texts side by side, and the player's pick."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from functools import partial
from itertools import accumulate

from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QVBoxLayout, QWidget

from herofolio_forms.kit.basics import button, label, named, styled
from herofolio_forms.kit.inputs import OptionCard
from herofolio_forms.kit.layout import column, fill, row
from herofolio_forms.kit.pictures import Portrait
from herofolio_forms.look.lengths import GAP, em
from herofolio_rules.documents.merging import Conflict, Pick

# A text that is longer than this, or has several lines, gets a box of its own that scrolls.
_SHORT = 90
# Comparing word by word takes quadratic time, so past this the whole middle is marked.
_MOST_WORDS = 1500
_WORD = re.compile(r"\s+|\S+")


class ConflictCard(QFrame):
    """The two sides of one conflict, of which exactly one is chosen, or both."""

    def __init__(
        self,
        conflict: Conflict,
        titles: tuple[str, str],
        choose: Callable[[Pick], None],
        portraits: tuple[str, str] = ("", ""),
    ) -> None:
        """`portraits` are shown in place of the texts."""
        super().__init__()
        long = any(len(text) > _SHORT or "\n" in text for text in (conflict.here, conflict.there))
        sides = (
            (Pick.HERE, titles[0], conflict.here, conflict.there, portraits[0]),
            (Pick.THERE, titles[1], conflict.there, conflict.here, portraits[1]),
        )
        self._options: dict[Pick, OptionCard] = {}
        self._boxes: list[_TextBox] = []
        columns: list[tuple[QWidget, int]] = []
        for pick, title, text, other, portrait in sides:
            option = self._options[pick] = OptionCard(title, "", partial(choose, pick))
            named(option, f"{title}: {conflict.where}").setAccessibleDescription(text[:1000])
            if long:
                box = _TextBox(text, other)
                self._boxes.append(box)
                box.setAccessibleName(f"{title}: the text of {conflict.where}")
                columns.append((column(option, box, gap=GAP // 2), 1))
            else:
                option.content.addWidget(_picture(portrait) if portrait else _short_text(text), 3)
                columns.append((option, 1))
        self._both = button("Keep both", partial(choose, Pick.BOTH), look="chip")
        named(self._both, f"Keep both: {conflict.where}").setCheckable(True)
        heading = row((label(conflict.where, "heading"), 1), self._both)
        self._both.setVisible(conflict.can_keep_both)
        fill(QVBoxLayout(self), heading, row(*columns), margins=(2 * GAP, 12))
        named(styled(self, "card"), conflict.where)

    def mark_differences(self, colour: QColor) -> None:
        """Put `colour` behind the words that differ."""
        for box in self._boxes:
            box.mark_differences(colour)

    def display(self, pick: Pick) -> None:
        """Show `pick` as the chosen one. Keeping both ticks both."""
        for side, option in self._options.items():
            option.display(pick in (side, Pick.BOTH))
        self._both.setChecked(pick is Pick.BOTH)


def differing_spans(text: str, other: str) -> list[tuple[int, int]]:
    """Return the start and end of each run of words in `text` that `other` lacks."""
    ours, theirs = _WORD.findall(text), _WORD.findall(other)
    # Where each of our words starts in `text`, and at the end, where the last one stops.
    offsets = list(accumulate(map(len, ours), initial=0))
    runs = _differing_runs(ours, theirs)
    return [(offsets[first], offsets[end]) for first, end in runs if first < end]


def _differing_runs(ours: list[str], theirs: list[str]) -> list[tuple[int, int]]:
    """The same as `differing_spans`, but counted in words."""
    shorter = min(len(ours), len(theirs))
    # What both begin and end with is set aside first, which usually leaves little to compare.
    head = tail = 0
    while head < shorter and ours[head] == theirs[head]:
        head += 1
    while head + tail < shorter and ours[-1 - tail] == theirs[-1 - tail]:
        tail += 1
    ours, theirs = ours[head : len(ours) - tail], theirs[head : len(theirs) - tail]
    if max(len(ours), len(theirs)) > _MOST_WORDS:
        return [(head, head + len(ours))]
    steps = SequenceMatcher(str.isspace, ours, theirs).get_opcodes()
    return [(head + first, head + end) for kind, first, end, _, _ in steps if kind != "equal"]


def _picture(portrait: str) -> QWidget:
    picture = Portrait(6)
    picture.display(portrait)
    return row(picture, None)


def _short_text(text: str) -> QWidget:
    return column(label(text or "Nothing", "" if text else "muted"), None)


class _TextBox(QPlainTextEdit):
    """Holds all of `text`, scrolled to the first words that `other` lacks."""

    def __init__(self, text: str, other: str) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, placeholderText="Nothing")
        self.setFixedHeight(em(8))
        # Where each run of differing words starts and ends, as Qt counts letters.
        self._runs: list[tuple[int, int]] = []
        cursor, written = QTextCursor(self.document()), 0
        for start, end in differing_spans(text, other):
            cursor.insertText(text[written:start])
            first = cursor.position()
            cursor.insertText(text[start:end])
            self._runs.append((first, cursor.position()))
            written = end
        cursor.insertText(text[written:])
        cursor.setPosition(self._runs[0][0] if self._runs else 0)
        self.setTextCursor(cursor)

    def mark_differences(self, colour: QColor) -> None:
        marked = QTextCharFormat()
        marked.setBackground(colour)
        marked.setFontWeight(QFont.Weight.DemiBold)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for start, end in self._runs:
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(marked)
        cursor.endEditBlock()
