"""What a game's form subpackage offers, as its `FORM`: the book's steps, in the book's order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QWidget

from herofolio_forms.binding.form import Form


@dataclass(frozen=True)
class Section:
    title: str
    icon: str
    # A sentence or two on what the step means at the table.
    intro: str
    # The keys that it edits. A problem belongs to the section with the longest key that fits.
    keys: tuple[str, ...]
    build: Callable[[Form[Any]], QWidget]
    # Not a step in making a character, so it is listed after them and Next passes it by.
    later: bool = False


GameForm = tuple[Section, ...]


def section_of(sections: GameForm, field: str) -> int:
    def fit(index: int) -> int:
        keys = sections[index].keys
        return max((len(key) for key in keys if f"{field}.".startswith(f"{key}.")), default=0)

    return max(range(len(sections)), key=fit)
