"""Characters in, one text out."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from herofolio_sheets.design import Subject
from herofolio_sheets.options import Options
from herofolio_sheets.sheet import Sheet
from herofolio_sheets.text.markdown import markdown
from herofolio_sheets.text.outline import Part, outline
from herofolio_sheets.text.plain import plain_text


class TextFormat(StrEnum):
    """Each goes by the ending of its files."""

    MARKDOWN = ".md"
    PLAIN = ".txt"


_WRITERS: dict[TextFormat, Callable[[Sequence[Part]], str]] = {
    TextFormat.MARKDOWN: markdown,
    TextFormat.PLAIN: plain_text,
}


def as_text(subjects: Sequence[Subject], text_format: TextFormat) -> str:
    """What each character's sheet says, one after another."""
    parts: list[Part] = []
    for each in subjects:
        sheet = Sheet(each.game, Options(), each.character, each.evaluation, each.blank)
        parts += outline(each.game.title, each.design.pages(sheet))
    return _WRITERS[text_format](parts)
