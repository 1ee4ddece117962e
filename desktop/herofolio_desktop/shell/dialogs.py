"""Messages, questions and file dialogs. Text in them is shown as typed."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from herofolio_desktop.names import with_extension
from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.focus import step_focus
from herofolio_forms.kit.layout import Part, column, fill, row, scrolling
from herofolio_forms.kit.note import show_note
from herofolio_forms.look.lengths import GAP, em
from herofolio_rules import limits
from herofolio_rules.errors import HerofolioError

# A member of a StrEnum, whose value is the caption of its button.
AnswerT = TypeVar("AnswerT", bound=str)


class Taken(StrEnum):
    """The answers when a file of the chosen name is there already."""

    CANCEL = "Cancel"
    REPLACE = "Replace"
    ANOTHER_NAME = "Choose another name"


class Dialog(QDialog):
    """A heading, a body that scrolls on a small screen, and a row of buttons."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)

    @property
    def room(self) -> QSize:
        """A dialog is never larger than the main window."""
        window = self.window()
        while parent := window.parentWidget():
            window = parent.window()
        return window.size()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def room_for(self, ems: float) -> int:
        """A height for the main part: `ems`, or less where it would have to scroll."""
        return max(em(8), min(em(ems), self.room.height() - em(16)))

    def compose(self, body: Sequence[Part], buttons: Sequence[Part], width: float = 34) -> None:
        sides = 3 * GAP
        heading = label(self.windowTitle(), "title")
        content = column(heading, *body, gap=12, margins=(sides, sides, sides, GAP))
        footer = row(*buttons, margins=(sides, GAP, sides, 2 * GAP))
        fill(QVBoxLayout(self), (scrolling(content, self.windowTitle()), 1), footer, gap=0)
        self.ensurePolished()
        room = self.room
        wide = min(max(em(width), footer.sizeHint().width()), room.width())
        tall = content.heightForWidth(wide) + footer.sizeHint().height() + GAP
        self.resize(wide, min(tall, room.height() - 2 * GAP))

    def run(self) -> int:
        try:
            return self.exec()
        finally:
            self.deleteLater()


def main_button(widget: QPushButton) -> QPushButton:
    """The one that Enter presses."""
    widget.setProperty("look", "primary")
    widget.setDefault(True)
    return widget


class Message(Dialog):
    """The last answer is the main one. The result is an answer's place from 1, or 0 for Escape."""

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


def ask(parent: QWidget, title: str, words: str, *answers: AnswerT) -> AnswerT | None:
    """Ask a question. Returns the answer that was pressed, or None for Escape."""
    chosen = Message(parent, title, words, answers).run()
    return answers[chosen - 1] if chosen else None


def say(parent: QWidget, title: str, words: str) -> None:
    ask(parent, title, words, "OK")


class _NameDialog(Dialog):
    """Asks for a name, and stays open while it is too long."""

    def __init__(self, parent: QWidget, title: str, name: str, text: str) -> None:
        super().__init__(parent, title)
        self.field = QLineEdit(text)
        self.field.setMaxLength(limits.FILE_BYTES)  # Qt would cut a long paste without a word.
        self.field.setAccessibleName(name)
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


def ask_text(parent: QWidget, title: str, name: str, text: str) -> str | None:
    dialog = _NameDialog(parent, title, name, text)
    return dialog.field.text() if dialog.run() else None


@contextmanager
def reporting(parent: QWidget) -> Iterator[None]:
    """Show a failure as a message, and carry on."""
    try:
        yield
    except HerofolioError as error:
        say(parent, "That didn't work", str(error))


def files_to_open(parent: QWidget, title: str, kinds: str, folder: Path) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(folder), f"{kinds};;All files (*)")
    return [Path(name) for name in names]


def file_to_write(parent: QWidget, title: str, kind: str, suggestion: Path) -> Path | None:
    """Ask where to save. The name gets the suggestion's extension, if the player left it out."""
    extension = suggestion.suffix
    while typed := _typed_file(parent, title, f"{kind} (*{extension})", suggestion):
        path = with_extension(typed, extension)
        # The file dialog has only asked about the name as it was typed.
        if path == typed or not os.path.lexists(path):
            return path
        words = f"There is already a file called {path.name} in that folder."
        answer = ask(parent, "Replace the file?", words, *Taken)
        if answer is Taken.REPLACE:
            return path
        if answer is not Taken.ANOTHER_NAME:
            break
        suggestion = path
    return None


def _typed_file(parent: QWidget, title: str, kinds: str, suggestion: Path) -> Path | None:
    # Qt's own default suffix is no use: it takes the " Vell" of "Dr. Vell" for an extension.
    dialog = QFileDialog(parent, title, str(suggestion.parent), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(suggestion.name)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


@contextmanager
def busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()
