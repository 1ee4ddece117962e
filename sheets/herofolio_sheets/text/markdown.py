"""An outline as Markdown, in which nothing that the player typed can become markup."""

import re
from collections.abc import Sequence

from herofolio_rules.text.wording import joined
from herofolio_sheets.text.outline import Heading, ListItem, Paragraph, Piece, SmallTable, spaced

# Characters that can start formatting, a link, a mention, an emoji's code or HTML anywhere in a
# line, and then those that can start a list or underline a heading at the start of one.
_MARKUP = re.compile(r"[\\`*_~\[\]<>|&#@$]|:(?=\S)|(?<=www)\.|^[-+=]")
_NUMBERED = re.compile(r"^\d+(?=[.)])")


def markdown(parts: Sequence[Piece]) -> str:
    return spaced(parts, [_written(part) for part in parts])


def _written(part: Piece) -> str:
    match part:
        case Heading(text, level):
            return f"{'#' * level} {_escaped(' '.join(text.split()))}"
        case Paragraph(text, lead):
            return joined(" ", _bold(lead), _lines(text, ""))
        case ListItem(lead, text, depth, joint):
            indent = "  " * depth
            return f"{indent}- {joined(joint, _bold(lead), _lines(text, indent + '  '))}"
        case SmallTable(rows):
            head, *body = ([_escaped(cell) for cell in row] for row in rows)
            lines = [head, ["---"] * len(head), *body]
            return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _bold(text: str) -> str:
    return f"**{_escaped(' '.join(text.split()))}**" if text.strip() else ""


def _lines(text: str, indent: str) -> str:
    """A backslash at the end of a line keeps the break that the player made."""
    lines = [_escaped(line.strip()) for line in text.splitlines()]
    return f"\\\n{indent}".join(lines)


def _escaped(line: str) -> str:
    return _NUMBERED.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", line))
