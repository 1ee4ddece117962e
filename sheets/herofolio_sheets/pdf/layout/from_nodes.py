"""Turning a sheet's nodes into blocks, which can be measured, split into pages and drawn."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from herofolio_sheets.drawing import styles
from herofolio_sheets.drawing.pen import Look, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import LINE, Style, Tone
from herofolio_sheets.drawing.text import width_of
from herofolio_sheets.nodes import entries, figures, groups, words
from herofolio_sheets.nodes.groups import Children, Node, Points, Share, Width
from herofolio_sheets.nodes.tables import Row, Spare, Table, fill_in
from herofolio_sheets.nodes.words import Voice
from herofolio_sheets.pdf.layout import cells
from herofolio_sheets.pdf.layout.blocks import NOTHING, Block, Drawing, Frame
from herofolio_sheets.pdf.layout.cells import line_block
from herofolio_sheets.pdf.layout.charts import ChartBlock
from herofolio_sheets.pdf.layout.columns import ColumnsBlock
from herofolio_sheets.pdf.layout.entries import PhraseBlock, meter_block
from herofolio_sheets.pdf.layout.flow import EntryFlow, PanelFlow
from herofolio_sheets.pdf.layout.margins import beside_and_under
from herofolio_sheets.pdf.layout.masthead import masthead_block
from herofolio_sheets.pdf.layout.panels import CardBlock, PanelBlock
from herofolio_sheets.pdf.layout.side_by_side import SideBySide
from herofolio_sheets.pdf.layout.stacks import StackBlock, blocks_of
from herofolio_sheets.pdf.layout.tables import RowBlock, TableBlock
from herofolio_sheets.pdf.layout.tiles import Tile, TilesBlock
from herofolio_sheets.pdf.layout.words import (
    LegendBlock,
    TextBlock,
    WritingBlock,
    caption_block,
    cell_block,
)
from herofolio_sheets.sheet import AnySheet

_STYLES = {
    Voice.PLAYER: styles.PLAYER,
    Voice.PLAYER_NAME: styles.PLAYER_NAME,
    Voice.PLAYER_ASIDE: styles.PLAYER_ASIDE,
    Voice.PLAYER_HEADING: styles.PLAYER_NAME.sized(10),
    Voice.EFFECT: styles.PLAYER_NAME.toned(Tone.ACCENT),
    Voice.LABEL: styles.LABEL,
    Voice.CAPTION: styles.CAPTION,
    Voice.PROSE: styles.PROSE,
    Voice.PROSE_ASIDE: styles.PROSE.toned(Tone.MUTED),
    Voice.SMALL_PRINT: styles.SMALL_PRINT,
}
_BRANCH_INDENT = 10
# The height of a table's row that nobody writes in.
_READ_LINE = 13.2
# Rules go into columns of at least this width, and one as tall as this may go over a page's end.
_RULES_COLUMN, _LONGEST_WHOLE_RULE = 240, 120
# In large print, panels and tables are never side by side.
_LARGE_PRINT_PANEL = 170


class Layout:
    """Makes the blocks of one sheet, in one game's look."""

    def __init__(self, sheet: AnySheet, look: Look, line: float = LINE) -> None:
        self.sheet, self.look, self._line = sheet, look, line

    def page(self, stack: groups.Stack) -> StackBlock:
        return StackBlock(*self._blocks(stack.children), gap=stack.gap, keep=stack.keep)

    def margined(self, node: groups.Margined, room: Box) -> list[Block]:
        """Several blocks, each to be given its own place. `room` is what is left of page one."""
        main, margin = map(blocks_of, self._blocks(node.children))
        return beside_and_under(main, margin, node.widths, node.gap, room)

    def block(self, node: Node | None) -> Block:
        if node is None:
            return NOTHING
        block = self._words(node) or self._figure(node) or self._group(node) or self._entry(node)
        if block is None:
            raise TypeError(f"{type(node).__name__} can't be laid out")
        return block

    def _blocks(self, nodes: Children) -> list[Block]:
        blocks = [self.block(node) for node in nodes]
        for before, block in pairwise(blocks):
            if isinstance(before, EntryFlow) and isinstance(block, TableBlock):
                block.follows_entries = before.written and not block.written
        return blocks

    def _words(self, node: Node) -> Block | None:
        match node:
            case words.Cell():
                return cell_block(node.text, self._style(node.voice), node.lead, self._line)
            case words.Text():
                style = self._style(node.voice, node.size)
                return TextBlock(node.text, style, lead=node.lead, pad=node.pad)
            case words.Label():
                text = "" if node.is_repeat else node.text
                style = self._style(node.voice)
                paint = partial(cells.paint_label, text, style)
                return line_block(self._line, paint, width_of(text, style) * 0.85)
            case words.Subheading():
                return caption_block(node.text)
            case words.Writing():
                style = self._style(node.voice, node.size)
                return WritingBlock(node.slot, style, least=node.least, grow=node.grow)
            case words.Answer():
                return _answer(node)
            case words.Legend():
                return LegendBlock(node)
            case words.Chart():
                return ChartBlock(node)
            case words.Reminder():
                return self._reminder(node)
        return None

    def _figure(self, node: Node) -> Block | None:
        match node:
            case figures.Number():
                return line_block(self._line, partial(cells.paint_number, node))
            case figures.Tick():
                return line_block(self._line, partial(cells.paint_tick, node))
            case figures.Dot():
                return line_block(self._line, cells.paint_dot)
            case figures.Ticks():
                return line_block(self._line, partial(cells.paint_ticks, node))
            case figures.Choices():
                return cells.ChoicesBlock(node)
            case figures.Tally():
                return self._tally(node)
            case figures.Figure() | figures.Pool() | figures.Track() | figures.TickTile():
                return TilesBlock([node], self.look)
            case figures.FigureGroup():
                paint = partial(self.look.settings[type(node)], node)
                return Drawing(node.height, paint, narrowest=node.narrowest)
        return None

    def _group(self, node: Node) -> Block | None:
        match node:
            case groups.Stack():
                return self.page(node)
            case groups.Columns():
                return self._columns(node)
            case Table():
                return self._alone_if_large(self._table(node))
            case groups.Panel():
                return self._panel(node)
            case groups.Card():
                return CardBlock(node.title, *self._blocks(node.children))
            case groups.Masthead():
                return masthead_block(self.sheet, self.look, node, self._blocks(node.facts))
            case groups.Facts():
                widths = node.widths or [_width_of_fact(child) for child in node.children]
                return SideBySide(self._blocks(node.children), widths, gap=9, under=0)
            case groups.Incidental():
                block = self.block(node.child)
                block.written = False
                return block
            case groups.Inset():
                inner, room = self.block(node.child), node.above_and_below
                return Frame(inner, indent=node.left, sides=node.sides, top=room, bottom=room)
            case groups.Branch():
                indent = node.depth * _BRANCH_INDENT
                join = (
                    partial(_paint_join, indent, self._line) if node.joined and node.depth else None
                )
                return Frame(self.block(node.child), join, indent=indent)
        return None

    def _entry(self, node: Node) -> Block | None:
        match node:
            case entries.Phrase():
                return PhraseBlock(node, self._style)
            case entries.Flow():
                blocks = [block for block in self._blocks(node.children) if block.written]
                if any(block.is_framed for block in blocks):
                    return PanelFlow(blocks, node.narrowest)
                return EntryFlow(blocks, node.narrowest, ruled=node.ruled)
            case entries.Meter():
                return meter_block(node)
        return None

    def _columns(self, columns: groups.Columns) -> Block:
        tiles = [child for child in columns.children if isinstance(child, Tile)]
        if not columns.children:
            return NOTHING
        if len(tiles) == len(columns.children):
            return TilesBlock(tiles, self.look, columns.widths, columns.gap)
        blocks, gap = self._blocks(columns.children), columns.gap
        # Lines of facts follow one another closely, and panels keep their distance.
        under = min(gap, groups.GAP) if any(block.is_framed for block in blocks) else min(gap, 3)
        return SideBySide(blocks, columns.widths, gap=gap, under=under, keep=columns.keep)

    def _tally(self, tally: figures.Tally) -> Block:
        voice = Voice.SMALL_PRINT if tally.strong else Voice.PROSE
        parts = self._blocks(
            [words.Label(tally.label, voice), figures.Number(tally.slot, tally.strong)]
        )
        block = ColumnsBlock(*parts, widths=(Share(), Points(24)), gap=3)
        block.narrowest += 27
        return block

    def _panel(self, panel: groups.Panel) -> Block:
        blocks, aside = self._blocks(panel.children), panel.aside
        if aside and self.sheet.large:
            # No corner has room for it, and it may be needed.
            remark = groups.Incidental(words.Text(aside, Voice.SMALL_PRINT))
            blocks, aside = [self.block(remark), *blocks], ""
        block = PanelBlock(panel.title, *blocks, aside=aside, gap=panel.gap, keep=panel.keep)
        block.written = block.written or panel.required
        return self._alone_if_large(block)

    def _reminder(self, reminder: words.Reminder) -> Block:
        rules = [TextBlock(rule.text, styles.PROSE, lead=rule.title) for rule in reminder.rules]
        for rule in rules:
            rule.keep = _LONGEST_WHOLE_RULE
        flow = EntryFlow(rules, _RULES_COLUMN, ruled=False, gap=2) if rules else None
        block = PanelBlock(reminder.title, flow, self.block(reminder.chart), gap=2.5)
        if reminder.essential:
            block.keep = 0  # Its first rule on page one is better than all of it on page two.
        return self._alone_if_large(block)

    def _alone_if_large(self, block: Block) -> Block:
        if self.sheet.large:
            block.narrowest = max(block.narrowest, _LARGE_PRINT_PANEL)
        return block

    def _table(self, table: Table) -> Block:
        rows = [self._filled_row(table, row) for row in table.rows]
        if not table.spare:
            return TableBlock(table.columns, rows)
        spare = partial(self._spare_row, table, table.spare)
        sample = self._row(table, table.spare.row)
        return TableBlock(
            table.columns, rows, spare, sample=sample, least=table.least, grow=table.grow
        )

    def _filled_row(self, table: Table, row: Row) -> RowBlock:
        """A row that is only read is lower than one that is written in."""
        options = self.sheet.options
        has_gap = any(
            isinstance(cell, figures.Number) and not cell.slot.shown for cell in row.cells
        )
        if self.sheet.blank or options.fillable or options.pencil or has_gap:
            return self._row(table, row)
        return Layout(self.sheet, self.look, _READ_LINE)._row(table, row)

    def _row(self, table: Table, row: Row) -> RowBlock:
        blocks, below = self._blocks(row.cells), self.block(row.below)
        return RowBlock(table.columns, blocks, below, air=LINE - self._line)

    def _spare_row(self, table: Table, spare: Spare) -> RowBlock:
        """One more empty row. Only now that it has a place does it get a path of its own."""
        if not spare.path or not self.sheet.options.fillable:
            return self._row(table, spare.row)
        return self._row(table, fill_in(spare, self.sheet.new_row(spare.path, spare.start)))

    def _style(self, voice: Voice, size: float | None = None) -> Style:
        style = Style(self.look.display, 15) if voice is Voice.TITLE else _STYLES[voice]
        return style if size is None else replace(style, size=size)


def _answer(answer: words.Answer) -> Block:
    question = max(answer.width or width_of(answer.question, styles.CAPTION), 11)
    lines = [WritingBlock(slot, least=answer.least) for slot in answer.slots]
    widths: list[Width] = [Points(question), *(Share() for _ in lines)]
    caption = caption_block(answer.question, LINE)
    block = ColumnsBlock(caption, *lines, widths=widths, gap=4, closes_up=False)
    block.narrowest = question + 70
    return block


def _width_of_fact(fact: Node) -> Width:
    return Points(cells.width_of_choices(fact)) if isinstance(fact, figures.Choices) else Share()


def _paint_join(indent: float, line: float, pen: Pen, box: Box) -> None:
    x, y = box.x + indent - 7, box.y + line / 2
    pen.line((x, box.y + 2), (x, y), (x + 4.5, y), tone=Tone.ACCENT, weight=0.6)
