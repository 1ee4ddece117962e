"""A sheet's nodes as the parts of a page, with nothing that is only room for a pencil."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from herofolio_rules.documents import edits
from herofolio_rules.printed.field_kinds import FieldKind
from herofolio_rules.printed.printed_sheet import is_in_new_row
from herofolio_sheets.html import parts
from herofolio_sheets.html.fields import PocketFields
from herofolio_sheets.html.parts import Line, Part, Words
from herofolio_sheets.nodes import entries, figures, groups, words
from herofolio_sheets.nodes.groups import Children, Node
from herofolio_sheets.nodes.slots import Slot
from herofolio_sheets.nodes.tables import Row, Table
from herofolio_sheets.nodes.words import Voice
from herofolio_sheets.sheet import AnySheet

_STYLES = {
    Voice.PLAYER_NAME: "name",
    Voice.PLAYER_HEADING: "name",
    Voice.TITLE: "name",
    Voice.EFFECT: "effect",
    Voice.PLAYER_ASIDE: "aside",
    Voice.PROSE_ASIDE: "aside",
    Voice.SMALL_PRINT: "aside",
    Voice.LABEL: "label",
    Voice.CAPTION: "label",
}
# A table with more columns than this, or with two of words, doesn't fit across a phone.
_MOST_COLUMNS = 4
_DEEPEST = 4
_MOST_CHART_COLUMNS = 7
_YES = Line([Words("✓", "effect")])


class PageParts:
    """Goes through the nodes. What belongs at the top of the page is set aside on the way."""

    def __init__(self, sheet: AnySheet, fields: PocketFields | None = None) -> None:
        """Without `fields`, nothing can be changed."""
        self._sheet, self._fields = sheet, fields
        self.name = ""
        self.pools: list[parts.Counter | parts.Boxes] = []
        self.has_starter_entries = False

    def sections(self, nodes: Children) -> list[parts.Section]:
        """The cards of the page. Whatever stands outside a panel gets one without a title."""
        found = self._each(nodes)
        # Loose figures go in the first card, wherever the paper has them.
        first = next((at for at, it in enumerate(found) if isinstance(it, parts.Section)), 0)
        later = sorted(found[first:], key=lambda it: not (first and isinstance(it, parts.Tiles)))
        sections: list[parts.Section] = []
        in_order = [*found[:first], *later]
        for is_section, group in groupby(in_order, lambda it: isinstance(it, parts.Section)):
            run = list(group)
            sections += [each for each in run if isinstance(each, parts.Section)]
            if not is_section:
                sections.append(parts.Section("", run))
        return sections

    def _each(self, nodes: Children) -> list[Part]:
        return _with_tiles_joined(part for node in nodes if node for part in self._parts(node))

    def _parts(self, node: Node) -> Sequence[Part]:
        match node:
            case groups.Restated():
                return self._each([node.plain])
            case groups.Stack(children) | groups.Columns(children) | groups.Facts(children):
                return self._each(children)
            case groups.Incidental(child) | groups.Inset(child):
                return self._parts(child)
            case groups.Branch(child, depth):
                return [_indented(part, depth) for part in self._parts(child)]
            case groups.Masthead():
                self.name = node.name.shown
                return self._each(node.facts)
            case groups.Card():
                self.name = node.title
                return self._each(node.children)
            case groups.Panel():
                return _section(node.title, self._each(node.children), node.aside)
            case words.Reminder():
                rules = [part for rule in node.rules for part in _passage(rule)]
                return _section(node.title, [*rules, *self._each([node.chart])])
            case Table():
                return self._table(node)
            case entries.Flow(children):
                listed = [found for child in children if (found := self._each([child]))]
                if all(isinstance(part, parts.Tiles) for entry in listed for part in entry):
                    return _with_tiles_joined(part for entry in listed for part in entry)
                return [parts.Entries(listed)]
        return self._text(node)

    def _text(self, node: Node) -> Sequence[Part]:
        match node:
            case words.Subheading():
                return [parts.Subheading(node.text)]
            case words.Chart():
                return [_chart(node.rows)]
            case words.Legend():
                return [Line([Words(code, "name"), Words(what)]) for code, what in node.meanings]
            case words.Writing(slot, voice):
                return self._written(slot, voice)
            case words.Text(text, voice, lead) | words.Cell(text, voice, lead):
                return self._written(text, voice, Words(lead, "name"))
            case words.Label(text, voice):
                return self._written(text, voice)
            case words.Answer():
                return self._answer(node)
            case entries.Phrase():
                return self._phrase(node)
        return self._figure(node)

    def _figure(self, node: Node) -> Sequence[Part]:
        match node:
            case figures.FigureGroup():
                return self._each(node.figures)
            case figures.Figure():
                return self._tile(node.label, node.slot, node.hint, strong=node.strong)
            case figures.Track():
                return self._tile(node.label, node.slot)
            case figures.Pool():
                self.pools.append(self._pool(node))
                return []
            case figures.Tally():
                label = Words(node.label, "label")
                return self._counter(node.label, node.slot) or _line(label, self._words(node.slot))
            case figures.Number():
                style = "aside" if node.quiet else "number"
                return self._counter("", node.slot) or _line(None, self._words(node.slot, style))
            case entries.Meter():
                return [Line([Words(f"{node.used} of {node.count}")])]
        return self._ticks(node)

    def _ticks(self, node: Node) -> Sequence[Part]:
        """Boxes that can't be changed here are said in words, which take less room."""
        match node:
            case figures.Dot():
                return [_YES]
            case figures.Tick(slot):
                return self._boxes("", [slot])
            case figures.Ticks(slots):
                return self._boxes("", slots)
            case figures.TickTile():
                found = self._boxes(node.label, node.slots, node.hint)
                if node.is_pool and isinstance(found[0], parts.Boxes):
                    self.pools.append(found[0])
                    return []
                return found
            case figures.Choices():
                boxes = [self._box(label, slot) for label, slot in node.options]
                if any(box.field for box in boxes):
                    return [parts.Boxes(node.question, boxes, named=True)]
                chosen = ", ".join(box.label for box in boxes if box.ticked)
                return _line(Words(node.question, "label"), Words(chosen))
        raise TypeError(f"{type(node).__name__} has no place on a pocket sheet")

    def _words(self, text: Slot | str, style: str = "") -> Words:
        if isinstance(text, str):
            return Words(text.strip(), style)
        if text.starter and text.shown:
            self.has_starter_entries = True
            return Words(text.shown + parts.STARTER_MARK, style)
        return Words(text.shown, style, self._why(text))

    def _why(self, slot: Slot) -> str:
        """The explanation of a number that the rules work out."""
        field, evaluation = slot.field, self._sheet.evaluation
        if field is None or field.kind not in (FieldKind.DERIVED, FieldKind.TOTAL):
            return ""
        return evaluation.values[field.key].explanation if field.key in evaluation.values else ""

    def _written(self, text: Slot | str, voice: Voice, lead: Words | None = None) -> list[Part]:
        if isinstance(text, Slot) and (note := self._note(text)):
            return [*_line(None, lead or Words("")), note]
        return _line(lead, self._words(text, _STYLES.get(voice, "")))

    def _note(self, slot: Slot) -> parts.Note | None:
        if slot.field is None or slot.field.kind is not FieldKind.TEXT:
            return None
        name = self._name_for(slot)
        return parts.Note(slot.field.label, slot.shown, name) if name else None

    def _answer(self, answer: words.Answer) -> list[Part]:
        question = Words(answer.question, "label")
        if notes := [note for slot in answer.slots if (note := self._note(slot))]:
            return [Line([question]), *notes]
        shown = [each for slot in answer.slots if (each := self._words(slot)).text]
        with_commas = [Words(f"{each.text},", why=each.why) for each in shown[:-1]]
        return [Line([question, *with_commas, shown[-1]])] if shown else []

    def _phrase(self, phrase: entries.Phrase) -> list[Part]:
        shown: list[Words] = []
        for span in phrase.spans:
            if (each := self._words(span.slot, _STYLES.get(span.voice, ""))).text.strip():
                shown += [Words(span.joint, "joint"), each] if shown and span.joint else [each]
        return [Line(shown)] if shown else []

    def _tile(self, label: str, slot: Slot, hint: str = "", *, strong: bool = False) -> list[Part]:
        if counter := self._counter(label, slot, hint):
            return counter
        if not slot.shown:
            return []
        return [parts.Tiles([parts.Tile(label, slot.shown, hint, self._why(slot), strong)])]

    def _counter(self, label: str, slot: Slot, hint: str = "") -> list[Part]:
        """The slot as a number to step up and down, if it is one that play changes."""
        now, limit = self._now(slot)
        if slot.field is None or now is None or not (name := self._name_for(slot, str(now))):
            return []
        return [parts.Counter(label or slot.field.label, str(now), name, hint=hint, limit=limit)]

    def _pool(self, pool: figures.Pool) -> parts.Counter:
        now, limit = self._now(pool.now)
        name = "" if now is None else self._name_for(pool.now, str(now))
        shown = str(now) if name else pool.now.shown
        why, most = self._why(pool.most), pool.most.shown
        # What has no limit, such as tokens, isn't a part of the number that it starts from.
        caption = "" if pool.most_caption == figures.Pool.most_caption else pool.most_caption
        return parts.Counter(pool.label, shown, name, most, pool.hint, why, limit, caption)

    def _now(self, slot: Slot) -> tuple[int | None, int | None]:
        """The number that a slot stands for now, and the most that it can be."""
        field = slot.field
        if field is None or field.kind not in (FieldKind.LEFT, FieldKind.NUMBER):
            return None, None
        if is_in_new_row(field.path):
            return None, None
        stored = edits.get(self._sheet.character, field.path) or 0
        if field.kind is FieldKind.NUMBER:
            return stored + field.extra, None
        most = self._sheet.evaluation[field.key]
        return most - stored, most

    def _name_for(self, slot: Slot, holds: str | None = None) -> str:
        return self._fields.name_for(slot, holds) if self._fields else ""

    def _box(self, label: str, slot: Slot) -> parts.Box:
        return parts.Box(label, bool(slot.shown), self._name_for(slot))

    def _boxes(self, label: str, slots: Sequence[Slot], hint: str = "") -> list[Part]:
        boxes = []
        for number, slot in enumerate(slots, 1):
            name = slot.field.label if slot.field else ""
            boxes.append(self._box(f"{name} {number}" if len(slots) > 1 else name, slot))
        if any(box.field for box in boxes):
            return [parts.Boxes(label, boxes, hint=hint)]
        ticked = sum(box.ticked for box in boxes)
        count = f"{ticked} of {len(boxes)}"
        if label:
            return [parts.Tiles([parts.Tile(label, count, hint)])]
        if not ticked:
            return []
        return [_YES if len(boxes) == 1 else Line([Words(count)])]

    def _table(self, table: Table) -> list[Part]:
        rows = [row for each in table.rows if (row := self._row(each))]
        if not rows:
            return []
        titles = [column.meaning or column.title for column in table.columns]
        narrow = [column.centred for column in table.columns]
        stacked = len(titles) > _MOST_COLUMNS or narrow.count(False) > 1
        listed = parts.ListTable(titles, narrow, rows, table.name_column, stacked)
        return [parts.Subheading(table.title), listed] if table.title else [listed]

    def _row(self, row: Row) -> parts.ListRow | None:
        """None for a row that is only room to write in."""
        cells = [self._each([cell]) for cell in row.cells]
        pairs = zip(row.cells, cells, strict=True)
        is_filled = any(cell for node, cell in pairs if not isinstance(node, words.Label))
        return parts.ListRow(cells, self._each([row.below])) if is_filled else None


def _with_tiles_joined(every: Iterable[Part]) -> list[Part]:
    """A figure that stands alone joins its neighbour's grid. Groups of them stay apart."""
    found: list[Part] = []
    for part in every:
        match found[-1:], part:
            case [parts.Tiles(before)], parts.Tiles([alone]):
                found[-1] = parts.Tiles([*before, alone])
            case _:
                found.append(part)
    return found


def _line(lead: Words | None, said: Words) -> list[Part]:
    if not said.text:
        return []
    return [Line([lead, said] if lead and lead.text else [said])]


def _indented(part: Part, depth: int) -> Part:
    return Line(part.words, min(depth, _DEEPEST)) if isinstance(part, Line) else part


def _chart(rows: Sequence[Sequence[str]]) -> parts.Chart:
    """One that is too wide for a phone is turned on its side."""
    is_too_wide = len(rows[0]) > max(_MOST_CHART_COLUMNS, len(rows))
    return parts.Chart(list(zip(*rows, strict=True)) if is_too_wide else rows)


def _passage(rule: words.Passage) -> list[Part]:
    line = Line([Words(rule.title, "name"), Words(rule.text)])
    return [line, _chart(rule.table)] if rule.table else [line]


def _section(title: str, found: Sequence[Part], aside: str = "") -> list[Part]:
    """A heading with nothing under it was only room to write. A panel in a panel is a heading."""
    flat: list[Part] = []
    for part in found:
        if isinstance(part, parts.Section):
            flat += [parts.Subheading(part.title), *part.parts]
        else:
            flat.append(part)
    kept = [
        part
        for part, after in zip(flat, [*flat[1:], parts.Subheading("")], strict=False)
        if not (isinstance(part, parts.Subheading) and isinstance(after, parts.Subheading))
    ]
    return [parts.Section(title, kept, aside)] if kept else []
