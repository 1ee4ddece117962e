"""An outline as Markdown, in which nothing that the player typed can become markup."""

from collections.abc import Sequence

from herofolio_rules.text.chat import TextFormat, escape_markdown
from herofolio_rules.text.wording import joined
from herofolio_sheets.text.outline import Heading, ListItem, Paragraph, Piece, SmallTable, spaced

_bold = TextFormat.MARKDOWN.bold


def markdown(parts: Sequence[Piece]) -> str:
    return spaced(parts, [_written(part) for part in parts])


def _written(part: Piece) -> str:
    match part:
        case Heading(text, level):
            return f"{'#' * level} {escape_markdown(' '.join(text.split()))}"
        case Paragraph(text, lead):
            return joined(" ", _bold(lead), _lines(text, ""))
        case ListItem(lead, text, depth, joint):
            indent = "  " * depth
            return f"{indent}- {joined(joint, _bold(lead), _lines(text, indent + '  '))}"
        case SmallTable(rows):
            head, *body = ([escape_markdown(cell) for cell in row] for row in rows)
            lines = [head, ["---"] * len(head), *body]
            return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _lines(text: str, indent: str) -> str:
    """A backslash at the end of a line keeps the break that the player made."""
    lines = [escape_markdown(line.strip()) for line in text.splitlines()]
    return f"\\\n{indent}".join(lines)
