"""Asking for real dice."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QVBoxLayout

from herofolio_forms.kit.announcing import announce
from herofolio_forms.kit.basics import button, label, styled
from herofolio_forms.kit.inputs import line_edit
from herofolio_forms.kit.layout import fill, row
from herofolio_forms.kit.unfinished import Unfinished
from herofolio_rules.errors import HerofolioError
from herofolio_rules.play.dice import DiceWanted


class DiceQuestion(QFrame):
    """Asks what the real dice show."""

    def __init__(self, cancel: Callable[[], None]) -> None:
        super().__init__()
        self._cancel = cancel
        self._wanted: DiceWanted | None = None
        self._answered: Callable[[tuple[int, ...]], None] = lambda faces: None
        self._request, self._trouble = label("", "heading"), label("", "small")
        self._trouble.setProperty("level", "error")
        self.typed = line_edit("What the dice show")
        self.typed.returnPressed.connect(self._enter)
        Unfinished(self.typed, lambda: "" if self.isHidden() else self.typed.text(), self._enter)
        buttons = row(
            button("Enter", self._enter, look="primary"),
            button("Cancel", cancel, look="quiet"),
            None,
            gap=4,
        )
        parts = (self._request, self.typed, self._trouble, buttons)
        fill(QVBoxLayout(styled(self, "felt")), *parts, margins=12)

    def ask(self, wanted: DiceWanted, answered: Callable[[tuple[int, ...]], None]) -> None:
        self._wanted, self._answered = wanted, answered
        self._request.setText(str(wanted))
        self.typed.setPlaceholderText("The number" if wanted.count == 1 else "Numbers, with spaces")
        self.typed.setAccessibleDescription(str(wanted))
        self.typed.clear()
        self._trouble.hide()
        self.show()
        self.typed.setFocus()

    def _enter(self) -> None:
        if self._wanted is None:
            return
        try:
            faces = self._wanted.read(self.typed.text())
        except HerofolioError as error:
            self._trouble.setText(str(error))
            self._trouble.show()
            announce(self, str(error))
            self.typed.setFocus()
        else:
            self._answered(faces)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self._cancel()
        else:
            super().keyPressEvent(event)
