"""The questions asked before a pack or an entry is replaced or removed."""

from collections.abc import Sequence
from enum import StrEnum

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs import messages
from herofolio_desktop.library.pack_store import Clash
from herofolio_rules.documents.model import Entry
from herofolio_rules.documents.schema import AnyCategory
from herofolio_rules.text.wording import quoted

WAY_BACK = "File ▸ Replaced files can bring back whatever is replaced or removed."


class _Removal(StrEnum):
    CANCEL = "Cancel"
    REMOVE = "Remove"


def confirm_removal(parent: QWidget, title: str, words: str) -> bool:
    """Ask whether to remove a pack or an entry, and say how to get it back."""
    return messages.ask(parent, title, f"{words}\n\n{WAY_BACK}", *_Removal) is _Removal.REMOVE


def ask_about_namesakes(
    parent: QWidget, category: AnyCategory, namesakes: Sequence[Entry], new: Entry
) -> Clash:
    """Ask what to do with an entry whose name the player's own pack already has."""
    lines = [f"In your pack: {_describe(category, entry)}" for entry in namesakes[:5]]
    words = "\n".join([*lines, f"This one: {_describe(category, new)}", "", WAY_BACK])
    return messages.ask(parent, "Your pack already has that name", words, *Clash) or Clash.CANCEL


def _describe(category: AnyCategory, entry: Entry) -> str:
    summary = " ".join(category.summary(entry)[:300].split())
    return f"{quoted(entry.name)} ({summary})" if summary else quoted(entry.name)
