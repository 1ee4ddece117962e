"""Showing what differs between two versions of a character."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs import messages
from herofolio_forms.kit.basics import label
from herofolio_forms.kit.layout import column, row
from herofolio_rules.documents.character import Character
from herofolio_rules.documents.differences import Change, differences

# The topic of the notice that says what a merge did.
MERGE_NOTICE = "merge"
_MOST = 40
_UNDO_HINT = "Undo takes all of this back. What you had is also among the earlier versions."


def change_list(changes: Sequence[Change], first: Sequence[Change] = ()) -> QWidget:
    """A long list is cut short, but never the lines that come `first`."""
    rows = [_line(change) for change in (*first, *changes[:_MOST])]
    if len(changes) > _MOST:
        rows.append(_line(Change("", f"And {len(changes) - _MOST} more.")))
    for top in rows[:1]:
        top.setProperty("first", True)
    return column(*rows, None, gap=0, margins=(12, 4), look="card")


def ask_about(
    parent: QWidget,
    title: str,
    words: str,
    changes: Sequence[Change],
    *answers: messages.AnswerT,
    first: Sequence[Change] = (),
) -> messages.AnswerT | None:
    chosen = messages.Message(parent, title, words, answers, change_list(changes, first)).run()
    return answers[chosen - 1] if chosen else None


def show_changes(parent: QWidget, before: Character, after: Character) -> None:
    ask_about(parent, "What changed", _UNDO_HINT, differences(before, after), "OK")


def _line(change: Change) -> QWidget:
    where, what = label(change.where, "heading"), label(change.what)
    for words in (where, what):
        words.setAlignment(Qt.AlignmentFlag.AlignTop)
    return row((where, 1), (what, 2), gap=12, margins=(0, 7), look="row")
