"""The box in which every number is typed."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QValidator
from PySide6.QtWidgets import QSpinBox

from herofolio_forms.kit.note import hide_note, show_note
from herofolio_forms.kit.unfinished import Unfinished
from herofolio_rules import limits
from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.numbers import read_number
from herofolio_rules.text.wording import numeral

_PAUSE_MS = 1500
_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# With a menu or another window in front, the player hasn't left the box.
_INTERRUPTIONS = (
    Qt.FocusReason.ActiveWindowFocusReason,
    Qt.FocusReason.PopupFocusReason,
    Qt.FocusReason.MenuBarFocusReason,
)


class NumberBox(QSpinBox):
    """Takes any text, and reads it with `read_number`.

    Qt's own box drops each key that it can't use, which makes 25 of 2.5. Here the text stays as
    typed, and while it means no number the value is what it was before the typing began.

    The value changes at every key, or with keyboard tracking off, when the typing is finished.
    """

    def __init__(self, step: Callable[[bool], object]) -> None:
        """`step` is called by the arrow keys, with whether the key is Up."""
        # The text, from the first key until the typing is finished, and the value before it.
        self._typed: str | None = None
        self.number_before = 0
        super().__init__()
        self._step = step
        self._emitting = False
        self._unfinished: Unfinished | None = None
        self._pause: QTimer | None = None
        # Whether the number being emitted replaces one that the same typing gave: 12 after 1.
        self.retyping = False
        self.setRange(-limits.NUMBER, limits.NUMBER)
        self.lineEdit().setMaxLength(limits.FILE_BYTES)
        self.lineEdit().textEdited.connect(self._edited)

    def count_after_a_pause(self) -> None:
        """Change the value only when the typing stops or ends. The owner must heed `retyping`."""
        self.setKeyboardTracking(False)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._follow_text)

    def display(self, number: int) -> None:
        """Show the owner's number, without emitting valueChanged."""
        if number == self.value():
            return
        if not self._emitting:
            # Something else has changed it, such as Undo. Only typing that has yet to count stays.
            self.number_before = number
            if self.keyboardTracking() or self.retyping or self._typed_number() is None:
                self._end_typing()
        self.blockSignals(True)
        self.setValue(number)
        self.blockSignals(False)

    def finish_typing(self) -> bool:
        """Make the text count. If it means no number, say why, leave it there and return False."""
        if self._typed is None:
            return True
        if not self._typed.strip():
            self._take_back()
            return True
        try:
            number = read_number(self._typed, self.minimum(), self.maximum())
        except HerofolioError as error:
            self._emit_value(self.number_before)
            show_note(self, f"{error} It stays at {numeral(self.value())}.")
            return False
        self._emit_value(number)
        self._end_typing()
        if self.value() != number:
            show_note(self, f"It can't be {numeral(number)}, so it is {numeral(self.value())}.")
        return True

    # These three stop Qt from reading, refusing or replacing the text.
    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, text, position

    def valueFromText(self, text: str) -> int:
        return self.value()

    def textFromValue(self, value: int) -> str:
        return str(value) if self._typed is None else self._typed

    def stepBy(self, steps: int) -> None:
        if self.finish_typing():
            self._step(steps > 0)
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER_KEYS and not self.finish_typing():
            self.selectAll()
        elif event.key() == Qt.Key.Key_Escape and self._text_not_counted():
            self._take_back()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if not self.finish_typing() and event.reason() not in _INTERRUPTIONS:
            self._end_typing()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if not self.finish_typing():
            self._end_typing()
        super().hideEvent(event)

    def _edited(self, text: str) -> None:
        if self._typed is None:
            self.number_before = self.value()
        self._typed = text
        # Made only now, since a form has many boxes and few are ever typed in.
        self._unfinished = self._unfinished or Unfinished(
            self, self._text_not_counted, self.finish_typing, self._take_back, is_number=True
        )
        hide_note(self)
        if self.keyboardTracking():
            self._follow_text()
        elif self._pause:
            self._pause.start()

    def _typed_number(self) -> int | None:
        try:
            return read_number(self._typed or "", self.minimum(), self.maximum())
        except HerofolioError:
            return None

    def _text_not_counted(self) -> str:
        return self._typed if self._typed and self._typed_number() != self.value() else ""

    def _follow_text(self) -> None:
        meant = self._typed_number()
        self._emit_value(self.number_before if meant is None else meant)

    def _emit_value(self, number: int) -> None:
        """Emit valueChanged. The owner may answer, through `display`, with another number."""
        if number == self.value() or self._emitting:
            return
        self._emitting = True
        try:
            self.setValue(number)
        finally:
            self._emitting = False
        self.retyping = self._typed is not None

    def _take_back(self) -> None:
        self._emit_value(self.number_before)
        self._end_typing()
        hide_note(self)
        self.selectAll()

    def _end_typing(self) -> None:
        self._typed, self.retyping = None, False
        if self._pause:
            self._pause.stop()
        if self.text() != str(self.value()):
            self.lineEdit().setText(str(self.value()))
