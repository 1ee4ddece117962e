"""Notices across the top of a screen. They stay until dealt with, and block nothing."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_desktop.dialogs import messages
from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import button, icon, label, named
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import column, discard, fill, flow, row
from herofolio_forms.look.lengths import GAP, em


class Topic(Enum):
    """What a notice is about. Only one notice on each topic shows at a time."""

    DAMAGED_SETTINGS = auto()
    DAMAGED_PACKS = auto()
    MISSING_LIBRARY = auto()
    DENIED_LIBRARY = auto()
    RECOVERED_DRAFT = auto()
    CLOSED_TABS = auto()
    TWINS = auto()
    UNSAVED_FILE = auto()
    OLDER_FILE = auto()
    MERGE = auto()
    GAME = auto()


class Answer(NamedTuple):
    """A button of a notice. Pressing it takes the notice away, and then runs `action`."""

    caption: str
    action: Callable[[], object] | None = None


OK = Answer("OK")


class _Notice(NamedTuple):
    words: str
    widget: QWidget


class Banners(QFrame):
    """The place for one screen's notices."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = fill(QVBoxLayout(region(self, "Notices")), gap=0)
        self._shown: dict[Topic, _Notice] = {}

    def post(self, topic: Topic, words: str, *answers: Answer) -> None:
        """Show a notice in place of any other on its topic."""
        if topic in self._shown and self._shown[topic].words == words:
            return
        self.clear(topic)
        buttons = [
            button(answer.caption, partial(self._choose, topic, answer), look="fix")
            for answer in answers
        ]
        notice = self._lay_out(words, flow(*buttons))
        self._shown[topic] = _Notice(words, notice)
        self._layout.addWidget(named(notice, words))
        captions = ", ".join(answer.caption for answer in answers)
        announce(self, f"{words} F6 reaches the answers: {captions}.")

    def clear(self, topic: Topic) -> None:
        """Take away the notice on `topic`, if there is one."""
        if topic in self._shown:
            discard(self._shown.pop(topic).widget)

    def _lay_out(self, words: str, buttons: QWidget) -> QWidget:
        """Put the buttons beside the words in a wide window, and under them in a narrow one."""
        text = label(words)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        if self.window().width() > em(70):
            body = row((text, 1), buttons, gap=2 * GAP)
            buttons.setMinimumWidth(buttons.sizeHint().width())
        else:
            body = column(text, buttons, gap=6)
        return row(icon("warning-circle"), (body, 1), gap=12, margins=(2 * GAP, GAP), look="notice")

    def _choose(self, topic: Topic, answer: Answer) -> None:
        with messages.reporting(self):
            self.clear(topic)
            if answer.action:
                answer.action()
