"""Turning a sheet's nodes into blocks, which can be measured, split into pages and drawn."""

from dataclasses import replace
from functools import partial

from herofolio_sheets.drawing import styles
from herofolio_sheets.drawing.pen import LEFT, MIDDLE, Look, Pen
from herofolio_sheets.drawing.shapes import Box
from herofolio_sheets.drawing.styles import LINE, Style, Tone
from herofolio_sheets.drawing.text import width_of
from herofolio_sheets.nodes import entries, figures, groups, words
from herofolio_sheets.nodes.groups import Children, Node, Points, Share, Width
from herofolio_sheets.nodes.tables import Row, Spare, Table, fill_in
from herofolio_sheets.nodes.words import Voice
from herofolio_sheets.pdf.layout import tiles
from herofolio_sheets.pdf.layout.blocks import (
    NOTHING,
    Block,
    ColumnsBlock,
    Drawing,
    Frame,
    StackBlock,
)
from herofolio_sheets.pdf.layout.entries import FlowBlock, PhraseBlock, meter_block
from herofolio_sheets.pdf.layout.masthead import masthead_block
from herofolio_sheets.pdf.layout.panels import CardBlock, PanelBlock
from herofolio_sheets.pdf.layout.tables import RowBlock, TableBlock, chart_block
from herofolio_sheets.pdf.layout.words import (
    TextBlock,
    WritingBlock,
    caption_block,
    cell_block,
    legend_block,
)
from herofolio_sheets.sheet import AnySheet

_STYLES = {
    Voice.PLAYER: styles.PLAYER,
    Voice.PLAYER_NAME: styles.PLAYER_NAME,
    Voice.PLAYER_ASIDE: styles.PLAYER_ASIDE,
    Voice.LABEL: styles.LABEL,
    Voice.CAPTION: styles.CAPTION,
    Voice.PROSE: styles.PROSE,
    Voice.PROSE_ASIDE: styles.PROSE.toned(Tone.MUTED),
    Voice.SMALL_PRINT: styles.SMALL_PRINT,
}
_BRANCH_INDENT = 10


class Layout:
    """Makes the blocks of one sheet, in one game's look."""

    def __init__(self, sheet: AnySheet, look: Look) -> None:
        self.sheet, self.look = sheet, look

    def page(self, stack: groups.Stack) -> StackBlock:
        return StackBlock(*self._blocks(stack.children), gap=stack.gap, keep=stack.keep)

    def block(self, node: Node | None) -> Block:
        if node is None:
            return NOTHING
        block = self._words(node) or self._figure(node) or self._group(node) or self._entry(node)
        if block is None:
            raise TypeError(f"{type(node).__name__} can't be laid out")
        return block

    def _blocks(self, nodes: Children) -> list[Block]:
        return [self.block(node) for node in nodes]

    def _words(self, node: Node) -> Block | None:
        match node:
            case words.Cell():
                return cell_block(node.text, self._style(node.voice), node.lead)
            case words.Text():
                style = self._style(node.voice, node.size)
                return TextBlock(node.text, style, lead=node.lead, pad=node.pad)
            case words.Label():
                text = "" if node.is_repeat else node.text
                return Drawing(LINE, partial(_paint_label, text, self._style(node.voice)))
            case words.Subheading():
                return caption_block(node.text)
            case words.Writing():
                style = self._style(node.voice, node.size)
                return WritingBlock(node.slot, style, least=node.least, grow=node.grow)
            case words.Answer():
                return _answer(node)
            case words.Legend():
                return legend_block(node)
            case words.Chart():
                return chart_block(node)
            case words.Reminder():
                return self._reminder(node)
        return None

    def _figure(self, node: Node) -> Block | None:
        match node:
            case figures.Number():
                return Drawing(LINE, partial(tiles.paint_number, node))
            case figures.Tick():
                return Drawing(LINE, partial(tiles.paint_tick, node))
            case figures.Dot():
                return Drawing(LINE, tiles.paint_dot)
            case figures.Ticks():
                return Drawing(LINE, partial(_paint_ticks, node))
            case figures.Choices():
                return Drawing(LINE, partial(tiles.paint_choices, node))
            case figures.Tally():
                label = words.Label(node.label, Voice.SMALL_PRINT if node.strong else Voice.PROSE)
                parts = self._blocks([label, figures.Number(node.slot, node.strong)])
                return ColumnsBlock(*parts, widths=(Share(), Points(24)), gap=3)
            case figures.Figure():
                return Drawing(node.height, partial(tiles.paint_figure, node))
            case figures.Pool():
                return Drawing(node.height, partial(tiles.paint_pool, node))
            case figures.Track():
                return Drawing(node.height, partial(tiles.paint_track, node))
            case figures.TickTile():
                return Drawing(node.height, partial(tiles.paint_tick_tile, node))
            case figures.FigureGroup():
                return Drawing(node.height, partial(self.look.settings[type(node)], node))
        return None

    def _group(self, node: Node) -> Block | None:
        match node:
            case groups.Stack():
                return self.page(node)
            case groups.Columns():
                blocks = self._blocks(node.children)
                return ColumnsBlock(*blocks, widths=node.widths, gap=node.gap, keep=node.keep)
            case Table():
                rows = [self._row(node, row) for row in node.rows]
                spare = partial(self._spare_row, node, node.spare) if node.spare else None
                return TableBlock(node.columns, rows, spare, least=node.least, grow=node.grow)
            case groups.Panel():
                return self._panel(node)
            case groups.Card():
                return CardBlock(node.title, *self._blocks(node.children))
            case groups.Masthead():
                return masthead_block(self.sheet, self.look, node, self._blocks(node.facts))
            case groups.Facts():
                widths = node.widths or [_width_of_fact(child) for child in node.children]
                return ColumnsBlock(*self._blocks(node.children), widths=widths, gap=9)
            case groups.Incidental():
                block = self.block(node.child)
                block.written = False
                return block
            case groups.Inset():
                inner, room = self.block(node.child), node.above_and_below
                return Frame(inner, indent=node.left, sides=node.sides, top=room, bottom=room)
            case groups.Branch():
                indent = node.depth * _BRANCH_INDENT
                join = partial(_paint_join, indent) if node.joined and node.depth else None
                return Frame(self.block(node.child), join, indent=indent)
        return None

    def _entry(self, node: Node) -> Block | None:
        match node:
            case entries.Phrase():
                return PhraseBlock(node, self._style)
            case entries.Flow():
                blocks = [block for block in self._blocks(node.children) if block.written]
                return FlowBlock(blocks, node.narrowest, ruled=node.ruled)
            case entries.Meter():
                return meter_block(node)
        return None

    def _panel(self, panel: groups.Panel) -> Block:
        block = PanelBlock(
            panel.title,
            *self._blocks(panel.children),
            aside=panel.aside,
            gap=panel.gap,
            keep=panel.keep,
            optional=panel.optional,
        )
        block.written = block.written or panel.required
        return block

    def _reminder(self, reminder: words.Reminder) -> Block:
        rules = [TextBlock(rule.text, styles.PROSE, lead=rule.title) for rule in reminder.rules]
        chart = self.block(reminder.chart)
        block = PanelBlock(reminder.title, *rules, chart, gap=2.5, optional=True)
        block.grow = reminder.grow
        return block

    def _row(self, table: Table, row: Row) -> RowBlock:
        return RowBlock(table.columns, self._blocks(row.cells), self.block(row.below))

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
    caption = caption_block(answer.question, LINE + 1)
    return ColumnsBlock(caption, *lines, widths=widths, gap=4, closes_up=False)


def _width_of_fact(fact: Node) -> Width:
    return Points(tiles.width_of_choices(fact)) if isinstance(fact, figures.Choices) else Share()


def _paint_label(text: str, style: Style, pen: Pen, box: Box) -> None:
    pen.fit(text, tiles.first_line(box), style, LEFT)


def _paint_ticks(ticks: figures.Ticks, pen: Pen, box: Box) -> None:
    align = MIDDLE if ticks.centred else LEFT
    tiles.draw_ticks(pen, box.band(0, LINE), ticks.slots, align, ticks.side)


def _paint_join(indent: float, pen: Pen, box: Box) -> None:
    x, y = box.x + indent - 7, box.y + LINE / 2
    pen.line((x, box.y + 2), (x, y), (x + 4.5, y), tone=Tone.ACCENT, weight=0.6)
