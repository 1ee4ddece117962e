"""Notices across the top of a screen. They stay until dealt with, and block nothing."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from herofolio_desktop.dialogs import messages
from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import button, icon, label, named
from herofolio_forms.kit.focus import region
from herofolio_forms.kit.layout import column, discard, fill, flow, row
from herofolio_forms.look.lengths import GAP, em

Answers = Mapping[str, Callable[[], object]]


class Banners(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._layout = fill(QVBoxLayout(region(self, "Notices")), gap=0)
        self._shown: dict[str, tuple[str, QWidget]] = {}

    def post(self, topic: str, words: str, answers: Answers) -> None:
        """Show a notice in place of any other on its topic."""
        if topic in self._shown and self._shown[topic][0] == words:
            return
        self.clear(topic)
        buttons = [
            button(caption, partial(self._answer, topic, action), look="fix")
            for caption, action in answers.items()
        ]
        said, choices = label(words), flow(*buttons)
        said.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        if self.window().width() > em(70):
            body = row((said, 1), choices, gap=2 * GAP)
            choices.setMinimumWidth(choices.sizeHint().width())
        else:
            body = column(said, choices, gap=6)
        notice = row(
            icon("warning-circle"), (body, 1), gap=12, margins=(2 * GAP, GAP), look="notice"
        )
        self._shown[topic] = (words, notice)
        self._layout.addWidget(named(notice, words))
        announce(self, f"{words} F6 reaches the answers: {', '.join(answers)}.")

    def clear(self, topic: str) -> None:
        if topic in self._shown:
            discard(self._shown.pop(topic)[1])

    def _answer(self, topic: str, action: Callable[[], object]) -> None:
        with messages.reporting(self):
            self.clear(topic)
            action()
