"""A character in one chat message: its figures, and the names in its lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from herofolio_rules.text.chat import TextFormat, fits_a_message, for_chat
from herofolio_rules.text.wording import joined, shortened, tidy
from herofolio_sheets.design import Subject
from herofolio_sheets.html import parts
from herofolio_sheets.html.from_nodes import PageParts
from herofolio_sheets.options import Options

_LONGEST_ITEM = 80
# No message holds more items of one list than this.
_MOST_ITEMS = 200
# How many there are of an entry: "20", "×3".
_AMOUNT = re.compile(r"[×−]?[\d,]+")


@dataclass
class _Listing:
    """One line of the message. Only the first `shown` of its items have room."""

    title: str
    items: Sequence[str]
    shown: int = _MOST_ITEMS

    def written(self, text_format: TextFormat) -> str:
        items = [shortened(tidy(item), _LONGEST_ITEM) for item in self.items[: self.shown]]
        if left_out := len(self.items) - len(items):
            items.append(f"and {left_out} more")
        title = text_format.bold(f"{shortened(self.title, _LONGEST_ITEM)}:") if self.title else ""
        return joined(" ", title, text_format.text(" · ".join(items)))


def short_form(subject: Subject, text_format: TextFormat) -> str:
    """The longest lists are cut first, until it fits. When all are down to one, the last go."""
    sheet = subject.sheet(Options())
    page = PageParts(sheet)
    sections = page.sections(subject.design.pages(sheet))
    name = text_format.bold(shortened(page.name or "Unnamed", _LONGEST_ITEM))
    heading = f"{name} ({text_format.text(shortened(subject.game.title, _LONGEST_ITEM))})"
    every = [_Listing("", [_pool(pool) for pool in page.pools if isinstance(pool, parts.Counter)])]
    every += [_Listing(each.title, list(_items(each.parts))) for each in sections]
    listings = [each for each in every if each.items]
    while True:
        lines = [each.written(text_format) for each in listings]
        if fits_a_message(message := for_chat(text_format.lines([heading, *lines]))):
            return message
        longest = max(reversed(listings), key=lambda each: min(each.shown, len(each.items)))
        if fewer := min(longest.shown, len(longest.items)) * 9 // 10:
            longest.shown = fewer
        else:
            listings.pop()


def _pool(pool: parts.Counter) -> str:
    amount = joined(" of ", pool.now, pool.most)
    return f"{pool.label} {(pool.now or pool.most) if pool.most_caption else amount}".strip()


def _items(found: Sequence[parts.Part]) -> Iterator[str]:
    for part in found:
        match part:
            case parts.Tiles(tiles):
                yield from (f"{tile.label} {tile.shown}" for tile in tiles)
            case parts.Entries(entries):
                yield from filter(None, map(_first_words, entries))
            case parts.ListTable():
                yield from filter(None, (_row(part, row) for row in part.rows))


def _row(table: parts.ListTable, row: parts.ListRow) -> str:
    """Its name, and the first of its numbers."""
    if table.name_column is None:
        return ""
    cells = zip(row.cells, table.narrow, strict=True)
    numbers = (_first_words(cell) for cell, is_narrow in cells if is_narrow)
    return joined(" ", _first_words(row.cells[table.name_column]), next(filter(None, numbers), ""))


def _first_words(found: Sequence[parts.Part]) -> str:
    for part in found:
        match part:
            case parts.Line(words):
                amounts = (each.text for each in words[1:2] if _AMOUNT.fullmatch(each.text))
                return joined(" ", words[0].text.removesuffix(parts.STARTER_MARK), *amounts)
            case parts.Entries(entries):
                return _first_words(entries[0])
    return ""
