"""An outline as plain text."""

from collections.abc import Sequence

from herofolio_rules.text.wording import joined
from herofolio_sheets.text.outline import Heading, ListItem, Paragraph, Piece, SmallTable, spaced

_UNDERLINES = {1: "=", 2: "-"}


def plain_text(parts: Sequence[Piece]) -> str:
    return spaced(parts, [_written(part) for part in parts])


def _written(part: Piece) -> str:
    match part:
        case Heading(text, level):
            line = " ".join(text.split())
            return joined("\n", line, _UNDERLINES.get(level, "") * min(len(line), 72))
        case Paragraph(text, lead):
            return joined(" ", lead, text)
        case ListItem(lead, text, depth, joint):
            indent = "  " * depth
            return f"{indent}- {joined(joint, lead, text)}".replace("\n", f"\n{indent}  ")
        case SmallTable(rows):
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
