"""Showing what differs between two versions of a document."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs import messages
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.layout import column, row
from herofolio_rules.documents.differences import Difference, differences
from herofolio_rules.documents.document import Document

_MOST_LINES = 40
_UNDO_HINT = "Undo takes all of this back. What you had is also among the earlier versions."


def headed_lines(lines: Iterable[tuple[str, str]]) -> QWidget:
    """Make a card that has a row for each heading and its words."""
    rows = [_headed_line(heading, words) for heading, words in lines]
    if rows:
        rows[0].setProperty("first", True)
    return column(*rows, None, gap=0, margins=(12, 4), look="card")


def change_list(changes: Sequence[Difference], first: Sequence[Difference] = ()) -> QWidget:
    """List the changes. A long list is cut short, but never the lines that come `first`."""
    lines = [(change.where, change.what) for change in (*first, *changes[:_MOST_LINES])]
    if len(changes) > _MOST_LINES:
        lines.append(("", f"And {len(changes) - _MOST_LINES} more."))
    return headed_lines(lines)


def show_changes(parent: QWidget, before: Document, after: Document) -> None:
    """Show what a merge has changed in one document."""
    messages.say(parent, "What changed", _UNDO_HINT, change_list(differences(before, after)))


def _headed_line(heading: str, words: str) -> QWidget:
    left, right = label(heading, "heading"), label(words)
    for each in (left, right):
        each.setAlignment(Qt.AlignmentFlag.AlignTop)
    return row((left, 1), (right, 2), gap=12, margins=(0, 7), look="row")
