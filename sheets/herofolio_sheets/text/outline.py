"""A sheet's nodes as headings, lines, lists and grids, with nothing that is only room to write."""

from collections.abc import Iterator, Sequence

from herofolio_rules.records import record
from herofolio_rules.text.wording import joined
from herofolio_sheets.nodes import entries, figures, groups, words
from herofolio_sheets.nodes.groups import Children, Node
from herofolio_sheets.nodes.slots import NOT_APPLICABLE, Slot
from herofolio_sheets.nodes.tables import Row, Table

_STARTER_MARK = " †"
_STARTER_NOTE = "† From Herofolio's starter pack, not the book"


@record
class Heading:
    text: str
    level: int


@record
class Paragraph:
    """`lead` opens it, and stands out."""

    text: str
    lead: str = ""


@record
class ListItem:
    """One line of a list. `lead` names it, and `depth` is how far it is indented."""

    lead: str
    text: str = ""
    depth: int = 0
    # What stands between `lead` and `text`.
    joint: str = ": "


@record
class SmallTable:
    """A small table, whose first row is its headings."""

    rows: Sequence[Sequence[str]]


Piece = Heading | Paragraph | ListItem | SmallTable


def outline(game: str, pages: Sequence[groups.Stack]) -> list[Piece]:
    """All that a sheet's `pages` say, in order. `game` is the game's title."""
    return _Outliner(game).whole(pages)


def spaced(parts: Sequence[Piece], written: Sequence[str]) -> str:
    """Join the parts as they were `written`, with an empty line between them except in a list."""
    pieces = []
    for index, text in enumerate(written):
        if index:
            in_list = isinstance(parts[index - 1], ListItem) and isinstance(parts[index], ListItem)
            pieces.append("\n" if in_list else "\n\n")
        pieces.append(text)
    return "".join(pieces) + "\n"


class _Outliner:
    def __init__(self, game: str) -> None:
        self._game = game
        self._has_starter_entries = False

    def whole(self, pages: Sequence[groups.Stack]) -> list[Piece]:
        parts = self._each(pages)
        if self._has_starter_entries:
            parts.append(Paragraph(_STARTER_NOTE))
        return parts

    def _each(self, nodes: Children) -> list[Piece]:
        return [part for node in nodes if node for part in self._parts(node)]

    def _parts(self, node: Node) -> Sequence[Piece]:
        match node:
            case groups.Restated():
                return self._each([node.plain])
            case groups.Stack(children) | groups.Columns(children) | groups.Facts(children):
                return self._each(children)
            case groups.Incidental(child) | groups.Inset(child) | groups.Branch(child):
                return self._parts(child)
            case groups.Masthead():
                name = Heading(self._shown(node.name) or "Unnamed", 1)
                return [name, Paragraph(self._game), *self._each(node.facts)]
            case groups.Card():
                return [Heading(node.title, 1), *self._each(node.children)]
            case groups.Panel():
                return self._section(node.title, node.aside, self._each(node.children))
            case words.Reminder():
                rules = [Paragraph(rule.text, rule.title) for rule in node.rules]
                return self._section(node.title, "", [*rules, *self._each([node.chart])])
            case words.Subheading():
                return [Heading(node.text, 3)]
            case words.Chart():
                return [SmallTable(node.rows)]
            case words.Legend():
                return []  # The lists say in full what its codes stand for.
            case words.Text(text) | words.Cell(text) | words.Writing(text) | words.Label(text):
                lead = node.lead if isinstance(node, words.Text | words.Cell) else ""
                return [Paragraph(self._shown(text), lead)] if self._shown(text) else []
            case entries.Phrase():
                return self._phrase(node)
            case entries.Flow(children):
                return [_as_item(part) for part in self._each(children)]
            case entries.Meter():
                return [Paragraph(f"{node.used} of {node.count}")]
            case Table():
                return self._table(node)
        return [item for item in self._items(node) if item.text]

    def _phrase(self, phrase: entries.Phrase) -> list[Piece]:
        spans = [span for span in phrase.spans if span.slot.shown.strip()]
        if not spans:
            return []
        lead, *others = spans
        words = "".join(f"{span.joint} {self._shown(span.slot)}" for span in others)
        return [Paragraph(words.lstrip(",;·: "), self._shown(lead.slot))]

    def _section(self, title: str, aside: str, parts: list[Piece]) -> list[Piece]:
        """A heading with nothing under it was only room to write."""
        if all(isinstance(part, Heading) for part in parts):
            return []
        following = [*parts[1:], Heading("", 0)]
        kept = [
            part
            for part, after in zip(parts, following, strict=True)
            if not (isinstance(part, Heading) and isinstance(after, Heading))
        ]
        return [Heading(title, 2), *([Paragraph(aside)] if aside else []), *kept]

    def _items(self, node: Node) -> Iterator[ListItem]:
        match node:
            case words.Answer():
                yield ListItem(node.question, joined(", ", *map(self._shown, node.slots)))
            case figures.Choices():
                yield ListItem(
                    node.question, ", ".join(n for n, slot in node.options if slot.shown)
                )
            case figures.Figure():
                yield ListItem(node.label, _with_hint(node.slot.shown, node.hint))
            case figures.Pool():
                now = f"{node.now.shown} left of " if node.now.shown else ""
                yield ListItem(node.label, _with_hint(now + node.most.shown, node.hint))
            case figures.Tally() | figures.Track():
                yield ListItem(node.label, node.slot.shown)
            case figures.TickTile():
                yield ListItem(node.label, _with_hint(_ticked(node.slots), node.hint))
            case figures.FigureGroup():
                yield from (item for figure in node.figures for item in self._items(figure))
            case _:
                raise TypeError(f"{type(node).__name__} can't be written as text")

    def _table(self, table: Table) -> list[Piece]:
        items = [item for row in table.rows for item in self._row(table, row)]
        return [Heading(table.title, 3), *items] if table.title and items else [*items]

    def _row(self, table: Table, row: Row) -> Iterator[ListItem]:
        """One cell names the row, and each of the others is given with its column's title."""
        if not any(self._is_filled(cell) for cell in row.cells):
            return
        name, details = "", []
        for index, (column, cell) in enumerate(zip(table.columns, row.cells, strict=True)):
            title, value = column.meaning or column.title, self._value(cell)
            if index == table.name_column:
                name = value
            elif isinstance(cell, figures.Tick | figures.Dot):
                details.append(title if value else "")
            elif value:
                details.append(joined(": ", title, value))
        first = row.cells[0]
        depth = first.depth if isinstance(first, groups.Branch) else 0
        yield ListItem(name, joined("; ", *details), depth, joint=" – ")
        if below := self._value(row.below):
            yield ListItem("", below, depth + 1)

    def _is_filled(self, cell: Node | None) -> bool:
        """Whether a cell holds anything but a label of ours."""
        return not isinstance(cell, words.Label) and bool(self._value(cell))

    def _value(self, node: Node | None) -> str:
        """What a cell holds, as one text."""
        match node:
            case None:
                return ""
            case figures.Number(slot) | figures.Tick(slot):
                return "" if slot.shown == NOT_APPLICABLE else slot.shown
            case figures.Dot():
                return "x"
            case figures.Ticks(slots):
                return _ticked(slots) if any(slot.shown for slot in slots) else ""
        parts = (part for part in self._parts(node) if isinstance(part, Paragraph | ListItem))
        return "\n".join(joined(" ", part.lead, part.text) for part in parts)

    def _shown(self, text: Slot | str) -> str:
        if isinstance(text, str):
            return text.strip()
        if text.starter and text.shown:
            self._has_starter_entries = True
            return text.shown + _STARTER_MARK
        return text.shown


def _as_item(part: Piece) -> Piece:
    return ListItem(part.lead, part.text, joint=" – ") if isinstance(part, Paragraph) else part


def _with_hint(number: str, hint: str) -> str:
    return f"{number} – {'; '.join(hint.splitlines())}" if number and hint else number


def _ticked(slots: Sequence[Slot]) -> str:
    return f"{sum(bool(slot.shown) for slot in slots)} of {len(slots)}"
