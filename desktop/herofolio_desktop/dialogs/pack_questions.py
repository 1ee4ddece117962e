"""The questions asked before a pack or an entry is replaced or removed."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_desktop.dialogs import messages
from herofolio_desktop.library.pack_store import Clash
from herofolio_rules.documents.model import Entry
from herofolio_rules.evaluation.rules import PackCategory
from herofolio_rules.text.wording import quoted

WAY_BACK = "File ▸ Replaced files can bring back whatever is replaced or removed."


class Removal(StrEnum):
    CANCEL = "Cancel"
    REMOVE = "Remove"


def confirm_removal(parent: QWidget, title: str, words: str) -> bool:
    return messages.ask(parent, title, f"{words}\n\n{WAY_BACK}", *Removal) is Removal.REMOVE


def ask_about_namesakes(
    parent: QWidget, category: PackCategory[Any], namesakes: Sequence[Entry], new: Entry
) -> Clash:
    """Ask what to do with an entry whose name the player's own pack already has."""
    lines = [f"In your pack: {_described(category, entry)}" for entry in namesakes[:5]]
    words = "\n".join([*lines, f"This one: {_described(category, new)}", "", WAY_BACK])
    return messages.ask(parent, "Your pack already has that name", words, *Clash) or Clash.CANCEL


def _described(category: PackCategory[Any], entry: Entry) -> str:
    summary = " ".join(category.summary(entry)[:300].split())
    return f"{quoted(entry.name)} ({summary})" if summary else quoted(entry.name)
