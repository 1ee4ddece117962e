"""What a game's form is made of: the book's steps, in the book's order."""

from collections.abc import Sequence
from typing import Generic

from herofolio_forms.binding.form import D, WidgetBuilder
from herofolio_rules.documents.document import Doc
from herofolio_rules.evaluation.results import Problem
from herofolio_rules.records import record


@record
class Section(Generic[Doc, D]):
    """One page of the builder, or of the Play view."""

    title: str
    icon: str
    # A sentence or two on what the step means at the table.
    intro: str
    # The keys that it edits. A problem belongs to the section with the longest key that fits.
    keys: tuple[str, ...]
    build: WidgetBuilder[Doc, D]
    # Not a step in making a character, so it is listed after them and Next passes it by.
    later: bool = False


GameForm = tuple[Section[Doc, D], ...]


def section_of(sections: Sequence[Section[Doc, D]], field: str) -> int:
    """Return the position of the section that edits `field`, or 0 if none does."""
    best, longest = 0, 0
    for index, section in enumerate(sections):
        for key in section.keys:
            if len(key) > longest and f"{field}.".startswith(f"{key}."):
                best, longest = index, len(key)
    return best


def sections_of(sections: Sequence[Section[Doc, D]], problems: Sequence[Problem]) -> list[int]:
    """Return the position of each problem's section."""
    # A long list can have thousands of problems, whose fields start alike.
    starts = [_start_of(problem.field) for problem in problems]
    found = {start: section_of(sections, start) for start in set(starts)}
    return [found[start] for start in starts]


def _start_of(field: str) -> str:
    """Return as much of `field` as decides its section: its first two keys, less a row's number."""
    keys = field.split(".")[:2]
    return keys[0] if keys[-1].isdecimal() else ".".join(keys)
