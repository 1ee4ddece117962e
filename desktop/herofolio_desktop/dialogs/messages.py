"""Messages and questions. Text in them is shown as typed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QWidget,
)

from herofolio_desktop.dialogs.dialog import Dialog, main_button
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.note import show_note
from herofolio_rules import limits
from herofolio_rules.errors import HerofolioError

# A member of a StrEnum, whose value is the caption of its button.
AnswerT = TypeVar("AnswerT", bound=StrEnum)

OK = "OK"


class Message(Dialog):
    """Some words, and a button for each answer. The last answer is the main one.

    The result is the answer's place, counted from 1, or 0 for Escape.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        words: str,
        answers: Sequence[str],
        details: QWidget | None = None,
    ) -> None:
        super().__init__(parent, title)
        self.words = label(words)
        self.setAccessibleDescription(words)
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        buttons = [button(answer, partial(self.done, i)) for i, answer in enumerate(answers, 1)]
        body = [self.words, details, None] if details else [self.words, None]
        self.compose(body, [None, *buttons[:-1], main_button(buttons[-1])], 44 if details else 34)
        buttons[-1].setFocus()


def ask(
    parent: QWidget, title: str, words: str, *answers: AnswerT, details: QWidget | None = None
) -> AnswerT | None:
    """Ask a question. Returns the answer that was pressed, or None for Escape."""
    chosen = Message(parent, title, words, answers, details).run()
    return answers[chosen - 1] if chosen else None


def say(parent: QWidget, title: str, words: str, details: QWidget | None = None) -> None:
    """Show a message until the player presses OK."""
    Message(parent, title, words, [OK], details).run()


class _NameDialog(Dialog):
    """Asks for a name, and stays open while it is too long."""

    def __init__(self, parent: QWidget, title: str, name: str) -> None:
        super().__init__(parent, title)
        self.field = QLineEdit(name)
        self.field.setMaxLength(limits.FILE_BYTES)  # Qt would cut a long paste without a word.
        self.field.setAccessibleName("Name")
        self.field.selectAll()
        buttons = (button("Cancel", self.reject), main_button(button(title, self.accept)))
        self.compose([self.field, None], [None, *buttons], 28)
        self.field.setFocus()

    def accept(self) -> None:
        length, most = len(self.field.text()), limits.NAME_CHARACTERS
        if length > most:
            show_note(self.field, f"A name can have {most:,} letters, and this has {length:,}.")
        else:
            super().accept()


def ask_name(parent: QWidget, title: str, name: str) -> str | None:
    """Ask for a name, starting from `name`. Returns None if the player cancels."""
    dialog = _NameDialog(parent, title, name)
    return dialog.field.text() if dialog.run() else None


@contextmanager
def reporting(parent: QWidget) -> Iterator[None]:
    """Show a failure as a message, and carry on."""
    try:
        yield
    except HerofolioError as error:
        say(parent, "That didn't work", str(error))


@contextmanager
def busy() -> Iterator[None]:
    """Show the waiting pointer during a job that holds up the window."""
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()
