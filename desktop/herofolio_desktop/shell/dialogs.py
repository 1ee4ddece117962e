"""Messages, questions and file dialogs. Text in them is shown as typed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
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

from herofolio_forms.kit.basics import button, label
from herofolio_forms.kit.focus import step_focus
from herofolio_forms.kit.layout import Part, column, fill, row, scrolling
from herofolio_forms.lengths import GAP, em
from herofolio_rules.errors import HerofolioError

# A member of a StrEnum, whose value is the caption of its button.
AnswerT = TypeVar("AnswerT", bound=str)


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


def ask_text(parent: QWidget, title: str, name: str, text: str) -> str | None:
    dialog, field = Dialog(parent, title), QLineEdit(text)
    field.setAccessibleName(name)
    field.selectAll()
    buttons = (button("Cancel", dialog.reject), main_button(button(title, dialog.accept)))
    dialog.compose([field, None], [None, *buttons], 28)
    field.setFocus()
    return field.text() if dialog.run() else None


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
    dialog = QFileDialog(parent, title, str(suggestion.parent), f"{kind} (*{suggestion.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix)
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
