"""Characters in, one text out."""

from collections.abc import Callable, Sequence

from herofolio_rules.text.chat import TextFormat
from herofolio_sheets.design import Subject
from herofolio_sheets.options import Options
from herofolio_sheets.text.markdown import markdown
from herofolio_sheets.text.outline import Piece, outline
from herofolio_sheets.text.plain import plain_text

_WRITERS: dict[TextFormat, Callable[[Sequence[Piece]], str]] = {
    TextFormat.MARKDOWN: markdown,
    TextFormat.PLAIN: plain_text,
}


def as_text(subjects: Sequence[Subject], text_format: TextFormat) -> str:
    """What each character's sheet says, one after another."""
    parts: list[Piece] = []
    for each in subjects:
        parts += outline(each.game.title, each.design.pages(each.sheet(Options())))
    return _WRITERS[text_format](parts)
