"""Typing that is in a box and not yet in the character.

Most boxes change the character at every key. A few wait for Enter or a button, and any box may
hold something that was refused. Each of those has an `Unfinished` as its child, so that Save,
Print and Close can find them all without knowing the form.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

_NAME = "unfinished typing"


class Unfinished(QObject):
    """The child of a box that may hold typing which the character lacks."""

    def __init__(
        self,
        box: QWidget,
        text: Callable[[], str],
        enter: Callable[[], object] | None = None,
        take_back: Callable[[], object] | None = None,
        *,
        is_number: bool = False,
    ) -> None:
        """`text` gives what the character lacks, which is nothing for most of the time.

        `enter` tries to make it count, and says so itself if it can't. `take_back` is for Undo.
        """
        super().__init__(box)
        self.setObjectName(_NAME)
        self.box, self.text, self.enter, self.take_back = box, text, enter, take_back
        self.is_number = is_number


class LeftInBox(NamedTuple):
    """Typing that couldn't be made to count."""

    box_name: str
    text: str


def waits_for_enter(box: QLineEdit, enter: Callable[[], object]) -> None:
    """Call `enter` at Enter, and before saving. It must clear the box if it takes the text."""
    box.returnPressed.connect(enter)
    Unfinished(box, box.text, enter)


def finish_typing(within: QWidget) -> list[LeftInBox]:
    """Make all that is typed in a tab or a dialog count. Returns what is still only in its box."""
    enter_typed_number()  # First, since an entry may use the number that is beside it.
    for typing in _unfinished_in(within):
        if typing.enter and typing.text().strip():
            typing.enter()
    return [LeftInBox(each.box.accessibleName(), each.text()) for each in _unfinished_in(within)]


def has_unfinished_typing(within: QWidget) -> bool:
    return bool(_unfinished_in(within))


def enter_typed_number() -> None:
    """Make the number under the cursor count, before a button or a command that may read it."""
    typing = _unfinished_of(QApplication.focusWidget())
    if typing and typing.is_number and typing.enter:
        typing.enter()


def can_take_back(box: QObject) -> Callable[[], object] | None:
    """Return what Undo should do in `box`, if it holds typing that no undo history knows of."""
    typing = _unfinished_of(box)
    return typing.take_back if typing and typing.text() else None


def _unfinished_in(within: QWidget) -> list[Unfinished]:
    return [each for each in within.findChildren(Unfinished, _NAME) if each.text().strip()]


def _unfinished_of(box: QObject | None) -> Unfinished | None:
    if box is None:
        return None
    return box.findChild(Unfinished, _NAME, Qt.FindChildOption.FindDirectChildrenOnly)
