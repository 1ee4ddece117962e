"""What has happened at the table, the latest first."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from herofolio_forms.kit.basics import button, icon, label, styled
from herofolio_forms.kit.layout import column, fill
from herofolio_forms.look.icons import glyph
from herofolio_forms.look.lengths import GAP, sized
from herofolio_forms.look.theme import restyle
from herofolio_rules.documents.play_state import LogEntry, Mark
from herofolio_rules.text.wording import joined, numeral

# The level by which the style sheet colours a roll's outcome.
LEVEL_OF_MARK = {Mark.GOOD: "good", Mark.BAD: "error"}
_ICONS = {Mark.GOOD: "check-circle-fill", Mark.BAD: "x-circle"}
_AT_A_TIME = 12


class Log(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._entries: tuple[LogEntry, ...] = ()
        self._lines: list[_Line] = []
        self._most = _AT_A_TIME
        self._heading = label("Log", "caption")
        self._more = button("Show earlier", self._show_more, look="quiet")
        self._layout = fill(QVBoxLayout(self), self._heading, self._more, gap=GAP // 2)

    def display(self, entries: tuple[LogEntry, ...]) -> None:
        self._entries = entries
        shown = list(reversed(entries))[: self._most]
        while len(self._lines) < len(shown):
            self._lines.append(_Line())
            self._layout.insertWidget(len(self._lines), self._lines[-1])
        for line, entry in zip(self._lines, shown, strict=False):
            line.display(entry)
        for index, line in enumerate(self._lines):
            line.setVisible(index < len(shown))
        self._heading.setVisible(bool(shown))
        self._more.setVisible(len(shown) < len(entries))

    def _show_more(self) -> None:
        self._most += 2 * _AT_A_TIME
        self.display(self._entries)


class _Line(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._mark = icon("", "muted")
        self._mark.setAlignment(Qt.AlignmentFlag.AlignTop)
        sized(self._mark, width=1.2)
        self._first, self._rest = label(), label("", "small")
        words = column(self._first, self._rest, gap=0)
        fill(QHBoxLayout(styled(self, "row")), self._mark, (words, 1), gap=6, margins=(0, 6, 0, 2))

    def display(self, entry: LogEntry) -> None:
        headline = joined(": ", entry.title, entry.verdict)
        faces = [numeral(die.face) for die in entry.shown if die.mark is not Mark.DROPPED]
        dice = f"Dice: {' '.join(faces)}" if faces else ""
        if headline:
            first, rest = headline, joined("\n", entry.text, dice)
        else:
            first, rest = entry.text, dice
        self._mark.setText(glyph(_ICONS.get(entry.mark, "dice-five" if faces else "caret-right")))
        restyle(self._mark, level=LEVEL_OF_MARK.get(entry.mark))
        self._first.setText(first)
        self._rest.setText(rest)
        self._rest.setVisible(bool(rest))
