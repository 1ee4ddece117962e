"""Closing a tab while something is typed in it."""

from enum import StrEnum

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs import messages
from herofolio_forms.kit.unfinished import finish_typing
from herofolio_rules.text.wording import quoted


class _Answer(StrEnum):
    CLOSE = "Close without it"
    STAY = "Go back"


def may_leave_typing(tab: QWidget) -> bool:
    """Make all that is typed in `tab` count. If something can't, ask before it is lost."""
    left = finish_typing(tab)
    if not left:
        return True
    lines = "\n".join(f"{each.box_name}: {quoted(each.text)}" for each in left)
    words = f"This is unfinished, and will be lost if you close.\n\n{lines}"
    title = "Something isn't kept yet"
    return messages.ask(tab, title, words, _Answer.CLOSE, _Answer.STAY) is _Answer.CLOSE
