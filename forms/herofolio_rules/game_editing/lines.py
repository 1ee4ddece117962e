"""The lines around a position in a text."""

import re

_AFTER_AN_ITEM = re.compile(r"[ \t]*,?(?P<comment>[ \t]*(\#[^\n]*)?)(\n|\Z)")


def line_start(text: str, position: int) -> int:
    return text.rfind("\n", 0, position) + 1


def line_end(text: str, position: int) -> int:
    """Just after the end of the line."""
    return text.find("\n", position) + 1 or len(text)


def indent_at(text: str, position: int) -> str | None:
    """The spaces before `position`, if there is nothing else before it on its line."""
    before = text[line_start(text, position) : position]
    return None if before.strip() else before


def comment_after(text: str, position: int) -> tuple[int, int] | None:
    """The span of the comment that ends the line, if only a comma is before it. It may be empty."""
    found = _AFTER_AN_ITEM.match(text, position)
    return found.span("comment") if found else None


def comments_above(text: str, position: int, floor: int) -> int:
    """Where the comments start that are right above this line, and after `floor`."""
    start = line_start(text, position)
    while (above := line_start(text, max(start - 1, 0))) >= floor and above < start:
        if not text[above:start].lstrip().startswith("#"):
            break
        start = above
    return start


def with_spans_replaced(text: str, *changes: tuple[int, int, str]) -> str:
    """Each change is a start, an end and what goes between them. They don't overlap."""
    parts, done = [], 0
    for start, end, new in sorted(changes, key=lambda change: change[:2]):
        parts += [text[done:start], new]
        done = end
    return "".join([*parts, text[done:]])
